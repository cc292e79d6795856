"""Sets a scene: a small drawn floor, with things put just where they are wanted."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from game.dungeon.preparing import blueprint_of
from game.dungeon.sketch import sketch
from game.model.blueprint import Blueprint, Heading
from game.model.geometry import Point
from game.model.level import AnySpot, Spot
from game.model.terrain import Tile

SEED = 1


def drawn_floor(
    picture: str, legend: Mapping[str, AnySpot], heading: Heading, is_hung: Callable[[Spot], bool]
) -> Blueprint:
    """Returns the floor in a picture. A mark takes its tile's place, so a wall is put back behind each hung thing."""
    placers = {mark: partial(_placed, spot) for mark, spot in legend.items()}
    level = sketch(picture, placers)
    for spot in level.spots:
        if is_hung(spot):
            level.terrain[spot.at] = Tile.WALL
    return blueprint_of(level, heading)


def _placed(spot: AnySpot, at: Point) -> AnySpot:
    return replace(spot, at=at)
