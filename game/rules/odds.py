"""Exact chances, found by running a rule's own scoring function over every way that the dice can fall."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import icepool


def distribution(score: Callable[..., int], *dice: Any) -> dict[int, Fraction]:
    outcomes: Any = icepool.map(score, *dice, star=False)
    return {int(value): Fraction(ways, outcomes.denominator()) for value, ways in outcomes.items() if ways}


def chance(succeeds: Callable[..., bool], *dice: Any) -> Fraction:
    return distribution(succeeds, *dice).get(True, Fraction(0))
