"""A question is an attack or a check, apart from any dungeon. It can be rolled, and it has exact odds."""

from fractions import Fraction
from itertools import zip_longest
from typing import TypeAlias

from msgspec import Struct

from game.lab.dice import SetDice
from game.model.dice import Dice, Handful, Roll
from game.model.ruleset import Check, Fighter, Odds, Purpose, RuleSet, Weapon

ADVANTAGE = 1
PLAIN = 0
DISADVANTAGE = -1


class AttackQuestion(Struct, frozen=True):
    """Asks how much damage one attack deals."""

    rules: RuleSet
    attacker: Fighter
    weapon: Weapon
    defender: Fighter

    @property
    def odds(self) -> Odds:
        """Gives the exact chance of each amount of damage."""
        return self.rules.combat.attack_odds(self.attacker, self.weapon, self.defender)

    def throw(self, dice: Dice) -> tuple[int, Roll]:
        """Rolls it once, and returns the damage with the roll."""
        outcome = self.rules.combat.attack(dice, self.attacker, self.weapon, self.defender)
        assert outcome.roll
        return outcome.amount, outcome.roll

    def name_of(self, amount: int) -> str:
        """Puts one outcome into words."""
        return f"{amount} {self.rules.sheet.health_unit}" if amount else "unhurt"


class CheckQuestion(Struct, frozen=True):
    """Asks whether a hero passes a check. Its amount is 1 for a success and 0 for a failure."""

    rules: RuleSet
    hero: Fighter
    check: Check

    @property
    def chance(self) -> Fraction:
        """Gives the exact chance of a success."""
        return self.rules.checks.odds(self.hero, self.check)

    @property
    def odds(self) -> Odds:
        """Gives the exact chance of each amount."""
        return {0: 1 - self.chance, 1: self.chance}

    def throw(self, dice: Dice) -> tuple[int, Roll]:
        """Rolls it once, and returns the amount with the roll."""
        verdict = self.rules.checks.roll(dice, self.hero, self.check)
        successes = 1 if verdict.success else 0
        return successes, verdict.roll

    def name_of(self, amount: int) -> str:
        """Puts one outcome into words."""
        return "success" if amount else "failure"


Question: TypeAlias = AttackQuestion | CheckQuestion


def pool_attack(rules: RuleSet, dice: int, hit_dice: int, armor: int) -> AttackQuestion:
    """Asks about Damage Dice against Hit Dice. Only a Defensive Stance leaves an attacker with no dice."""
    attacker = Fighter("the attacker", {}, defending=dice == 0)
    weapon = Weapon("weapon", {"damage_dice": max(1, dice)})
    defender = Fighter("the defender", {"hit_dice": hit_dice, "armor": armor})
    return AttackQuestion(rules, attacker, weapon, defender)


def table_attack(rules: RuleSet, armor: str, modifier: int, weapon: str, *, shield: bool) -> AttackQuestion:
    """Asks about one roll against the hit table."""
    attacker = Fighter("the attacker", {"might": modifier})
    wielded = Weapon("weapon", rules.stat_blocks.read_item({"weapon": weapon}))
    worn = rules.stat_blocks.read_item({"armor": armor, "shield": shield})
    defender = Fighter("the defender", {"hit_points": 6, **worn})
    return AttackQuestion(rules, attacker, wielded, defender)


def roll_under(rules: RuleSet, score: int, edge: int) -> CheckQuestion:
    """Asks about 3d6 under a score."""
    hero = Fighter("A hero", {"Dexterity": score})
    return CheckQuestion(rules, hero, with_edge(Purpose.DODGE, edge))


def with_edge(purpose: Purpose, edge: int) -> Check:
    """Returns a check with advantage if the edge is above 0, and with disadvantage if it is below."""
    if edge > 0:
        return Check(purpose, helped_by="advantage")
    if edge < 0:
        return Check(purpose, hindered_by="disadvantage")
    return Check(purpose)


def rethrown(question: Question, old: Roll, dice: Dice) -> Roll:
    """Rolls a question with the old faces wherever it has the same dice, so that one change shows its own effect."""
    _, fresh = question.throw(dice)
    faces = []
    for fresh_handful, old_handful in zip_longest(fresh.handfuls, old.handfuls):
        faces += _faces_kept(fresh_handful, old_handful)
    _, roll = question.throw(SetDice(faces, dice))
    return roll


def _faces_kept(fresh: Handful | None, old: Handful | None) -> list[int]:
    """Returns the faces for one handful. Either roll may lack it, as a miss lacks the damage dice."""
    fresh_dice = fresh.dice if fresh else ()
    old_dice = old.dice if old else ()
    if not fresh_dice:
        return [die.face for die in old_dice]
    faces = [die.face for die in fresh_dice]
    for index, (fresh_die, old_die) in enumerate(zip(fresh_dice, old_dice, strict=False)):
        if old_die.shape == fresh_die.shape:
            faces[index] = old_die.face
    return faces


def with_die_turned(question: Question, old: Roll, index: int, by: int, dice: Dice) -> Roll:
    """Returns a roll with one die turned to another face. Dice are shown in the order in which they are thrown."""
    shown = [die.face for handful in old.handfuls for die in handful.dice]
    replay = SetDice(shown, dice)
    question.throw(replay)
    faces = [face for face, _ in replay.thrown]
    face, faces_of_die = replay.thrown[index]
    choices = sorted(set(faces_of_die))
    faces[index] = choices[(choices.index(face) + by) % len(choices)]
    _, roll = question.throw(SetDice(faces, dice))
    return roll
