"""Carves a floor's bare rooms out of the rock, one in each cell of the layout."""

from itertools import accumulate
from random import Random

import numpy as np

from game.dungeon.layout import GRID_COLUMNS, GRID_ROWS
from game.dungeon.shapes import SHAPES
from game.dungeon.site import Site
from game.model.catalogue import Catalogue
from game.model.geometry import Point, points
from game.model.level import NO_ROOM, Level
from game.model.rooms import RoomKind
from game.model.terrain import Tile

MARGIN = 2
"""This much lies between a room and its cell's edge. Two margins fit two doorways and a corridor two wide."""
BORDER = 3
"""This much rock lies around the whole floor, for closets and bays."""
CELL_WIDTHS = 12, 15
CELL_HEIGHTS = 10, 12
NARROWEST_ROOM = 6
NARROWEST_SYMMETRIC_ROOM = 7
WIDEST_ROOM = 11
SHORTEST_ROOM = 7
"""A room may be shorter only where its cell leaves no choice of heights."""
TALLEST_ROOM = 8


def carve_rooms(rng: Random, kinds: dict[Point, RoomKind], catalogue: Catalogue) -> tuple[Level, dict[Point, Site]]:
    """Takes the kind of room for each cell, and returns a level of unjoined rooms with the site in each cell."""
    widths, heights = _cell_sizes(rng, kinds)
    lefts = list(accumulate(widths, initial=BORDER))
    tops = list(accumulate(heights, initial=BORDER))
    level = _solid_rock(lefts[-1] + BORDER, tops[-1] + BORDER)
    sites = {}
    for cell, kind in kinds.items():
        space_across = widths[cell.x] - 2 * MARGIN
        space_down = heights[cell.y] - 2 * MARGIN
        width, height = _room_size(rng, kind, space_across, space_down)
        left = lefts[cell.x] + MARGIN + rng.randint(0, space_across - width)
        top = tops[cell.y] + MARGIN + rng.randint(0, space_down - height)

        shape = SHAPES[rng.choice(kind.shapes)]
        floor = shape(rng, width, height)
        window = slice(left, left + width), slice(top, top + height)
        level.terrain[window][floor] = Tile.FLOOR
        level.room_map[window][floor] = len(level.room_names)
        level.room_names.append(kind.name)

        top_left = Point(left, top)
        bottom_right = Point(left + width - 1, top + height - 1)
        sites[cell] = Site(rng, level, catalogue, points(floor, top_left), top_left, bottom_right)
    return level, sites


def _solid_rock(width: int, height: int) -> Level:
    terrain = np.full((width, height), Tile.WALL, dtype=np.uint8)
    room_map = np.full((width, height), NO_ROOM, dtype=np.int16)
    return Level(terrain, room_map, room_names=[], entrance=Point(0, 0), exit=None)


def _cell_sizes(rng: Random, kinds: dict[Point, RoomKind]) -> tuple[list[int], list[int]]:
    """Returns the width of each column of cells and the height of each row, stretched to fit the set pieces."""
    widths = [rng.randint(*CELL_WIDTHS) for _ in range(GRID_COLUMNS)]
    heights = [rng.randint(*CELL_HEIGHTS) for _ in range(GRID_ROWS)]
    for cell, kind in kinds.items():
        if kind.picture:
            width, height = _picture_size(kind)
            widths[cell.x] = max(widths[cell.x], width + 2 * MARGIN)
            heights[cell.y] = max(heights[cell.y], height + 2 * MARGIN)
    return widths, heights


def _room_size(rng: Random, kind: RoomKind, space_across: int, space_down: int) -> tuple[int, int]:
    widest = min(WIDEST_ROOM, space_across)
    any_width = range(NARROWEST_ROOM, widest + 1)
    odd_widths = range(NARROWEST_SYMMETRIC_ROOM, widest + 1, 2)
    width = rng.choice(odd_widths if kind.symmetric else any_width)
    height = rng.randint(min(SHORTEST_ROOM, space_down - 1), min(TALLEST_ROOM, space_down))
    # A set piece draws those dice too. Skipping them would change the floor that a seed gives.
    if kind.picture:
        return _picture_size(kind)
    return width, height


def _picture_size(kind: RoomKind) -> tuple[int, int]:
    return len(kind.rows[0]), len(kind.rows)
