"""Walking distances, by tcod."""

from collections.abc import Container, Iterable

import numpy as np
import tcod.path

from game.model.geometry import CARDINALS, DIAGONALS, DIRECTIONS, Mask, Point, Window, around, corner, points
from game.model.terrain import Terrain, open_ground

FAR = 1_000_000


class Distances:
    """Steps from the nearest of some roots. One of these serves everyone who is heading there."""

    def __init__(
        self, terrain: Terrain, passable: Mask, roots: Iterable[Point], within: int = FAR, area: Window | None = None
    ) -> None:
        """`area` holds all that is passable, where that is a small part of the map."""
        roots = list(roots)
        window = area or around(terrain.shape, roots, within)
        self._shape, self._origin = terrain.shape, corner(window)
        cost = passable[window].astype(np.int8)
        # A wide border, and flat indices, let `descent` look around with no checks.
        width, height = cost.shape
        steps, unwalled = np.full((width + 4, height + 4), FAR, np.int32), np.zeros((width + 4, height + 4), np.int8)
        self._steps, unwalled[2:-2, 2:-2] = steps[2:-2, 2:-2], open_ground(terrain[window])
        graph = tcod.path.CustomGraph(cost.shape)
        for step in CARDINALS:
            graph.add_edge(step, cost=cost)
        for x, y in DIAGONALS:
            no_corner = unwalled[2 + x : 2 + x + width, 2:-2] & unwalled[2:-2, 2 + y : 2 + y + height]
            graph.add_edge((x, y), cost=cost, condition=no_corner)
        finder = tcod.path.Pathfinder(graph)
        for root in roots:
            finder.add_root(root.minus(self._origin))
        finder.resolve()
        np.copyto(self._steps, finder.distance, where=finder.distance <= within)
        self._flat, self._unwalled, self._stride = steps.ravel().data, unwalled.ravel().data, height + 4
        self._left, self._right = window[0].start - 1, window[0].stop
        self._top, self._bottom = window[1].start - 1, window[1].stop
        self._zero = (1 - self._left) * self._stride + 1 - self._top
        self._around = [(x * self._stride + y, x, y, x * x + y * y) for x, y in DIRECTIONS]

    def __getitem__(self, at: Point) -> int:
        x, y = at
        near = self._left <= x <= self._right and self._top <= y <= self._bottom
        return self._flat[self._zero + x * self._stride + y] if near else FAR

    @property
    def reached(self) -> Mask:
        """Over the whole map."""
        mask, (x, y), (width, height) = np.zeros(self._shape, dtype=bool), self._origin, self._steps.shape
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

    def descent(self, start: Point, aim: Point, most: int = FAR, crowd: Container[tuple[int, int]] = ()) -> list[Point]:
        """Steps towards a root, as straight at `aim` as may be. Any but the last may be a sidestep, round the crowd."""
        x, y = start
        if not (self._left <= x <= self._right and self._top <= y <= self._bottom):
            return []
        flat, unwalled, here = self._flat, self._unwalled, self._zero + x * self._stride + y
        route: list[Point] = []
        trodden = {here}
        while most > 0:
            most, limit, pull_x, pull_y = most - 1, flat[here], 2 * (x - aim[0]), 2 * (y - aim[1])
            if crowd and most and limit < FAR:
                limit += 1
            choices = []
            for offset, across, down, length in self._around:
                if (steps := flat[there := here + offset]) < limit:
                    # The second term is how much the squared distance to `aim` would grow.
                    choices.append((steps, pull_x * across + pull_y * down + length, across, down, there))
            choices.sort()
            for _, _, across, down, there in choices:
                if (
                    unwalled[here + down]
                    and unwalled[there - down]
                    and there not in trodden
                    and (x + across, y + down) not in crowd
                ):
                    break
            else:
                break
            x, y, here = x + across, y + down, there
            trodden.add(here)
            route.append(Point(x, y))
        return route

    def route_to(self, goal: Point, start: Point) -> list[Point]:
        """The way out from the root `start` to a tile. Empty when there is none."""
        return [goal, *self.descent(goal, start)][-2::-1] if self[goal] < FAR else []


def flooded(ground: Mask, start: Point) -> Mask:
    """What joins a tile side by side, with no diagonal step."""
    distance = tcod.path.maxarray(ground.shape)
    distance[start] = 0
    tcod.path.dijkstra2d(distance, ground.astype(np.int8), cardinal=1, diagonal=0, out=distance)
    return np.asarray(distance < np.iinfo(distance.dtype).max)
