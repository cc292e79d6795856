"""Digs closets and bays off the rooms. Each holds a prize behind an obstacle, and none is ever the way on."""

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

ANNEXES_PER_FLOOR = 3
_ACROSS = -1, 0, 1
"""An annex is three tiles wide."""


class Challenge(NamedTuple):
    """A challenge is a place for a prize that takes a tool, a key or a check to reach."""

    at: Point
    chest: str = "chest"
    answer: str = ""
    """This item gets past the obstacle."""


class _Plot(NamedTuple):
    """A plot is the rock behind a room's wall, where an annex may go."""

    site: Site
    edge: Point
    """This is the room's own tile in front of the plot's middle."""
    outward: Point

    def tile(self, depth: int, across: int = 0) -> Point:
        x = self.edge.x + self.outward.x * depth + self.outward.y * across
        y = self.edge.y + self.outward.y * depth + self.outward.x * across
        return Point(x, y)

    def can_be_dug(self) -> bool:
        """Says whether the floor in front is free, and the deepest annex would have solid rock all round it."""
        if not all(self.site.is_free(self.tile(0, across)) for across in _ACROSS):
            return False
        terrain = self.site.level.terrain
        # A secret door's tile is wall too.
        occupied = {spot.at for spot in self.site.level.spots}
        for depth in range(1, 5):
            for across in range(-2, 3):
                at = self.tile(depth, across)
                if not inside(terrain.shape, at) or terrain[at] != Tile.WALL or at in occupied:
                    return False
        return True

    def dig_row(self, depth: int, tile: Tile) -> None:
        for across in _ACROSS:
            self.site.level.terrain[self.tile(depth, across)] = tile


def _closet(plot: _Plot, fastening: Fastening | None, key: str = "") -> Challenge:
    """Digs a small room behind a door. A door with no fastening is a well-hidden one."""
    doorway = plot.tile(1)
    plot.site.level.terrain[doorway] = Tile.CORRIDOR
    plot.dig_row(2, Tile.FLOOR)
    plot.dig_row(3, Tile.FLOOR)
    is_hidden = fastening is None
    hang_door(plot.site, doorway, secret=is_hidden, well_hidden=is_hidden, fastening=fastening, key=key)
    return Challenge(plot.tile(3), answer=key)


def _bay(plot: _Plot, gap: Tile, width: int, answer: str) -> Challenge:
    """Digs a ledge beyond a gap that is `width` tiles across."""
    for depth in range(1, width + 1):
        plot.dig_row(depth, gap)
    ledge_depth = width + 1
    plot.dig_row(ledge_depth, Tile.FLOOR)
    return Challenge(plot.tile(ledge_depth, 1), answer=answer)


_DIGGERS: tuple[Callable[[_Plot], Challenge], ...] = (
    partial(_closet, fastening="locked", key="iron_key"),
    partial(_closet, fastening="stuck"),
    partial(_closet, fastening="portcullis"),
    partial(_closet, fastening=None),
    partial(_bay, gap=Tile.CHASM, width=1, answer=LADDER),
    partial(_bay, gap=Tile.CHASM, width=2, answer="potion_levitation"),
    partial(_bay, gap=Tile.DEEP_WATER, width=2, answer="potion_water_walking"),
)


def dig_annexes(rng: Random, sites: list[Site]) -> list[Challenge]:
    """Digs annexes of different kinds, each off a different room."""
    diggers = rng.sample(_DIGGERS, ANNEXES_PER_FLOOR)
    challenges = []
    for site in rng.sample(sites, len(sites)):
        # This draws dice even when every annex is dug. Skipping it would change the floor that a seed gives.
        edges = site.along_walls()
        if not diggers:
            continue
        plot = _find_plot(site, edges)
        if plot:
            dig_annex = diggers.pop()
            challenges.append(dig_annex(plot))
            site.doorways.append(plot.tile(1))
    return challenges


def _find_plot(site: Site, edges: list[Point]) -> _Plot | None:
    for edge in edges:
        for outward in CARDINALS:
            plot = _Plot(site, edge, outward)
            if edge.plus(outward) not in site.tiles and plot.can_be_dug():
                return plot
    return None
