"""Furniture, or a creature, between a shooter and its target spoils the shot."""

from collections.abc import Container

import tcod.los
from msgspec.structs import replace

from game.engine.core.creatures import bonuses_of, party
from game.engine.core.world import World
from game.model.catalogue import Catalogue
from game.model.geometry import Mask, Point
from game.model.ruleset import Fighter

IN_COVER = "in_cover"
"""This entry of conditions.toml gives the numbers that cover adds."""


def tiles_between(start: Point, end: Point) -> list[Point]:
    """Returns the tiles that a shot crosses, without either end. They are the same in both directions."""
    first, last = sorted((start, end))
    tiles = [Point(x, y) for x, y in tcod.los.bresenham(first, last)[1:-1].tolist()]
    return tiles if first == start else tiles[::-1]


def is_covered(solid: Mask, occupied: Container[Point], start: Point, end: Point) -> bool:
    """Says whether anything stands in the way of a shot."""
    return any(solid[at] or at in occupied for at in tiles_between(start, end))


def has_cover(world: World, start: Point, end: Point, shooter: int) -> bool:
    """Says whether a hero's shot is spoilt. Only what the party can see counts, so that its odds are true."""
    from_sight = [*world.exploration.in_sight, *party(world)]
    occupied = {world.where(creature) for creature in from_sight if creature != shooter and world.exists(creature)}
    return is_covered(world.floor.solid & world.floor.explored, occupied, start, end)


def behind_cover(catalogue: Catalogue, defender: Fighter) -> Fighter:
    cover = catalogue.conditions[IN_COVER]
    return replace(defender, bonuses=(*defender.bonuses, *bonuses_of(cover.numbers, cover.name)))
