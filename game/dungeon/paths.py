"""Walking distances, by tcod."""

from collections.abc import Callable, Iterable

import numpy as np
import tcod.path

from game.model.geometry import CARDINALS, DIAGONALS, DIRECTIONS, Mask, Point, Window, around, corner, points
from game.model.terrain import Terrain, is_step, open_ground

FAR = 1_000_000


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
        (width, height), unwalled = cost.shape, np.zeros((cost.shape[0] + 2, cost.shape[1] + 2), np.int8)
        unwalled[1:-1, 1:-1] = open_ground(terrain[window])
        for x, y in DIAGONALS:
            no_corner = unwalled[1 + x : 1 + x + width, 1:-1] & unwalled[1:-1, 1 + y : 1 + y + height]
            graph.add_edge((x, y), cost=cost, condition=no_corner)
        finder = tcod.path.Pathfinder(graph)
        for root in roots:
            finder.add_root(root.minus(self._origin))
        finder.resolve()
        # A wide border, and flat indices, let `downhill` look around with no checks.
        bordered = np.full((width + 4, height + 4), FAR, np.int32)
        self._steps = bordered[2:-2, 2:-2]
        np.copyto(self._steps, finder.distance, where=finder.distance <= within)
        self._flat, self._stride = bordered.ravel().data, height + 4
        self._left, self._top, self._right, self._bottom = (
            window[0].start - 1,
            window[1].start - 1,
            window[0].stop,
            window[1].stop,
        )
        self._zero = (1 - self._left) * self._stride + 1 - self._top
        self._around = [(x * self._stride + y, x, y) for x, y in DIRECTIONS]

    def __getitem__(self, at: Point) -> int:
        x, y = at
        near = self._left <= x <= self._right and self._top <= y <= self._bottom
        return self._flat[self._zero + x * self._stride + y] if near else FAR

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
        x, y = start
        if not (self._left <= x <= self._right and self._top <= y <= self._bottom):
            return None
        flat, middle, off_x, off_y = self._flat, self._zero + x * self._stride + y, x - aim[0], y - aim[1]
        here = FAR if flat[middle] == FAR else flat[middle] + level
        nearer = [
            (steps, (off_x + across) ** 2 + (off_y + down) ** 2, across, down)
            for offset, across, down in self._around
            if (steps := flat[middle + offset]) < here
        ]
        nearer.sort()
        for _, _, across, down in nearer:
            if allowed(at := Point(x + across, y + down)) and is_step(self._terrain, start, at):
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
