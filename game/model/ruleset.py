"""What the engine asks of a rule set. Rule sets are pure: values and dice in, values out."""

from collections.abc import Mapping, Sequence
from enum import Enum
from fractions import Fraction
from typing import Protocol, TypeAlias

from msgspec import Struct

from game.model.dice import Dice, Modifier, Roll

Numbers: TypeAlias = Mapping[str, int]
"""Named numbers that only the rule set that made them understands."""

Odds: TypeAlias = Mapping[int, Fraction]
"""The exact chance of each amount of damage that can happen."""

HUNGER_PENALTY = 4


class Bonus(Struct, frozen=True):
    stat: str
    amount: int
    source: str


class Fighter(Struct, frozen=True):
    """A creature as the rules see it, at one moment."""

    name: str
    scores: Numbers
    bonuses: tuple[Bonus, ...] = ()
    wounds: int = 0
    hours_unfed: int = 0
    defending: bool = False

    def total(self, stat: str) -> int:
        return self.scores.get(stat, 0) + sum(bonus.amount for bonus in self.bonuses if bonus.stat == stat)

    def sources(self, stat: str) -> tuple[Modifier, ...]:
        return tuple(Modifier(bonus.amount, bonus.source) for bonus in self.bonuses if bonus.stat == stat)

    @property
    def hunger(self) -> int:
        return HUNGER_PENALTY * self.hours_unfed


class Weapon(Struct, frozen=True):
    name: str
    numbers: Numbers = {}
    ranged: bool = False


class Outcome(Struct, frozen=True):
    amount: int
    roll: Roll | None
    """None when the rules call for no dice."""


class Verdict(Struct, frozen=True):
    """For initiative, success means that the heroes go first."""

    success: bool
    roll: Roll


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
    coins: int
    roll: Roll


class Purpose(Enum):
    """Why a check is made. Each rule set picks the stat."""

    SEARCH = "search"


class Edge(Enum):
    ADVANTAGE = 1
    NONE = 0
    DISADVANTAGE = -1


class RuleSet(Protocol):
    key: str
    title: str
    blurb: str
    glossary: str
    """What the abbreviations in a summary mean."""
    health_unit: str
    health_as_dice: bool
    has_stance: bool
    treasure_scale: int
    party_coins: int

    def read_monster(self, table: object) -> Numbers:
        """Raises msgspec.ValidationError for a table that makes no sense under these rules."""

    def read_item(self, table: object) -> Numbers: ...
    def describe_item(self, numbers: Numbers) -> str: ...
    def price(self, numbers: Numbers) -> int | None:
        """What a new hero pays for it out of their own coins, or None when they cannot buy it."""

    def roll_hero(self, dice: Dice) -> RolledHero: ...
    def max_health(self, fighter: Fighter) -> int: ...
    def slots(self, fighter: Fighter) -> int: ...
    def summary(self, fighter: Fighter, weapon: Weapon) -> str: ...
    def sheet(self, fighter: Fighter) -> Sequence[tuple[str, str]]: ...
    def equip_refusal(self, fighter: Fighter, item: Numbers) -> str | None: ...
    def clashes(self, item: Numbers, other: Numbers) -> bool:
        """Whether two things for different body places still cannot be used together."""

    def initiative(self, dice: Dice, heroes: Sequence[Fighter]) -> Initiative: ...
    def allowance(self, fighter: Fighter) -> Allowance: ...
    def can_strike(self, attacker: Fighter, weapon: Weapon) -> bool: ...
    def attack(self, dice: Dice, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Outcome: ...
    def attack_odds(self, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Odds: ...
    def check(self, dice: Dice, fighter: Fighter, purpose: Purpose, edge: Edge) -> Verdict: ...
    def check_odds(self, fighter: Fighter, purpose: Purpose, edge: Edge) -> Fraction: ...
    def heal(self, dice: Dice, patient: Fighter, remedy: Numbers) -> Outcome: ...
    def recover(self, dice: Dice, hero: Fighter, fresh_wounds: int) -> Outcome:
        """What a hero regains for free after a fight."""
