"""Every choice that a player can make."""

from typing import TypeAlias

from msgspec import Struct

from game.model.geometry import Point


class Command(Struct, frozen=True, tag=True):
    pass


class Refusal(Struct, frozen=True):
    """The answer to a command that changed nothing."""

    reason: str


class Walk(Command, frozen=True):
    """Outside a fight the hero must be the leader, and the others follow. Shut doors open on the way."""

    hero: int
    path: tuple[Point, ...]


class Attack(Command, frozen=True):
    hero: int
    target: int
    keep_moving: bool = False
    """Leaves the hero any steps that the round still allows."""
    path: tuple[Point, ...] = ()
    """Outside a fight, the leader may first close on a sleeper by this way, too quickly for anything to wake."""


class Throw(Command, frozen=True):
    hero: int
    item: int
    target: int


class Defend(Command, frozen=True):
    """Defensive Stance, with or without its weaker attack."""

    hero: int
    target: int | None = None


class EndTurn(Command, frozen=True):
    hero: int


class Search(Command, frozen=True):
    """The rules' Explore."""


class Wait(Command, frozen=True):
    pass


class ToggleTorch(Command, frozen=True):
    pass


class TakeStairs(Command, frozen=True):
    pass


class GoHome(Command, frozen=True):
    """From the stairs by which the party came."""


class Trade(Command, frozen=True):
    """Anything that is done in town. `town.deals` lists them."""

    deal: str


class Lead(Command, frozen=True):
    hero: int


class Operate(Command, frozen=True):
    """Opens a chest, or opens or shuts a door."""

    hero: int
    thing: int


class PickUp(Command, frozen=True):
    hero: int
    item: int
    in_place_of: tuple[int, ...] = ()


class Drop(Command, frozen=True):
    item: int


class Give(Command, frozen=True):
    item: int
    to: int


class Equip(Command, frozen=True):
    item: int


class Unequip(Command, frozen=True):
    item: int


class Use(Command, frozen=True):
    """Drinks, reads or activates an item."""

    hero: int
    item: int
    at: Point | None = None


Subject: TypeAlias = int | Point | None


class Work(Command, frozen=True):
    """A job, with or without a check: picking a lock, brewing, First Aid. `jobs.offers` lists them."""

    hero: int
    job: str
    subject: Subject = None
