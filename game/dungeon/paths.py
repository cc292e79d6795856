"""Walking distances, by tcod."""

from collections.abc import Callable, Iterable

import numpy as np
import tcod.path

from game.model.geometry import CARDINALS, DIAGONALS, DIRECTIONS, Mask, Point, Window, around, corner, points
from game.model.terrain import Terrain, is_step, open_ground

FAR = 1_000_000
_STEPS = [(x, y) for x, y in DIRECTIONS]  # Plain tuples unpack faster.


class Distances:
    """Steps from the nearest of some roots. One of these serves everyone who is heading there."""

    def __init__(
        self, terrain: Terrain, passable: Mask, roots: Iterable[Point], within: int = FAR, area: Window | None = None
    ) -> None:
        """`area` holds all that is passable, where that is a small part of the map."""
        roots = list(roots)
        window = area or around(terrain.shape, roots, within)
        self._terrain, self._origin = terrain, corner(window)
        cost = passable[window].astype(np.int8)
        graph = tcod.path.CustomGraph(cost.shape)
        for step in CARDINALS:
            graph.add_edge(step, cost=cost)
        unwalled = open_ground(terrain[window])
        for step in DIAGONALS:
            no_corner = np.roll(unwalled, -step.x, axis=0) & np.roll(unwalled, -step.y, axis=1)
            graph.add_edge(step, cost=cost, condition=no_corner.astype(np.int8))
        finder = tcod.path.Pathfinder(graph)
        for root in roots:
            finder.add_root(root.minus(self._origin))
        finder.resolve()
        self._steps = np.where(finder.distance <= within, finder.distance, FAR)
        self._width, self._height = self._steps.shape
        self._steps_at: Callable[[int, int], int] = self._steps.item

    def __getitem__(self, at: Point) -> int:
        x, y = at[0] - self._origin[0], at[1] - self._origin[1]
        return self._steps_at(x, y) if 0 <= x < self._width and 0 <= y < self._height else FAR

    @property
    def reached(self) -> Mask:
        """Over the whole map."""
        mask, (x, y), (width, height) = np.zeros(self._terrain.shape, dtype=bool), self._origin, self._steps.shape
        mask[x : x + width, y : y + height] = self._steps < FAR
        return mask

    def between(self, fewest: int, most: int) -> list[Point]:
        return points((self._steps >= fewest) & (self._steps <= most), self._origin)

    def nearest(self, among: Mask) -> Point | None:
        """The closest tile of a mask over the whole map."""
        (x, y), (width, height) = self._origin, self._steps.shape
        steps = np.where(among[x : x + width, y : y + height], self._steps, FAR)
        best = Point(*divmod(int(steps.argmin()), height))
        return best.plus(self._origin) if steps[best] < FAR else None

    def downhill(
        self, start: Point, aim: Point, allowed: Callable[[Point], bool] = lambda _: True, *, level: bool = False
    ) -> Point | None:
        """The next step towards a root, as straight at `aim` as may be. `level` allows a sidestep."""
        here = min(FAR, self[start] + level)
        (left, top), steps_at, width, height = self._origin, self._steps_at, self._width, self._height
        start_x, start_y, aim_x, aim_y = start.x - left, start.y - top, aim.x - left, aim.y - top
        nearer = []
        for step_x, step_y in _STEPS:
            x, y = start_x + step_x, start_y + step_y
            if 0 <= x < width and 0 <= y < height and (steps := steps_at(x, y)) < here:
                nearer.append((steps, (x - aim_x) ** 2 + (y - aim_y) ** 2, x + left, y + top))
        nearer.sort()
        for _, _, x, y in nearer:
            if allowed(at := Point(x, y)) and is_step(self._terrain, start, at):
                return at
        return None

    def route_to(self, goal: Point, start: Point) -> list[Point]:
        """The way out from the root `start` to a tile. Empty when there is none."""
        route: list[Point] = []
        at: Point | None = goal
        while at is not None and 0 < self[at] < FAR:
            route.append(at)
            at = self.downhill(at, start)
        return route[::-1]


def flooded(ground: Mask, start: Point) -> Mask:
    """What joins a tile side by side, with no diagonal step."""
    distance = tcod.path.maxarray(ground.shape)
    distance[start] = 0
    tcod.path.dijkstra2d(distance, ground.astype(np.int8), cardinal=1, diagonal=0, out=distance)
    return np.asarray(distance < np.iinfo(distance.dtype).max)
