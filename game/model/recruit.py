"""A hero before the delve begins."""

from msgspec import Struct

from game.model.ruleset import Numbers


class Recruit(Struct, frozen=True):
    name: str
    look: str
    scores: Numbers
    gear: tuple[str, ...] = ()
    supplies: tuple[str, ...] = ()
    coins: int = 0
