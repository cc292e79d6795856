"""What sets each dungeon's layout apart: its doors, its passages, and what lies around them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from game.dungeon.solvable import reachable
from game.model.catalogue import Catalogue, Style
from game.model.geometry import CARDINALS, Point, around, grown, points
from game.model.level import Level, PropSpot
from game.model.terrain import Tile, open_ground


class Manner(NamedTuple):
    door_share: float
    all_wide: bool
    weather: Callable[[Random, Level, Catalogue], None]
    """Run last. It never takes away a way."""


def _margins(level: Level, catalogue: Catalogue, depth: int) -> list[Point]:
    """Rock beside the open passages, which can go without breaking into anything else."""
    passages = reachable(level, catalogue) & (level.terrain == Tile.CORRIDOR)
    kept = open_ground(level.terrain) & ~passages
    for spot in level.spots:
        kept[spot.at] = True
    near = passages
    for _ in range(depth):
        near = grown(near)
    return points(near & ~grown(kept) & (level.terrain == Tile.WALL))


def _leave(rng: Random, level: Level, catalogue: Catalogue) -> None:
    """Built halls stay as they were built."""


def _erode(rng: Random, level: Level, catalogue: Catalogue) -> None:
    terrain = level.terrain
    for at in _margins(level, catalogue, 1):
        if rng.random() < 0.55 and any(terrain[at.plus(way)] == Tile.CORRIDOR for way in CARDINALS):
            terrain[at] = Tile.CORRIDOR


def _flood(rng: Random, level: Level, catalogue: Catalogue) -> None:
    for at in _margins(level, catalogue, 1):
        level.terrain[at] = Tile.DEEP_WATER
    dry, low = (
        {spot.at for spot in level.spots} | {level.entrance, level.exit},
        points(np.isin(level.terrain, (Tile.FLOOR, Tile.CORRIDOR))),
    )
    springs = rng.sample(low, 16)
    for at in low:
        if at not in dry and min(map(at.distance_squared, springs)) <= 9:
            level.terrain[at] = Tile.WATER


def _melt(rng: Random, level: Level, catalogue: Catalogue) -> None:
    for at in _margins(level, catalogue, 1):
        level.terrain[at] = Tile.LAVA


def _undermine(rng: Random, level: Level, catalogue: Catalogue) -> None:
    for at in _margins(level, catalogue, 3):
        level.terrain[at] = Tile.CHASM


def light_lava(level: Level) -> None:
    unlit = level.terrain == Tile.LAVA
    for at in points(unlit):
        if unlit[at]:
            unlit[around(unlit.shape, [at], 3)] = False
            level.spots.append(PropSpot(at, "lava_glow"))


STYLES: dict[Style, Manner] = {
    "halls": Manner(0.7, False, _leave),
    "caves": Manner(0.1, False, _erode),
    "flooded": Manner(0.3, False, _flood),
    "foundry": Manner(0.8, True, _melt),
    "causeways": Manner(0.6, False, _undermine),
}
