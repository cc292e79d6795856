"""Says where rolls come from, and defines the neutral form in which any rule set shows them."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal, Protocol

from msgspec import Struct

D6 = (1, 2, 3, 4, 5, 6)


class Dice(Protocol):
    """Anything that picks faces can serve as dice: a seeded Random, or a lesson's script."""

    def choice(self, faces: Sequence[int], /) -> int:
        """Rolls one die with these faces."""


def stream(seed: int, label: str) -> Random:
    """Returns the stream for one use of chance. Each has its own, so that play never changes a seed's maps or loot."""
    return Random(f"{seed}/{label}")


def roll_d6(dice: Dice, count: int) -> tuple[int, ...]:
    return tuple(dice.choice(D6) for _ in range(count))


class Die(Struct, frozen=True):
    """Holds one die as it is shown."""

    face: int
    shape: Literal["pips", "cube", "d20"] = "pips"
    mark: Literal["plain", "counts", "to beat", "spent"] = "plain"
    note: str = ""
    """This says what was done to this die alone, such as "-2 AV = 2"."""


class Modifier(Struct, frozen=True):
    """A modifier is an amount that is added to a roll or a score, with the reason for it."""

    amount: int
    reason: str

    def __str__(self) -> str:
        return f"{self.amount:+d} {self.reason}"


class Handful(Struct, frozen=True):
    """Holds dice that are thrown together."""

    label: str
    dice: tuple[Die, ...]
    colour: Literal["bone", "blood", "slate"] = "bone"
    modifiers: tuple[Modifier, ...] = ()
    total: int | None = None
    follows: bool = False
    """These dice were thrown only because of how the first handful fell."""


class Roll(Struct, frozen=True):
    """Holds everything that is needed to show a roll and explain it."""

    handfuls: tuple[Handful, ...]
    verdict: str
    sentence: str
    topic: str = ""
    """This names the rule that called for it, so that its lesson can be found. A second word narrows the first."""


def pips(faces: Iterable[int]) -> tuple[Die, ...]:
    """Returns a plain six-sided die for each face."""
    return tuple(Die(face) for face in faces)


def modifiers(*pairs: tuple[int, str]) -> tuple[Modifier, ...]:
    """Returns a modifier for each of the (amount, reason) pairs that changes anything."""
    return tuple(Modifier(amount, reason) for amount, reason in pairs if amount)


def summed(terms: Iterable[Modifier]) -> int:
    return sum(term.amount for term in terms)
