"""A job as it stands for one hero: what it needs, what it risks, and what comes of it."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Literal, TypeAlias

from game.engine.core.creatures import party_traits, traits
from game.engine.core.world import World
from game.engine.items import identification, inventory
from game.model.events import Message, Tone
from game.model.ruleset import Check
from game.model.traits import Trait

Group: TypeAlias = Literal["Here", "First Aid", "Alchemy", "Engineering", "Map Making", "Enchanting"]
Cost: TypeAlias = Literal["no time", "an action", "10 minutes"]


@dataclass(frozen=True)
class Plan:
    """Making one changes nothing."""

    job: str
    label: str
    icon: str
    succeed: Callable[[], object]
    _: KW_ONLY
    group: Group = "Here"
    cost: Cost = "10 minutes"
    check: Check | None = None
    fail: Callable[[], object] = lambda: None
    note: str = ""
    done_either_way: bool = False
    """Failure only makes it slower."""
    risky: bool = False
    """A hero may come to harm by it."""
    final: bool = False
    """It leaves the floor for good."""
    lacks: str | None = None
    """Why it cannot be tried."""


def missing(world: World, hero: int, needs: Mapping[str, int]) -> str | None:
    return identification.shortfall(world, needs, partial(inventory.to_hand, world, hero))


def unskilled(world: World, hero: int, trait: Trait) -> str | None:
    return None if trait in traits(world, hero) else f"Needs a hero with {world.rules.checks.requirement(trait)}."


def is_offered(world: World, trait: Trait) -> bool:
    """Whether these rules, or the party's gear, give any way to a trait."""
    return trait in party_traits(world) or world.rules.checks.requirement(trait) is not None


def use_up(world: World, hero: int, needs: Mapping[str, int]) -> None:
    inventory.consume(world, needs, partial(inventory.to_hand, world, hero))


def tell(world: World, text: str, tone: Tone = "good") -> None:
    world.emit(Message(text, tone))
