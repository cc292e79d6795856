"""Digs the way between two neighbouring rooms."""

from game.dungeon.site import Site
from game.model.geometry import Point
from game.model.level import DoorSpot, Fastening
from game.model.terrain import Tile


def dig(first: Site, second: Site, *, eastward: bool, width: int) -> tuple[Point, Point]:
    """Digs straight, or with one jog, and returns the two mouths."""
    rng, terrain = first.rng, first.level.terrain
    axis = 0 if eastward else 1

    def tile(along: int, across: int) -> Point:
        return Point(along, across) if eastward else Point(across, along)

    def lanes(site: Site, edge: int) -> list[int]:
        edge_tiles = sorted(at[1 - axis] for at in site.tiles if at[axis] == edge)
        fitting = [lane for lane in edge_tiles if lane + width - 1 in edge_tiles]
        return fitting[1:-1] or fitting

    start, end = first.bottom_right[axis] + 1, second.top_left[axis] - 1
    ours, theirs = lanes(first, start - 1), lanes(second, end + 1)
    shared = [lane for lane in ours if lane in theirs]
    leaving, arriving = [rng.choice(shared)] * 2 if shared and rng.random() < 0.6 else map(rng.choice, (ours, theirs))
    jog = rng.randint(start + 1, end - width)
    for extra in range(width):
        for along in range(start, end + 1):
            terrain[tile(along, (leaving if along <= jog else arriving) + extra)] = Tile.CORRIDOR
        for across in range(min(leaving, arriving), max(leaving, arriving) + width):
            terrain[tile(jog + extra, across)] = Tile.CORRIDOR
        first.doorways.append(tile(start, leaving + extra))
        second.doorways.append(tile(end, arriving + extra))
    return tile(start, leaving), tile(end, arriving)


def hang_door(
    site: Site,
    at: Point,
    *,
    secret: bool = False,
    well_hidden: bool = False,
    fastening: Fastening | None = None,
    key: str = "",
) -> None:
    site.level.spots.append(DoorSpot(at, secret, well_hidden, fastening, key))
    if secret:
        site.level.terrain[at] = Tile.WALL
