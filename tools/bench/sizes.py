"""Makes the levels that `waits` needs from a generated floor."""

from itertools import pairwise, product

import numpy as np
from msgspec.structs import replace

from game.model.blueprint import Blueprint
from game.model.geometry import Point
from game.model.level import NO_ROOM, StairsSpot
from game.model.terrain import Terrain, Tile, open_ground

COPIES_ACROSS = 5
COPIES_DOWN = 2


def tenfold(floor: Blueprint) -> Blueprint:
    """Returns ten copies of a floor as one, with a tunnel from each copy's entrance to the next one's."""
    assert floor.start
    width, height = floor.size
    terrain = np.tile(floor.terrain, (COPIES_ACROSS, COPIES_DOWN))
    room_map = np.tile(floor.room_map, (COPIES_ACROSS, COPIES_DOWN))
    corners = [Point(x * width, y * height) for x, y in product(range(COPIES_ACROSS), range(COPIES_DOWN))]

    # Only the first copy keeps its stairs.
    spots = list(floor.spots)
    copied_spots = [spot for spot in floor.spots if not isinstance(spot, StairsSpot)]
    for number, corner in enumerate(corners[1:], start=1):
        rooms = room_map[corner.x : corner.x + width, corner.y : corner.y + height]
        rooms[rooms != NO_ROOM] += number * len(floor.rooms)
        spots += [replace(spot, at=spot.at.plus(corner)) for spot in copied_spots]

    entrances = [floor.start.plus(corner) for corner in corners]
    for start, end in pairwise(entrances):
        _dig_tunnel(terrain, start, end)
    return Blueprint.of(terrain, room_map, floor.rooms * len(corners), spots, floor.heading)


def _dig_tunnel(terrain: Terrain, start: Point, end: Point) -> None:
    """Digs east, and then north or south."""
    top, bottom = sorted((start.y, end.y))
    across = terrain[start.x : end.x + 1, start.y]
    down = terrain[end.x, top:bottom]
    for stretch in across, down:
        stretch[stretch == Tile.WALL] = Tile.CORRIDOR


def as_donjon_table(floor: Blueprint) -> str:
    """Returns a floor's open ground as the tab-separated text that donjon exports."""
    lines = []
    for row in open_ground(floor.terrain).T.tolist():
        cells = ["F" if is_open else "" for is_open in row]
        lines.append("\t".join(cells))
    return "\n".join(lines)
