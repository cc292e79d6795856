"""Digs the corridor between two neighbouring rooms, and hangs its doors."""

from game.dungeon.site import Site
from game.model.geometry import Point
from game.model.level import DoorSpot, Fastening
from game.model.terrain import Tile

STRAIGHT_SHARE = 0.6
"""This share of the corridors that could run straight are sure to."""


def dig_corridor(first: Site, second: Site, *, eastward: bool, width: int) -> tuple[list[Point], list[Point]]:
    """Digs east or south, straight or with one jog, and returns the tiles of each of the two mouths.

    A lane is a row for a corridor that runs east, and a column for one that runs south.
    """
    rng = first.rng
    terrain = first.level.terrain
    axis = 0 if eastward else 1

    def tile(along: int, lane: int) -> Point:
        return Point(along, lane) if eastward else Point(lane, along)

    start = first.bottom_right[axis] + 1
    end = second.top_left[axis] - 1
    first_lanes = _lanes(first, axis, start - 1, width)
    second_lanes = _lanes(second, axis, end + 1, width)
    shared_lanes = [lane for lane in first_lanes if lane in second_lanes]
    if shared_lanes and rng.random() < STRAIGHT_SHARE:
        leaving = rng.choice(shared_lanes)
        arriving = leaving
    else:
        leaving = rng.choice(first_lanes)
        arriving = rng.choice(second_lanes)
    jog = rng.randint(start + 1, end - width)

    for offset in range(width):
        for along in range(start, end + 1):
            lane = leaving if along <= jog else arriving
            terrain[tile(along, lane + offset)] = Tile.CORRIDOR
        for lane in range(min(leaving, arriving), max(leaving, arriving) + width):
            terrain[tile(jog + offset, lane)] = Tile.CORRIDOR

    first_mouth = [tile(start, leaving + offset) for offset in range(width)]
    second_mouth = [tile(end, arriving + offset) for offset in range(width)]
    first.doorways += first_mouth
    second.doorways += second_mouth
    return first_mouth, second_mouth


def _lanes(site: Site, axis: int, edge: int, width: int) -> list[int]:
    """Returns the lanes by which a corridor can meet one edge of a room, away from its corners if that can be."""
    other_axis = 1 - axis
    on_the_edge = sorted(at[other_axis] for at in site.gates or site.tiles if at[axis] == edge)
    wide_enough = [lane for lane in on_the_edge if lane + width - 1 in on_the_edge]
    return wide_enough[1:-1] or wide_enough


def hang_door(
    site: Site,
    at: Point,
    *,
    secret: bool = False,
    well_hidden: bool = False,
    fastening: Fastening | None = None,
    key: str = "",
) -> None:
    """Adds a door. A secret one's tile is wall until it is found."""
    site.level.spots.append(DoorSpot(at, secret, well_hidden, fastening, key))
    if secret:
        site.level.terrain[at] = Tile.WALL
