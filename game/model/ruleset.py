"""What the engine asks of a rule set. Rule sets are pure: values and dice in, values out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cached_property
from typing import Literal, Protocol, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.model.dice import Dice, Modifier, Roll
from game.model.house_rules import HouseRules
from game.model.traits import Trait

Numbers: TypeAlias = Mapping[str, int]
"""Named numbers that only the rule set that made them understands."""

Odds: TypeAlias = Mapping[int, Fraction]
"""The exact chance of each amount of damage that can happen."""

HUNGER_PENALTY = 4


Language: TypeAlias = Literal["Common", "Old Imperial", "Elvish", "Dwarvish", "Goblin"]


class Bonus(Struct, frozen=True):
    stat: str
    amount: int
    source: str
    against: str = ""
    """A weapon's bonus may count only against a foe with this tag."""


class Fighter(Struct, frozen=True, dict=True):
    """A creature as the rules see it, at one moment."""

    name: str
    scores: Numbers
    bonuses: tuple[Bonus, ...] = ()
    wounds: int = 0
    hours_unfed: int = 0
    defending: bool = False
    tags: frozenset[str] = frozenset()

    @cached_property
    def _totals(self) -> dict[str, int]:
        totals = dict(self.scores)
        for bonus in self.bonuses:
            totals[bonus.stat] = totals.get(bonus.stat, 0) + bonus.amount
        return totals

    def total(self, stat: str) -> int:
        return self._totals.get(stat, 0)

    def sources(self, stat: str) -> tuple[Modifier, ...]:
        return tuple(Modifier(b.amount, b.source) for b in self.bonuses if b.stat == stat)

    def wielding(self, weapon: "Weapon", foe: "Fighter | None" = None) -> "Fighter":
        """With those of the weapon's bonuses that count against this foe."""
        if not weapon.bonuses:
            return self
        tags = foe.tags if foe else ()
        apt = (bonus for bonus in weapon.bonuses if not bonus.against or bonus.against in tags)
        return replace(self, bonuses=(*self.bonuses, *(Bonus(bonus.stat, bonus.amount, bonus.source) for bonus in apt)))

    @property
    def hunger(self) -> int:
        return HUNGER_PENALTY * self.hours_unfed


class Weapon(Struct, frozen=True):
    name: str
    numbers: Numbers = {}
    ranged: bool = False
    bonuses: tuple[Bonus, ...] = ()


class Harm(Struct, frozen=True):
    """Damage from a spell or a trap, on a scale that each rule set reads in its own dice."""

    power: int
    piercing: bool = False
    hunger: int = 0
    """The penalty of the hero who rolls it."""


class Outcome(Struct, frozen=True):
    amount: int
    roll: Roll | None
    """None when the rules call for no dice."""


class Verdict(Struct, frozen=True):
    success: bool
    roll: Roll
    worst: bool = False
    """The dice could not have fallen worse."""


class Initiative(Struct, frozen=True):
    heroes_first: bool
    summary: str
    roll: Roll | None


class Allowance(Struct, frozen=True):
    """What one round lets a creature do."""

    steps: int
    moving_is_the_action: bool


class RolledHero(Struct, frozen=True):
    scores: Numbers
    roll: Roll


class Dial(Struct, frozen=True):
    """One choice in making a hero."""

    key: str
    label: str
    value: str
    notes: tuple[tuple[str, bool], ...] = ()
    """What the choice brings, each with whether it applies yet."""
    remark: str = ""


class Choices(Struct, frozen=True):
    title: str
    dials: tuple[Dial, ...]
    unspent: int
    summary: str


class SheetLine(Struct, frozen=True):
    section: str
    label: str
    value: str
    why: str


class Upgrade(Struct, frozen=True):
    """One step up in a stat or a skill, as a town sells it."""

    stat: str
    label: str
    rate: int
    """Gold for each point of the resulting total."""
    places: tuple[str, ...] = ()
    """Where on the body it may be fitted, if not just anywhere."""
    limit: int | None = None


class Advance(Struct, frozen=True):
    scores: Numbers
    levels: tuple[Roll, ...] = ()
    """The dice for each level gained."""


class Purpose(Enum):
    """Why a check is made. Each rule set picks the stat."""

    SEARCH = "search"
    PICK = "lock-picking"
    FORCE = "heave"
    BREAK = "struggle"
    DIG = "digging"
    DODGE = "dodge"
    CLIMB = "climb"
    POISON = "resistance to poison"
    MAGIC = "resistance to magic"
    READ = "reading"
    ENCHANT = "enchanting"
    IDENTIFY = "identifying"
    BREW = "brewing"
    AID = "tending"
    DISARM = "trap work"
    BUILD = "building"
    PARLEY = "parley"


class Check(Struct, frozen=True):
    purpose: Purpose
    helped_by: str = ""
    hindered_by: str = ""

    @property
    def edge(self) -> int:
        """1 for advantage, -1 for disadvantage. They do not stack, and they cancel."""
        return bool(self.helped_by) - bool(self.hindered_by)

    @property
    def topic(self) -> str:
        return f"check {self.purpose.name.lower()}"

    @property
    def reason(self) -> str:
        return self.helped_by or self.hindered_by


