"""Exact chances, found by running a rule's own scoring function over every way that the dice can fall."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

import icepool

from game.model.ruleset import Odds


def distribution(score: Callable[..., int], *dice: Any) -> dict[int, Fraction]:
    outcomes: Any = icepool.map(score, *dice, star=False)
    return {int(value): Fraction(ways, outcomes.denominator()) for value, ways in outcomes.items() if ways}


def chance(succeeds: Callable[..., bool], *dice: Any) -> Fraction:
    return distribution(succeeds, *dice).get(True, Fraction(0))


@cache
def lowest_of(count: int) -> dict[int, int]:
    """In how many throws of so many d6 each face is the lowest."""
    return dict(icepool.d6.lowest(count).items())


def pools(count: int, faces: Sequence[int]) -> list[tuple[tuple[int, ...], int]]:
    """Each way for dice to fall, order aside, with how many throws give it. icepool's expand() is ten times slower."""
    *others, (last, last_sides) = Counter(faces).items()
    found: list[tuple[tuple[int, ...], int]] = [((), 1)]
    for face, sides in others:
        found = [
            (pool + (face,) * more, ways * math.comb(count - len(pool), more) * sides**more)
            for pool, ways in found
            for more in range(count - len(pool) + 1)
        ]
    return [(pool + (last,) * (count - len(pool)), ways * last_sides ** (count - len(pool))) for pool, ways in found]


def mean(odds: Odds) -> Fraction:
    return sum((amount * chance for amount, chance in odds.items()), Fraction(0))
