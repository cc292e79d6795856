"""Defines the values that go into a rule set and come out of it."""

from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.model.dice import Modifier, Roll

Numbers: TypeAlias = Mapping[str, int]
"""These are named numbers that only the rule set that made them understands."""

Odds: TypeAlias = Mapping[int, Fraction]
"""Odds give the exact chance of each amount of damage that can happen."""

HUNGER_PENALTY = 4
"""Each hour unfed takes this much off a hero's rolls."""

Language: TypeAlias = Literal["Common", "Old Imperial", "Elvish", "Dwarvish", "Goblin"]


class Bonus(Struct, frozen=True):
    """A bonus is what an item or a condition adds to one stat."""

    stat: str
    amount: int
    source: str
    against: str = ""
    """A weapon's bonus may count only against a foe with this tag."""


class Fighter(Struct, frozen=True, dict=True):
    """A fighter is a creature as the rules see it, at one moment."""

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
        """Returns a score with all its bonuses."""
        return self._totals.get(stat, 0)

    def sources(self, stat: str) -> tuple[Modifier, ...]:
        """Returns the bonuses to one stat, each with where it comes from."""
        return tuple(Modifier(bonus.amount, bonus.source) for bonus in self.bonuses if bonus.stat == stat)

    def wielding(self, weapon: "Weapon", foe: "Fighter | None" = None) -> "Fighter":
        """Returns the fighter with those of the weapon's bonuses that count against this foe."""
        if not weapon.bonuses:
            return self
        foe_tags = foe.tags if foe else frozenset()
        bonuses = list(self.bonuses)
        for bonus in weapon.bonuses:
            if not bonus.against or bonus.against in foe_tags:
                bonuses.append(Bonus(bonus.stat, bonus.amount, bonus.source))
        return replace(self, bonuses=tuple(bonuses))

    @property
    def hunger(self) -> int:
        """Gives the penalty for going unfed."""
        return HUNGER_PENALTY * self.hours_unfed


class Weapon(Struct, frozen=True):
    """Holds what a creature strikes with, as the rules see it."""

    name: str
    numbers: Numbers = {}
    ranged: bool = False
    bonuses: tuple[Bonus, ...] = ()


class Harm(Struct, frozen=True):
    """Harm is damage from a spell or a trap, on a scale that each rule set reads in its own dice."""

    power: int
    piercing: bool = False
    hunger: int = 0
    """This is the penalty of the hero who rolls it."""


class Outcome(Struct, frozen=True):
    """Holds an amount of damage or healing, with the roll that decided it."""

    amount: int
    roll: Roll | None
    """This is None when the rules call for no dice."""


class Verdict(Struct, frozen=True):
    """Holds the result of a check."""

    success: bool
    roll: Roll
    worst: bool = False
    """The dice could not have fallen worse."""


class Initiative(Struct, frozen=True):
    """Says which side acts first in a fight."""

    heroes_first: bool
    summary: str
    roll: Roll | None


class Allowance(Struct, frozen=True):
    """Says what one round lets a creature do."""

    steps: int
    moving_is_the_action: bool


class RolledHero(Struct, frozen=True):
    """Holds a new hero's scores, with the dice that gave them."""

    scores: Numbers
    roll: Roll


class Dial(Struct, frozen=True):
    """A dial is one choice in making a hero."""

    key: str
    label: str
    value: str
    notes: tuple[tuple[str, bool], ...] = ()
    """These say what the choice brings, each with whether it applies yet."""
    remark: str = ""


class Choices(Struct, frozen=True):
    """Holds all that is open to choice in making a hero."""

    title: str
    dials: tuple[Dial, ...]
    unspent: int
    summary: str


class SheetLine(Struct, frozen=True):
    """Holds one number of a character sheet, with where it comes from."""

    section: str
    label: str
    value: str
    why: str


class Upgrade(Struct, frozen=True):
    """An upgrade is one step up in a stat or a skill, as a town sells it."""

    stat: str
    label: str
    rate: int
    """It costs this much gold for each point of the resulting total."""
    places: tuple[str, ...] = ()
    """It may be fitted only at these places on the body. With none, it may go anywhere."""
    limit: int | None = None


class Advance(Struct, frozen=True):
    """Holds a hero's scores after a reward of experience."""

    scores: Numbers
    levels: tuple[Roll, ...] = ()
    """These are the dice for each level gained."""


class Purpose(Enum):
    """Says why a check is made. Each rule set picks the stat, and each value is how the data files spell it."""

    SEARCH = "search"
    PICK = "lock-picking"
    FORCE = "heave"
    BREAK = "struggle"
    DIG = "digging"
    DODGE = "dodge"
    SNEAK = "stealth"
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
    """Holds a check that is to be made, with the reasons for any advantage and disadvantage."""

    purpose: Purpose
    helped_by: str = ""
    hindered_by: str = ""

    @property
    def edge(self) -> int:
        """Gives 1 for advantage and -1 for disadvantage. They do not stack, and they cancel."""
        if self.helped_by and not self.hindered_by:
            return 1
        if self.hindered_by and not self.helped_by:
            return -1
        return 0

    @property
    def topic(self) -> str:
        """Gives the topic of its roll, by which its lesson is found."""
        return f"check {self.purpose.name.lower()}"

    @property
    def reason(self) -> str:
        """Gives the reason for its edge."""
        return self.helped_by or self.hindered_by
