"""Defines what an effect is made of. game/content/effects declares them all."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from game.engine.core.world import World
from game.model.aim import Aim
from game.model.catalogue import ConditionKind
from game.model.entry import Colour
from game.model.geometry import Point
from game.model.items import Socket
from game.model.ruleset import Fighter, Harm, Language, Odds, RuleSet
from game.model.traits import Trait
from game.model.triggers import Circumstance, Trigger


@dataclass(frozen=True)
class Cast:
    """Describes one use of an effect: who uses it, and what it catches."""

    world: World
    source: str
    """The log names this as the cause."""
    sprite: str
    user: int
    at: Point
    targets: tuple[int, ...] = ()
    tiles: tuple[Point, ...] = ()
    worn_item: int | None = None
    """This is the artifact that its wearer turns on themselves. What it grants lasts only while it is worn."""


class Wording(NamedTuple):
    """Holds what a description needs, to be true under one rule set."""

    rules: RuleSet
    conditions: Mapping[str, ConditionKind]


class Verb:
    """A verb is one thing that an effect does, with the words for it."""

    harmful = False
    heals = False

    @property
    def harm(self) -> Harm | None:
        """Returns the damage that it deals to each target, if that is all that it does."""
        return None

    def describe(self, wording: Wording) -> str:
        """Returns this verb's clause of the effect's description."""
        raise NotImplementedError

    def refusal(self, cast: Cast) -> str | None:
        """Returns the reason why it would be wasted, if it would. That must give no secret away."""
        return None

    def odds(self, world: World, user: int, target: int, state: Fighter) -> Odds | None:
        """Returns the odds of the damage that it would deal to the target, were it in this state."""
        return None

    def dooms(self, world: World, origin: Point, target: int) -> bool:
        """Says whether it would kill the target outright, as far as the party can tell."""
        return False

    def prevents_death(self, world: World) -> bool:
        """Says whether it would bring its slain bearer back."""
        return False

    def apply(self, cast: Cast) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Effect:
    """Declares one piece of magic: where it fits, what sets it off, and what it does."""

    key: str
    name: str
    """This follows "of" in an item's name."""
    adjective: str = ""
    tier: int = 1
    fits: tuple[Socket, ...] = ()
    verbs: tuple[Verb, ...] = ()
    _: KW_ONLY
    forms: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """These are its bonuses under each rule set, written as in items.toml."""
    traits: tuple[Trait, ...] = ()
    against: str = ""
    """Its bonuses count only for blows with its own weapon, at a foe with this tag."""
    when: Circumstance | None = None
    """Its bonuses count only in this circumstance."""
    aura: bool = False
    """Its bonuses go to the allies beside the bearer."""
    reach: int = 0
    returns: bool = False
    trigger: Trigger | None = None
    aim: Aim | None = None
    language: Language = "Common"
    """Its scrolls are written in this."""
    colour: Colour = (156, 240, 238)
    missile: str = ""

    @property
    def harmful(self) -> bool:
        return any(verb.harmful for verb in self.verbs)

    def refusal(self, cast: Cast) -> str | None:
        """Returns a reason not to use the effect, but only if every one of its verbs would be wasted."""
        reasons = [verb.refusal(cast) for verb in self.verbs]
        return reasons[0] if all(reasons) else None

    def apply(self, cast: Cast) -> None:
        for verb in self.verbs:
            verb.apply(cast)


class Effects(dict[str, Effect]):
    """Holds every effect by its key. A world is given one as a resource."""


def effect_named(world: World, key: str) -> Effect:
    return world.resource(Effects)[key]
