"""Defines a command for every choice that a player can make."""

from typing import TypeAlias

from msgspec import Struct

from game.model.formation import PresetKey
from game.model.geometry import Point


class Command(Struct, frozen=True, tag=True):
    """A command asks the game to do one thing. Error reports store it under its class's name."""


class Refusal(Struct, frozen=True):
    """A refusal is the answer to a command that changed nothing."""

    reason: str


class Walk(Command, frozen=True):
    """Walks a hero along a path, opening shut doors. Outside a fight the hero must lead, and the others follow."""

    hero: int
    path: tuple[Point, ...]
    continues: bool = False
    """It belongs to the same order as the walk before it, and is never taken back without that one."""


class Attack(Command, frozen=True):
    """Strikes or shoots with the weapon in hand."""

    hero: int
    target: int
    keep_moving: bool = False
    """This leaves the hero any steps that the round still allows."""
    path: tuple[Point, ...] = ()
    """Outside a fight, the leader may first close on a sleeper by this way, too quickly for anything to wake."""


class Throw(Command, frozen=True):
    hero: int
    item: int
    target: int


class Defend(Command, frozen=True):
    """Takes the Defensive Stance, with or without its weaker attack."""

    hero: int
    target: int | None = None


class Manoeuvre(Command, frozen=True):
    """Makes a move that gear or the ground gives. One that needs no aim is aimed at the hero's own tile."""

    hero: int
    move: str
    at: Point
    side: Point | None = None
    """The hero makes it from this tile, if the move offers a choice. With none, the move chooses."""


class EndTurn(Command, frozen=True):
    hero: int


class Sneak(Command, frozen=True):
    """Has the leader creep along a path to a sleeper's side, and strike if a check succeeds."""

    hero: int
    target: int
    path: tuple[Point, ...]


class TakeBack(Command, frozen=True):
    """Undoes the latest move in a fight, if it rolled nothing and revealed nothing."""


class Flee(Command, frozen=True):
    """Gives the foes their go, and then takes the party out of the fight."""


class Search(Command, frozen=True):
    """Searches for what is hidden. The rules call this Explore."""


class Wait(Command, frozen=True):
    """Lets time pass."""


class ToggleTorch(Command, frozen=True):
    pass


class TakeStairs(Command, frozen=True):
    pass


class GoHome(Command, frozen=True):
    """Leaves for town by the stairs by which the party came."""


class Trade(Command, frozen=True):
    """Does anything that is done in town. `town.deals` lists the deals."""

    deal: str


class Lead(Command, frozen=True):
    """Puts a hero at the head of the party."""

    hero: int


class SetFormation(Command, frozen=True):
    """Chooses where the heroes stand as a fight begins: by a preset, except for those who are given posts."""

    preset: PresetKey
    posts: tuple[tuple[int, Point], ...] = ()


class Operate(Command, frozen=True):
    """Opens a chest, or opens or shuts a door."""

    hero: int
    thing: int


class PickUp(Command, frozen=True):
    """Takes an item, and puts down any that it comes in place of."""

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
"""A job is done to an entity, to a tile, or to nothing in particular."""


class Work(Command, frozen=True):
    """Does a job, with or without a check: picking a lock, brewing, First Aid. `jobs.offers` lists them."""

    hero: int
    job: str
    subject: Subject = None
