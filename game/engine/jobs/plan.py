"""A plan is a job as it stands for one hero: what it needs, what it risks, and what comes of it."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from functools import partial

from game.engine.core.creatures import party_traits, traits
from game.engine.core.world import World
from game.engine.items import identification, inventory
from game.model.events import Message, Tone
from game.model.ruleset import Check
from game.model.traits import Trait


class Group(StrEnum):
    """The list of skills has these tabs, in this order. Each value is the tab's title."""

    HERE = "Here"
    FIRST_AID = "First Aid"
    ALCHEMY = "Alchemy"
    ENGINEERING = "Engineering"
    MAP_MAKING = "Map Making"
    ENCHANTING = "Enchanting"


class Cost(StrEnum):
    """Says how long a job takes. Each value is what the player reads."""

    FREE = "no time"
    ACTION = "an action"
    TURN = "10 minutes"


@dataclass(frozen=True)
class Plan:
    """Describes a job and holds its outcomes. Making one changes nothing."""

    job: str
    """A Work command names the job by this key."""
    label: str
    icon: str
    succeed: Callable[[], object]
    _: KW_ONLY
    group: Group = Group.HERE
    cost: Cost = Cost.TURN
    check: Check | None = None
    fail: Callable[[], object] = lambda: None
    note: str = ""
    personal: bool = False
    """The hero does it for themselves, so no other can do it in their place."""
    done_either_way: bool = False
    """Failure only makes it slower."""
    risky: bool = False
    """A hero may come to harm by it."""
    final: bool = False
    """It leaves the floor for good."""
    lacks: str | None = None
    """This says why it cannot be tried."""


def missing(world: World, hero: int, needs: Mapping[str, int]) -> str | None:
    """Says which of these items a hero cannot lay hands on, if any."""
    return identification.shortfall(world, needs, partial(inventory.to_hand, world, hero))


def unskilled(world: World, hero: int, trait: Trait) -> str | None:
    """Says what would give a hero this trait, if they lack it."""
    if trait in traits(world, hero):
        return None
    return f"Needs a hero with {world.rules.checks.requirement(trait)}."


def is_offered(world: World, trait: Trait) -> bool:
    """Says whether these rules, or the party's gear, give any way to a trait."""
    return trait in party_traits(world) or world.rules.checks.requirement(trait) is not None


def use_up(world: World, hero: int, needs: Mapping[str, int]) -> None:
    inventory.consume(world, needs, partial(inventory.to_hand, world, hero))


def tell(world: World, text: str, tone: Tone = "good") -> None:
    world.emit(Message(text, tone))
