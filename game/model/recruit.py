"""Describes heroes who have yet to join the party."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.model.ruleset import Numbers


class Recruit(Struct, frozen=True):
    """A recruit is a hero, with their kit, before they are an entity in any world."""

    name: str
    look: str
    scores: Numbers
    gear: tuple[str, ...] = ()
    supplies: tuple[str, ...] = ()
    coins: int = 0


class Recruiter(Struct, frozen=True):
    """Rolls the heroes who are for hire. A world is given one as a resource."""

    candidates: Callable[[str, Sequence[str]], list[Recruit]]
    """It takes a label for the dice, and the names that are taken."""
