"""Closets and bays dug off a room. Each holds a prize behind an obstacle, and none is ever the way on."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from game.dungeon.corridors import hang_door
from game.dungeon.site import Site
from game.model.geometry import CARDINALS, Point, inside
from game.model.items import LADDER
from game.model.level import Fastening
from game.model.terrain import Tile

PER_FLOOR = 3


class Challenge(NamedTuple):
    at: Point
    """Where its prize goes."""
    chest: str = "chest"
    answer: str = ""
    """An item that gets past it."""


class _Plot(NamedTuple):
    """Rock behind a room's wall, three tiles across."""

    site: Site
    edge: Point
    way: Point

    def tile(self, depth: int, across: int = 0) -> Point:
        return Point(
            self.edge.x + self.way.x * depth + self.way.y * across,
            self.edge.y + self.way.y * depth + self.way.x * across,
        )

    def is_solid_rock(self) -> bool:
        terrain, site = self.site.level.terrain, self.site
        rock = [self.tile(depth, across) for depth in range(1, 5) for across in range(-2, 3)]
        doors = {spot.at for spot in site.level.spots}
        frontage = all(site.is_free(self.tile(0, across)) for across in (-1, 0, 1))
        return frontage and all(
            inside(terrain.shape, at) and terrain[at] == Tile.WALL and at not in doors for at in rock
        )

    def dig(self, depth: int, tile: Tile) -> None:
        for across in -1, 0, 1:
            self.site.level.terrain[self.tile(depth, across)] = tile


def _closet(plot: _Plot, fastening: Fastening | None, key: str = "") -> Challenge:
    plot.site.level.terrain[plot.tile(1)] = Tile.CORRIDOR
    plot.dig(2, Tile.FLOOR)
    plot.dig(3, Tile.FLOOR)
    hang_door(plot.site, plot.tile(1), secret=not fastening, well_hidden=not fastening, fastening=fastening, key=key)
    return Challenge(plot.tile(3), answer=key)


def _bay(plot: _Plot, gap: Tile, width: int, answer: str) -> Challenge:
    for depth in range(1, width + 1):
        plot.dig(depth, gap)
    plot.dig(width + 1, Tile.FLOOR)
    return Challenge(plot.tile(width + 1, 1), answer=answer)


_KINDS: tuple[Callable[[_Plot], Challenge], ...] = (
    partial(_closet, fastening="locked", key="iron_key"),
    partial(_closet, fastening="stuck"),
    partial(_closet, fastening="portcullis"),
    partial(_closet, fastening=None),
    partial(_bay, gap=Tile.CHASM, width=1, answer=LADDER),
    partial(_bay, gap=Tile.CHASM, width=2, answer="potion_levitation"),
    partial(_bay, gap=Tile.DEEP_WATER, width=2, answer="potion_water_walking"),
)


def dig_annexes(rng: Random, sites: list[Site]) -> list[Challenge]:
    kinds, challenges = rng.sample(_KINDS, PER_FLOOR), []
    for site in rng.sample(sites, len(sites)):
        plots = (
            _Plot(site, at, way) for at in site.along_walls() for way in CARDINALS if at.plus(way) not in site.tiles
        )
        if kinds and (plot := next((plot for plot in plots if plot.is_solid_rock()), None)):
            challenges.append(kinds.pop()(plot))
            site.doorways.append(plot.tile(1))
    return challenges
