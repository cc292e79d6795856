"""An attack or a check, apart from any dungeon: it can be rolled, and it has exact odds."""

from fractions import Fraction
from itertools import zip_longest
from typing import TypeAlias

from msgspec import Struct

from game.content.shipped import RULE_SETS
from game.lab.dice import SetDice
from game.model.dice import Dice, Roll
from game.model.ruleset import Check, Fighter, Odds, Purpose, RuleSet, Weapon
from game.rules.d18 import stat_blocks


class Blow(Struct, frozen=True):
    rules_name: str
    attacker: Fighter
    weapon: Weapon
    defender: Fighter

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.rules_name]

    @property
    def odds(self) -> Odds:
        return self.rules.combat.attack_odds(self.attacker, self.weapon, self.defender)

    def throw(self, dice: Dice) -> tuple[int, Roll]:
        outcome = self.rules.combat.attack(dice, self.attacker, self.weapon, self.defender)
        assert outcome.roll
        return outcome.amount, outcome.roll

    def name_of(self, amount: int) -> str:
        return f"{amount} {self.rules.sheet.health_unit}" if amount else "unhurt"


class Attempt(Struct, frozen=True):
    rules_name: str
    hero: Fighter
    check: Check

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.rules_name]

    @property
    def chance(self) -> Fraction:
        return self.rules.checks.odds(self.hero, self.check)

    @property
    def odds(self) -> Odds:
        return {0: 1 - self.chance, 1: self.chance}

    def throw(self, dice: Dice) -> tuple[int, Roll]:
        verdict = self.rules.checks.roll(dice, self.hero, self.check)
        return int(verdict.success), verdict.roll

    def name_of(self, amount: int) -> str:
        return "success" if amount else "failure"


Question: TypeAlias = Blow | Attempt


def pool_attack(dice: int, hit_dice: int, armor: int) -> Blow:
    """Only a Defensive Stance leaves an attacker with no dice."""
    attacker = Fighter("the attacker", {}, defending=not dice)
    return Blow(
        "pouches",
        attacker,
        Weapon("weapon", {"damage_dice": max(1, dice)}),
        Fighter("the defender", {"hit_dice": hit_dice, "armor": armor}),
    )


def table_attack(die: int, armor: str, modifier: int, weapon: str, *, shield: bool) -> Blow:
    defender = Fighter("the defender", {"hit_points": 6, **stat_blocks.read_item({"armor": armor, "shield": shield})})
    return Blow(
        f"d{die}",
        Fighter("the attacker", {"might": modifier}),
        Weapon("weapon", stat_blocks.read_item({"weapon": weapon})),
        defender,
    )


def with_edge(purpose: Purpose, edge: int) -> Check:
    return Check(purpose, "advantage" * (edge > 0), "disadvantage" * (edge < 0))


def roll_under(score: int, edge: int) -> Attempt:
    return Attempt("pouches", Fighter("A hero", {"Dexterity": score}), with_edge(Purpose.DODGE, edge))


def rethrown(question: Question, old: Roll, dice: Dice) -> Roll:
    """With the same faces wherever it has the same dice, so that one change shows its own effect."""
    faces = []
    for new_handful, old_handful in zip_longest(question.throw(dice)[1].handfuls, old.handfuls):
        new_dice, old_dice = (handful.dice if handful else () for handful in (new_handful, old_handful))
        for new, kept in zip_longest(new_dice or old_dice, old_dice):
            faces += [kept.face if kept and kept.shape == new.shape else new.face] if new else []
    return question.throw(SetDice(faces, dice))[1]


def with_die_turned(question: Question, old: Roll, index: int, by: int, dice: Dice) -> Roll:
    """Dice are shown in the order in which they are thrown."""
    question.throw(replay := SetDice((die.face for handful in old.handfuls for die in handful.dice), dice))
    faces, own = [face for face, _ in replay.thrown], sorted(set(replay.thrown[index][1]))
    faces[index] = own[(own.index(faces[index]) + by) % len(own)]
    return question.throw(SetDice(faces, dice))[1]
