"""The big die is a d20, or the d18 that is made of two cubes."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import icepool

from game.model.dice import D6, Dice, Die, Handful, Modifier, summed


class BigDie(NamedTuple):
    """This is the die that attacks and saves are rolled with."""

    description: str
    parts: tuple[tuple[Literal["pips", "cube", "d20"], Sequence[int]], ...]
    """These are the real dice that are added up, each as its shape and its faces."""
    easier_by: int
    """Every number to reach is one lower on the d18."""

    @property
    def sides(self) -> int:
        return sum(max(faces) for _, faces in self.parts)

    def throw(self, dice: Dice, label: str, terms: tuple[Modifier, ...]) -> tuple[int, Handful]:
        """Returns what was rolled, before any modifier, and how to show it with its modifiers."""
        shown = tuple(Die(dice.choice(faces), shape) for shape, faces in self.parts)
        rolled = sum(die.face for die in shown)
        return rolled, Handful(label, shown, modifiers=terms, total=rolled + summed(terms))

    def outcomes(self) -> Any:
        """Returns it as an icepool die."""
        return sum(icepool.Die(faces) for _, faces in self.parts)


D18 = BigDie("two cubes, 1 to 18,", (("pips", D6), ("cube", (0, 0, 6, 6, 12, 12))), easier_by=1)
D20 = BigDie("a d20", (("d20", range(1, 21)),), easier_by=0)
