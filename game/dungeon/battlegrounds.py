"""Chooses and paints the rooms that are made for fights."""

from collections import defaultdict
from random import Random

import numpy as np

from game.dungeon.site import Site
from game.model.catalogue import Catalogue
from game.model.fights import GATE_MARK, STAIRS_MARK, Battleground, Scenery, Style
from game.model.geometry import EAST, NORTH, SOUTH, WEST, Point
from game.model.level import NO_ROOM, TrapSpot
from game.model.rooms import TERRAIN_MARKS, RoomKind
from game.model.terrain import Tile

HANGINGS = 2
LITTER = 3
MOST_ORNATE_COLUMNS = 4
"""A room with more has its style's first sort, since rows of statues would pass for a crowd of foes."""
_QUARTER_TURNS = {SOUTH: 0, EAST: 1, NORTH: 2, WEST: 3}
"""So many turns against the clock bring a picture's bottom to each side."""


def shuffled_battlegrounds(rng: Random, catalogue: Catalogue, style: Style, *, lairs: bool) -> list[Battleground]:
    """Returns the masters' rooms that a style of dungeon has, or else its other battlegrounds.

    Rooms with the same main feature are spread evenly through the list, so that any few in a row are of several sorts.
    """
    grounds = [ground for ground in catalogue.battlegrounds.values() if ground.style in (style, None)]
    grounds = [ground for ground in grounds if ground.is_lair == lairs]
    by_feature = defaultdict(list)
    for ground in rng.sample(grounds, len(grounds)):
        by_feature[ground.main_feature].append(ground)
    places = {}
    for alike in by_feature.values():
        offset = rng.random()
        for index, ground in enumerate(alike):
            places[ground.key] = (index + offset) / len(alike)
    return sorted(grounds, key=lambda ground: places[ground.key])


def turned(rng: Random, ground: Battleground, front: Point) -> RoomKind:
    """Returns a battleground as a kind of room whose way in is on the side `front`. Half of them are mirrored."""
    marks = np.array([list(row) for row in ground.rows])
    if rng.choice((False, True)):
        marks = np.fliplr(marks)
    rows = ["".join(row) for row in np.rot90(marks, _QUARTER_TURNS[front])]
    return RoomKind(key=ground.key, name=ground.name, picture="\n".join(rows))


def paint(site: Site, kind: RoomKind, scenery: Scenery) -> None:
    """Copies a turned battleground onto a site that has been carved as a bare box."""
    # One room has one sort of column, as a builder would make it.
    column = site.rng.choice(scenery.columns)
    if kind.picture.count("I") > MOST_ORNATE_COLUMNS:
        column = scenery.columns[0]
    for y, row in enumerate(kind.rows):
        for x, mark in enumerate(row):
            _paint_tile(site, site.top_left.plus(Point(x, y)), mark, scenery, column)


def _paint_tile(site: Site, at: Point, mark: str, scenery: Scenery, column: str) -> None:
    level = site.level
    if mark == GATE_MARK:
        site.gates.append(at)
    elif mark == STAIRS_MARK:
        level.exit = at
        site.taken.add(at)
    elif mark == "#":
        level.terrain[at] = Tile.WALL
        level.room_map[at] = NO_ROOM
        site.tiles.remove(at)
    elif mark == "_":
        level.terrain[at] = TERRAIN_MARKS[scenery.gap]
        _occupy(site, at, blocks=True)
    elif mark == "x":
        level.spots.append(TrapSpot(at, scenery.hazard))
        _occupy(site, at, blocks=True)
    elif mark in TERRAIN_MARKS:
        level.terrain[at] = TERRAIN_MARKS[mark]
    else:
        props = {"o": scenery.cover, "I": [column], "A": scenery.centrepiece, "*": [scenery.fire], "!": [scenery.spill]}
        prop = site.rng.choice(props[mark])
        site.add_prop(prop, at)
        _occupy(site, at, blocks=site.catalogue.props[prop].stands == "solid")


def _occupy(site: Site, at: Point, *, blocks: bool) -> None:
    site.taken.add(at)
    if blocks:
        site.blocked.add(at)


def dress(site: Site, scenery: Scenery) -> None:
    """Adds what is only for show. This comes last, so that it takes no place that something else needs."""
    site.hang(site.rng.choice(scenery.hangings), HANGINGS)
    site.scatter(scenery.litter, LITTER, site.along_walls())
