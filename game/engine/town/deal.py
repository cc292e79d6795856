"""A deal is one thing that can be done in town, with its price and how that was worked out."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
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


class Service(Enum):
    """Says what sort of thing a deal does. Logic reads this, and never a deal's label or shelf."""

    BUY = auto()
    SELL = auto()
    BUY_BACK = auto()
    IDENTIFY = auto()
    UPGRADE = auto()
    ENCHANT = auto()
    CRAFT = auto()
    REST = auto()
    HIRE = auto()
    DEPART = auto()
    DELVE_ON = auto()
    RETIRE = auto()


@dataclass(frozen=True)
class Deal:
    """Describes an offer and holds what it does. Making one changes nothing."""

    key: str
    """A Trade command names the deal by this."""
    label: str
    icon: str
    price: int
    """If this is below 0, the town pays."""
    do: Callable[[], object]
    _: KW_ONLY
    service: Service
    shelf: str = ""
    """This is the title of the tab that the deal is listed under."""
    choice: str = ""
    """Deals with one label differ only in this: whom it is for, or what it goes on."""
    text: str = ""
    sum: str = ""
    """This shows how the price was worked out."""
    lacks: str | None = None
    """This says why the deal cannot be struck."""
    kind: ItemKind | None = None
    """This kind of item changes hands."""
    hero: int | None = None
    item: int | None = None
    stat: str = ""
    """An upgrade raises this stat."""
    points: int = 1
    """An upgrade adds this many points to its stat."""


def tier(world: World) -> int:
    return theme_of(world).tier


def shelf_stream(world: World, shelf: str) -> Random:
    """Stock is rolled once for each dungeon, so going home again brings nothing new."""
    return stream(world.campaign.seed, f"{shelf} {world.campaign.dungeon}")


@derived(Stashed, Carried, Item)
def owned(world: World, key: str) -> list[int]:
    """Returns the party's items of one kind: those in the stash, and then those in the packs."""
    held = [*world.each(Stashed), *world.each(Carried)]
    return [item for item, _ in held if world.get(item, Item).kind == key]


def short_of(world: World, needs: Mapping[str, int]) -> str | None:
    """Says which of these materials the party does not own, if any."""
    return identification.shortfall(world, needs, partial(owned, world))


def hand_in(world: World, needs: Mapping[str, int]) -> None:
    """Uses up these materials, from the stash first."""
    inventory.consume(world, needs, partial(owned, world))
