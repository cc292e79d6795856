"""One thing that can be done in town, with its price and how that was worked out."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from random import Random
from typing import Literal, TypeAlias

from game.engine.core.campaign import theme_of
from game.engine.core.world import World, derived
from game.engine.items import identification, inventory
from game.model.components import Carried, Item, Stashed
from game.model.dice import stream
from game.model.items import ItemKind

Shop: TypeAlias = Literal["inn", "store", "smithy", "tower", "gate"]


@dataclass(frozen=True)
class Deal:
    """Making one changes nothing."""

    key: str
    label: str
    icon: str
    price: int
    """Below 0, the town pays."""
    do: Callable[[], object]
    _: KW_ONLY
    shelf: str = ""
    choice: str = ""
    """Deals with one label differ only in this: whom it is for, or what it goes on."""
    text: str = ""
    sum: str = ""
    lacks: str | None = None
    kind: ItemKind | None = None
    hero: int | None = None
    item: int | None = None
    points: int = 1
    """An upgrade adds this many points to its stat."""


def tier(world: World) -> int:
    return theme_of(world).tier


def shelf_stream(world: World, shelf: str) -> Random:
    """Stock is rolled once for each dungeon, so going home again brings nothing new."""
    return stream(world.campaign.seed, f"{shelf} {world.campaign.dungeon}")


@derived(Stashed, Carried, Item)
def owned(world: World, key: str) -> list[int]:
    return [
        item for holder in (Stashed, Carried) for item, _ in world.each(holder) if world.get(item, Item).kind == key
    ]


def short_of(world: World, needs: Mapping[str, int]) -> str | None:
    return identification.shortfall(world, needs, partial(owned, world))


def hand_in(world: World, needs: Mapping[str, int]) -> None:
    inventory.consume(world, needs, partial(owned, world))