class Combat(Protocol):
    """Says who acts when, and how creatures are hurt and healed."""

    has_stance: bool

    def initiative(self, dice: Dice, heroes: Sequence[Fighter]) -> Initiative: ...
    def allowance(self, fighter: Fighter) -> Allowance: ...
    def can_strike(self, attacker: Fighter, weapon: Weapon) -> bool: ...
    def attack(self, dice: Dice, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Outcome: ...
    def attack_odds(self, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Odds: ...
    def harm(self, dice: Dice, source: str, harm: Harm, victim: Fighter) -> Outcome: ...
    def harm_odds(self, harm: Harm, victim: Fighter) -> Odds: ...
    def describe_harm(self, harm: Harm) -> str: ...
    def max_health(self, fighter: Fighter) -> int: ...
    def heal(self, dice: Dice, patient: Fighter, power: int) -> Outcome: ...
    def describe_healing(self, power: int) -> str: ...

    def aid_restores(self, healer: Fighter) -> int:
        """Returns what a success at First Aid gives back. A failure costs 1."""

    def recover(self, dice: Dice, hero: Fighter, fresh_wounds: int) -> Outcome:
        """Rolls what a hero regains for free after a fight."""

    def night(self, dice: Dice, hero: Fighter) -> Outcome:
        """Rolls what a night in town mends."""


class Checks(Protocol):
    """Says what a hero can do, with a roll or without one."""

    has_languages: bool

    def roll(self, dice: Dice, fighter: Fighter, check: Check) -> Verdict: ...
    def odds(self, fighter: Fighter, check: Check) -> Fraction: ...
    def speaks(self, fighter: Fighter, language: str) -> bool: ...
    def reads(self, fighter: Fighter, language: str) -> bool: ...

    def traits(self, fighter: Fighter) -> frozenset[Trait]:
        """Returns the traits that skills or species give."""

    def requirement(self, trait: Trait) -> str | None:
        """Says what it takes to have a trait, or returns None when these rules offer no way."""


class Creation(Protocol):
    """Makes heroes, and advances them."""

    levelling: Mapping[str, str]
    """Each way to gain levels maps to a sentence about it. The first is the default."""

    def roll_hero(self, dice: Dice) -> RolledHero: ...
    def choices(self, scores: Numbers) -> Choices: ...
    def is_sound(self, scores: Numbers) -> bool: ...
    def advance(self, dice: Dice, hero: Fighter, method: str, coins: int, milestones: int) -> Advance: ...

    def turn_dial(self, scores: Numbers, key: str, by: int) -> Numbers:
        """Returns the scores after one choice is changed, or as they were when the rules do not allow it."""

    def ready_made(self, scores: Numbers, place: int) -> Numbers:
        """Returns the scores with sensible choices for this place in the party."""

    def kin(self, scores: Numbers) -> str | None:
        """Returns the hero's species, or None where the rules do not care."""


class Economy(Protocol):
    """Says what things cost, and what heroes start with."""

    treasure_scale: int
    party_coins: int

    @property
    def upgrades(self) -> Sequence[Upgrade]: ...

    def coins(self, fighter: Fighter) -> int:
        """Returns what a new hero owns."""

    def price(self, numbers: Numbers) -> int | None:
        """Returns what a new hero pays for an item out of their own coins, or None when they cannot buy it."""

    def own_score(self, fighter: Fighter, weapon: Weapon, stat: str) -> int:
        """Returns a stat with no items but the weapon's own dice. An upgrade's total is counted from here."""

    def worth(self, numbers: Numbers) -> int:
        """Returns what the stats and skills in these numbers would cost the least gifted hero."""


class Gear(Protocol):
    """Says what a hero can carry and wear."""

    def slots(self, fighter: Fighter) -> int: ...
    def equip_refusal(self, fighter: Fighter, item: Numbers) -> str | None: ...

    def clashes(self, item: Numbers, other: Numbers) -> bool:
        """Says whether two things for different body places still cannot be used together."""


class StatBlocks(Protocol):
    """Reads the numbers in the data files. A table that makes no sense raises msgspec.ValidationError."""

    def read_monster(self, table: object) -> Numbers: ...
    def read_item(self, table: object) -> Numbers: ...
    def describe_item(self, numbers: Numbers) -> str: ...


class Sheet(Protocol):
    """Puts a creature's numbers into words."""

    glossary: str
    """This says what the abbreviations in a summary mean."""
    health_unit: str
    health_as_dice: bool

    def summary(self, fighter: Fighter, weapon: Weapon) -> str: ...
    def stats(self, fighter: Fighter) -> Sequence[tuple[str, str]]: ...
    def lines(self, fighter: Fighter, weapon: Weapon) -> Sequence[SheetLine]: ...


@dataclass(frozen=True, eq=False)
class RuleSet:
    """One rule set, in its parts, as played under some house rules."""

    key: str
    """This names the rule set's tables in the data files."""
    title: str
    blurb: str
    house: HouseRules
    combat: Combat
    checks: Checks
    creation: Creation
    economy: Economy
    gear: Gear
    stat_blocks: StatBlocks
    sheet: Sheet
