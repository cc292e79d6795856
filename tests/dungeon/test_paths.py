from itertools import pairwise, product

import numpy as np
import pytest

from game.dungeon.paths import FAR, Distances
from game.model.geometry import Point
from game.model.terrain import Tile, is_step, open_ground

ROOT = Point(6, 5)


def rubble(seed):
    terrain = np.where(np.random.default_rng(seed).random((14, 11)) < 0.3, Tile.WALL, Tile.FLOOR).astype(np.uint8)
    terrain[ROOT] = Tile.FLOOR
    return terrain


def counted_out(terrain):
    steps, edge = {ROOT: 0}, [ROOT]
    for at in edge:
        for beside in at.neighbours():
            if beside not in steps and is_step(terrain, at, beside):
                steps[beside] = steps[at] + 1
                edge.append(beside)
    return steps


@pytest.mark.parametrize("seed", range(20))
def test_a_route_is_as_short_as_any_and_cuts_no_corner(seed):
    terrain = rubble(seed)
    distances, steps = Distances(terrain, open_ground(terrain), [ROOT]), counted_out(terrain)
    for at in map(Point._make, product(range(14), range(11))):
        route = distances.route_to(at, ROOT)
        assert (distances[at], len(route)) == (steps.get(at, FAR), steps.get(at, 0))
        assert all(is_step(terrain, *step) for step in pairwise((ROOT, *route)))
        assert route[-1:] in ([], [at])


def test_a_descent_sidesteps_a_crowd_but_not_with_its_last_step():
    terrain = np.full((7, 7), Tile.FLOOR, np.uint8)
    distances = Distances(terrain, open_ground(terrain), [goal := Point(0, 3)])
    start, crowd = Point(4, 3), {Point(3, 2), Point(3, 3), Point(3, 4)}
    assert distances.descent(start, goal, 1, crowd) == []
    assert distances.descent(start, goal, 2, crowd) == [Point(4, 2), Point(3, 1)]
