"""Finds exact chances, by running a rule's own scoring function over every way that the dice can fall."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

import icepool

from game.model.ruleset import Odds


def distribution(score: Callable[..., int], *dice: Any) -> dict[int, Fraction]:
    """Returns the chance of each result of `score`, which takes one number for each of the icepool dice."""
    outcomes: Any = icepool.map(score, *dice, star=False)
    throws = outcomes.denominator()
    return {int(value): Fraction(ways, throws) for value, ways in outcomes.items() if ways}


def chance(succeeds: Callable[..., bool], *dice: Any) -> Fraction:
    """Returns the chance that `succeeds`, which takes one number for each of the icepool dice, says yes."""
    return distribution(succeeds, *dice).get(True, Fraction(0))


@cache
def lowest_of(count: int) -> dict[int, int]:
    """Says in how many throws of so many d6 each face is the lowest. No house rule can change that."""
    return dict(icepool.d6.lowest(count).items())


def pools(count: int, faces: Sequence[int]) -> list[tuple[tuple[int, ...], int]]:
    """Returns each way for dice to fall, order aside, with how many throws give it.

    A face may be on several sides of the die. icepool's expand() does the same, but is ten times slower.
    """
    *earlier_faces, (last_face, last_sides) = Counter(faces).items()
    partial_pools: list[tuple[tuple[int, ...], int]] = [((), 1)]
    for face, sides in earlier_faces:
        longer_pools = []
        for pool, ways in partial_pools:
            dice_left = count - len(pool)
            for showing in range(dice_left + 1):
                ways_to_show = math.comb(dice_left, showing) * sides**showing
                longer_pools.append((pool + (face,) * showing, ways * ways_to_show))
        partial_pools = longer_pools
    whole_pools = []
    for pool, ways in partial_pools:
        dice_left = count - len(pool)
        whole_pools.append((pool + (last_face,) * dice_left, ways * last_sides**dice_left))
    return whole_pools


def mean(odds: Odds) -> Fraction:
    """Returns the amount that comes on average."""
    return sum((amount * chance for amount, chance in odds.items()), Fraction(0))
