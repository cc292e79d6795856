"""Says what the engine asks of a rule set. Rule sets are pure: values and dice go in, and values come out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from game.model.dice import Dice
from game.model.house_rules import HouseRules
from game.model.ruleset.values import (
    Advance,
    Allowance,
    Check,
    Choices,
    Fighter,
    Harm,
    Initiative,
    Numbers,
    Odds,
    Outcome,
    RolledHero,
    SheetLine,
    Upgrade,
    Verdict,
    Weapon,
)
from game.model.traits import Trait


class Combat(Protocol):
    """Says who acts when, and how creatures are hurt and healed."""

    has_stance: bool
    """These rules offer the Defensive Stance."""

    def initiative(self, dice: Dice, heroes: Sequence[Fighter]) -> Initiative:
        """Decides which side goes first."""

    def allowance(self, fighter: Fighter) -> Allowance:
        """Says what a round lets a creature do."""

    def can_strike(self, attacker: Fighter, weapon: Weapon) -> bool:
        """Says whether the attacker has anything to roll."""

    def attack(self, dice: Dice, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Outcome:
        """Rolls an attack, and returns its damage."""

    def attack_odds(self, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Odds:
        """Returns the exact odds of what `attack` deals."""

    def harm(self, dice: Dice, source: str, harm: Harm, victim: Fighter) -> Outcome:
        """Rolls the damage of a spell or a trap."""

    def harm_odds(self, harm: Harm, victim: Fighter) -> Odds:
        """Returns the exact odds of what `harm` deals."""

    def describe_attack(self, attacker: Fighter, weapon: Weapon, defenders: Sequence[Fighter]) -> str:
        """Says in a few letters, for a badge, how hard a blow may hit these defenders or, with none, anybody."""

    def describe_dice(self, harm: Harm) -> str:
        """Says in a few letters, for a badge, how hard a spell may hit."""

    def describe_harm(self, harm: Harm) -> str:
        """Puts harm in the rule set's own terms, such as "3 DD"."""

    def max_health(self, fighter: Fighter) -> int:
        """Returns a creature's health when it has no wounds."""

    def heal(self, dice: Dice, patient: Fighter, power: int) -> Outcome:
        """Rolls what healing of some power mends."""

    def describe_healing(self, power: int) -> str:
        """Puts healing in the rule set's own terms, such as "2d6 HP"."""

    def aid_restores(self, healer: Fighter) -> int:
        """Returns what a success at First Aid gives back. A failure costs 1."""

    def recover(self, dice: Dice, hero: Fighter, fresh_wounds: int) -> Outcome:
        """Rolls what a hero regains for free after a fight."""

    def night(self, dice: Dice, hero: Fighter) -> Outcome:
        """Rolls what a night in town mends."""


class Checks(Protocol):
    """Says what a hero can do, with a roll or without one."""

    has_languages: bool

    def roll(self, dice: Dice, fighter: Fighter, check: Check) -> Verdict:
        """Rolls a check."""

    def odds(self, fighter: Fighter, check: Check) -> Fraction:
        """Returns the exact chance that `roll` succeeds."""

    def speaks(self, fighter: Fighter, language: str) -> bool: ...
    def reads(self, fighter: Fighter, language: str) -> bool: ...

    def traits(self, fighter: Fighter) -> frozenset[Trait]:
        """Returns the traits that skills or species give."""

    def requirement(self, trait: Trait) -> str | None:
        """Says what it takes to have a trait, or returns None when these rules offer no way."""


class Creation(Protocol):
    """Makes heroes, and advances them."""

    @property
    def levelling(self) -> Mapping[str, str]:
        """Maps each way to gain levels to a sentence about it. The first is the default."""

    def roll_hero(self, dice: Dice) -> RolledHero: ...
    def choices(self, scores: Numbers) -> Choices:
        """Returns what can be chosen for a hero with these scores."""

    def is_sound(self, scores: Numbers) -> bool:
        """Says whether the dice were fair enough to this hero for a ready-made party."""

    def advance(self, dice: Dice, hero: Fighter, method: str, coins: int, milestones: int) -> Advance:
        """Rewards a hero for coins found and milestones reached, by one of the methods in `levelling`."""

    def turn_dial(self, scores: Numbers, key: str, by: int) -> Numbers:
        """Returns the scores after one choice is changed, or as they were when the rules do not allow it."""

    def ready_made(self, scores: Numbers, place: int) -> Numbers:
        """Returns the scores with sensible choices for this place in the party."""

    def kin(self, scores: Numbers) -> str | None:
        """Returns the hero's species, or None where the rules do not care."""


class Economy(Protocol):
    """Says what things cost, and what heroes start with."""

    treasure_scale: int
    """Treasure, and the price of what is precious, are multiplied by this."""
    party_coins: int
    """A new party shares this many coins."""

    @property
    def upgrades(self) -> Sequence[Upgrade]:
        """Gives the steps up that a town sells."""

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

    def slots(self, fighter: Fighter) -> int:
        """Returns how many slots a hero's pack has."""

    def equip_refusal(self, fighter: Fighter, item: Numbers) -> str | None:
        """Says why a hero cannot use an item, or returns None when they can."""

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

    def summary(self, fighter: Fighter, weapon: Weapon) -> str:
        """Returns a creature's attack and defence in a few words."""

    def stats(self, fighter: Fighter) -> Sequence[tuple[str, str]]:
        """Returns the name and value of each of a hero's main scores."""

    def lines(self, fighter: Fighter, weapon: Weapon) -> Sequence[SheetLine]:
        """Returns the whole character sheet."""


@dataclass(frozen=True, eq=False)
class RuleSet:
    """Holds one rule set, in its parts, as played under some house rules."""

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
