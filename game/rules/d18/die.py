"""The big die: a d20, or the d18 that is made of two cubes."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import icepool

from game.model.dice import D6, Dice, Die, Handful, Modifier, summed


class BigDie(NamedTuple):
    description: str
    parts: tuple[tuple[Literal["pips", "cube", "d20"], Sequence[int]], ...]
    easier_by: int
    """Every number to reach is one lower on the d18."""

    @property
    def sides(self) -> int:
        return sum(max(faces) for _, faces in self.parts)

    def throw(self, dice: Dice, label: str, terms: tuple[Modifier, ...]) -> tuple[int, Handful]:
        """The modified total, and how to show it."""
        shown = tuple(Die(dice.choice(faces), shape) for shape, faces in self.parts)
        total = sum(die.face for die in shown) + summed(terms)
        return total, Handful(label, shown, modifiers=terms, total=total)

    def outcomes(self) -> Any:
        return sum(icepool.Die(faces) for _, faces in self.parts)


D18 = BigDie("two cubes, 1 to 18,", (("pips", D6), ("cube", (0, 0, 6, 6, 12, 12))), easier_by=1)
D20 = BigDie("a d20", (("d20", range(1, 21)),), easier_by=0)


def reaches(total: int, needed: int) -> bool:
    """No roll hits or misses automatically."""
    return total >= needed
