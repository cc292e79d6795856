"""A knob is a number that the dice bench lets one turn. These knobs make sense under any rules."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from game.lab.questions import ADVANTAGE, DISADVANTAGE, PLAIN, AttackQuestion, CheckQuestion, Question, with_edge
from game.model.ruleset import Fighter, Purpose

MOST_HOURS_UNFED = 3
TASKS = (
    Purpose.DODGE,
    Purpose.FORCE,
    Purpose.READ,
    Purpose.POISON,
    Purpose.MAGIC,
    Purpose.BREW,
    Purpose.AID,
    Purpose.DISARM,
    Purpose.PARLEY,
)
_EDGE_NAMES = {PLAIN: "none", ADVANTAGE: "advantage", DISADVANTAGE: "disadvantage"}

Side: TypeAlias = Literal["attacker", "defender", "hero"]
"""This names the field of a question that holds a creature."""


class Knob(NamedTuple):
    """Shows one number of a question, and makes the question that is a step away."""

    label: str
    value: str
    turned: Callable[[int], Question]
    """This takes 1 or -1. At the end of its range it returns an equal question."""
    remark: str = ""
    """The bench shows this after the value, but a chart has no room for it."""

    @property
    def reading(self) -> str:
        """Gives the value with its remark."""
        return f"{self.value} ({self.remark})" if self.remark else self.value


def _clamped(value: int, least: int, most: int) -> int:
    return max(least, min(most, value))


def score_knob(question: Question, side: Side, label: str, value: object, stat: str, least: int, most: int) -> Knob:
    """Turns one stat of a creature. Gear stays as it is: the creature's own score takes up the change."""
    fighter: Fighter = getattr(question, side)

    def turned(by: int) -> Question:
        total = fighter.total(stat)
        is_at_the_end = total >= most if by > 0 else total <= least
        if is_at_the_end:
            return question
        scores = {**fighter.scores, stat: fighter.scores.get(stat, 0) + by}
        return replace(question, **{side: replace(fighter, scores=scores)})

    return Knob(label, str(value), turned)


def weapon_knob(attack: AttackQuestion, label: str, value: object, stat: str, least: int, most: int) -> Knob:
    """Turns one number of the attacker's weapon."""
    numbers = attack.weapon.numbers

    def turned(by: int) -> Question:
        amount = _clamped(numbers.get(stat, least) + by, least, most)
        weapon = replace(attack.weapon, numbers={**numbers, stat: amount})
        return replace(attack, weapon=weapon)

    return Knob(label, str(value), turned)


def hunger_knob(question: Question, side: Side) -> Knob:
    """Turns the hours that a creature has gone unfed."""
    fighter: Fighter = getattr(question, side)

    def turned(by: int) -> Question:
        hours = _clamped(fighter.hours_unfed + by, 0, MOST_HOURS_UNFED)
        return replace(question, **{side: replace(fighter, hours_unfed=hours)})

    return Knob("Hunger", f"-{fighter.hunger}" if fighter.hunger else "fed", turned)


def stance_knob(attack: AttackQuestion, side: Side) -> Knob:
    """Takes up a Defensive Stance, or leaves it."""
    fighter: Fighter = getattr(attack, side)

    def turned(_: int) -> Question:
        return replace(attack, **{side: replace(fighter, defending=not fighter.defending)})

    return Knob("Stance", "defensive" if fighter.defending else "none", turned)


def task_knob(question: CheckQuestion) -> Knob:
    """Goes round the things that a check can be made for."""
    check = question.check

    def turned(by: int) -> Question:
        purpose = TASKS[(TASKS.index(check.purpose) + by) % len(TASKS)]
        return replace(question, check=with_edge(purpose, check.edge))

    return Knob("Task", check.purpose.value.removeprefix("resistance to "), turned)


def edge_knob(question: CheckQuestion) -> Knob:
    """Goes from disadvantage to advantage."""
    check = question.check

    def turned(by: int) -> Question:
        edge = _clamped(check.edge + by, DISADVANTAGE, ADVANTAGE)
        return replace(question, check=with_edge(check.purpose, edge))

    return Knob("Edge", _EDGE_NAMES[check.edge], turned)
