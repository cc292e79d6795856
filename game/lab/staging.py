"""Sets a scene: a small drawn floor, with creatures put just where they are wanted."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from game.content.shipped import level_catalogue
from game.dungeon.preparing import blueprint_of
from game.dungeon.sketch import sketch
from game.dungeon.spots import is_hung
from game.model.blueprint import Blueprint, Heading
from game.model.geometry import Point
from game.model.level import AnySpot
from game.model.terrain import Tile

SEED = 1


def set_for(picture: str, legend: Mapping[str, AnySpot], heading: Heading) -> Blueprint:
    placers = {mark: partial(_placed, spot) for mark, spot in legend.items()}
    level = sketch(picture, placers)
    for spot in level.spots:
        if is_hung(spot, level_catalogue()):
            level.terrain[spot.at] = Tile.WALL
    return blueprint_of(level, heading)


def _placed(spot: AnySpot, at: Point) -> AnySpot:
    return replace(spot, at=at)
