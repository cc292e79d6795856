"""Measures walking distances with tcod, and finds routes down them."""

from collections.abc import Container, Iterable

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.model.geometry import CARDINALS, DIAGONALS, DIRECTIONS, Mask, Point, Window, around, corner, points
from game.model.terrain import Terrain, open_ground

FAR = 1_000_000
"""This is the distance to a tile that cannot be reached."""
_BORDER = 2
_WITHIN_BORDER = slice(_BORDER, -_BORDER), slice(_BORDER, -_BORDER)


class Distances:
    """Holds the steps to each tile from the nearest of some roots. One serves everyone who is heading there.

    Monsters read it at every step, so it keeps its arrays flat, and with a wide border. That lets `descent` look
    around any tile in the window or next to it with plain ints and no checks.
    """

    def __init__(
        self, terrain: Terrain, passable: Mask, roots: Iterable[Point], within: int = FAR, area: Window | None = None
    ) -> None:
        """Measures no farther than `within`. `area` holds all that is passable, where that is a small part of a map."""
        roots = list(roots)
        window = area or around(terrain.shape, roots, within)
        self._map_shape = terrain.shape
        self._origin = corner(window)

        cost = passable[window].astype(np.int8)
        width, height = cost.shape
        bordered_shape = width + 2 * _BORDER, height + 2 * _BORDER
        unwalled = np.zeros(bordered_shape, np.int8)
        unwalled[_WITHIN_BORDER] = open_ground(terrain[window])
        bordered_steps = np.full(bordered_shape, FAR, np.int32)
        self._steps = bordered_steps[_WITHIN_BORDER]
        measured = _measure(cost, unwalled, [root.minus(self._origin) for root in roots])
        np.copyto(self._steps, measured, where=measured <= within)

        self._flat_steps: memoryview = bordered_steps.ravel().data
        self._flat_unwalled = unwalled.ravel().data
        # The map's tile (x, y) has the flat index `_zero + x * _stride + y`.
        self._stride = height + 2 * _BORDER
        self._zero = (_BORDER - self._origin.x) * self._stride + _BORDER - self._origin.y
        # These bounds are inclusive, and lie one tile outside the window.
        self._left = window[0].start - 1
        self._right = window[0].stop
        self._top = window[1].start - 1
        self._bottom = window[1].stop
        # Each move has its change of flat index, its x and y, and its squared length.
        self._moves = [(x * self._stride + y, x, y, x * x + y * y) for x, y in DIRECTIONS]

    def __getitem__(self, at: Point) -> int:
        x, y = at
        if self._left <= x <= self._right and self._top <= y <= self._bottom:
            steps: int = self._flat_steps[self._zero + x * self._stride + y]
            return steps
        return FAR

    @property
    def _window(self) -> Window:
        x, y = self._origin
        width, height = self._steps.shape
        return slice(x, x + width), slice(y, y + height)

    @property
    def reached(self) -> Mask:
        """Gives the tiles that have a distance, as a mask over the whole map."""
        mask = np.zeros(self._map_shape, dtype=bool)
        mask[self._window] = self._steps < FAR
        return mask

    def between(self, fewest: int, most: int) -> list[Point]:
        """Returns the tiles that are from `fewest` to `most` steps away."""
        return points((self._steps >= fewest) & (self._steps <= most), self._origin)

    def nearest(self, among: Mask) -> Point | None:
        """Returns the closest tile of a mask over the whole map."""
        steps = np.where(among[self._window], self._steps, FAR)
        x, y = divmod(int(steps.argmin()), steps.shape[1])
        if steps[x, y] >= FAR:
            return None
        return Point(x, y).plus(self._origin)

    def descent(self, start: Point, aim: Point, most: int = FAR, crowd: Container[tuple[int, int]] = ()) -> list[Point]:
        """Returns up to `most` steps towards a root, as straight at `aim` as may be.

        Any step but the last may be a sidestep, round the crowd. This is one function because a call for each step
        would slow every monster's go.
        """
        x, y = start
        if not (self._left <= x <= self._right and self._top <= y <= self._bottom):
            return []
        steps = self._flat_steps
        unwalled = self._flat_unwalled
        here = self._zero + x * self._stride + y
        route: list[Point] = []
        trodden = {here}
        steps_left = most
        while steps_left > 0:
            steps_left -= 1
            limit = steps[here]
            if crowd and steps_left and limit < FAR:
                # A sidestep goes to a tile that is no nearer than this one.
                limit += 1

            pull_x = 2 * (x - aim[0])
            pull_y = 2 * (y - aim[1])
            choices = []
            for offset, across, down, length_squared in self._moves:
                there = here + offset
                if steps[there] < limit:
                    # This is how much the squared distance to `aim` would grow.
                    straying = pull_x * across + pull_y * down + length_squared
                    choices.append((steps[there], straying, across, down, there))
            choices.sort()

            for _, _, across, down, there in choices:
                cuts_no_corner = unwalled[here + down] and unwalled[there - down]
                if cuts_no_corner and there not in trodden and (x + across, y + down) not in crowd:
                    break
            else:
                return route

            x += across
            y += down
            here = there
            trodden.add(here)
            route.append(Point(x, y))
        return route

    def route_to(self, goal: Point, start: Point) -> list[Point]:
        """Returns the steps out from the root `start` to a tile. The list is empty when there is no way."""
        if self[goal] >= FAR:
            return []
        way_back = [goal, *self.descent(goal, start)]
        way_back.pop()  # The root is not a step.
        return way_back[::-1]


def _measure(cost: NDArray[np.int8], unwalled: NDArray[np.int8], roots: list[Point]) -> NDArray[np.int32]:
    """Returns the steps to each tile, where no diagonal may cut a wall's corner. Only `unwalled` has the border."""
    width, height = cost.shape
    graph = tcod.path.CustomGraph(cost.shape)
    for step in CARDINALS:
        graph.add_edge(step, cost=cost)
    for x, y in DIAGONALS:
        open_beside = unwalled[_BORDER + x : _BORDER + x + width, _BORDER:-_BORDER]
        open_above_or_below = unwalled[_BORDER:-_BORDER, _BORDER + y : _BORDER + y + height]
        graph.add_edge((x, y), cost=cost, condition=open_beside & open_above_or_below)
    finder = tcod.path.Pathfinder(graph)
    for root in roots:
        finder.add_root(root)
    finder.resolve()
    return finder.distance


def flooded(ground: Mask, start: Point) -> Mask:
    """Returns the ground that joins a tile side by side, with no diagonal step."""
    distance = tcod.path.maxarray(ground.shape)
    unreached = np.iinfo(distance.dtype).max
    distance[start] = 0
    tcod.path.dijkstra2d(distance, ground.astype(np.int8), cardinal=1, diagonal=0, out=distance)
    return np.asarray(distance < unreached)
