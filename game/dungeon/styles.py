"""Sets each dungeon's layout apart, by its doors, its passages, and what lies around them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from game.dungeon.solvable import reachable
from game.model.catalogue import Catalogue
from game.model.fights import Style
from game.model.geometry import CARDINALS, Point, around, grown, points
from game.model.level import Level, PropSpot
from game.model.terrain import Tile, open_ground

ERODED_SHARE = 0.55
SPRINGS_PER_FLOOR = 16
SPRING_RADIUS = 3
CHASM_WIDTH = 3
GLOW_RADIUS = 3
"""One glow lights all the lava within this many tiles."""


class BuildingStyle(NamedTuple):
    """Holds what the generator does for one `style` of theme."""

    door_share: float
    """This share of the narrow corridors' mouths have a door."""
    all_wide: bool
    """Every corridor that needs no door is two tiles wide."""
    weather: Callable[[Random, Level, Catalogue], None]
    """This runs last, and never takes away a way."""


def _margins(level: Level, catalogue: Catalogue, depth: int) -> list[Point]:
    """Returns the rock within `depth` of the open passages that can go without breaking into anything else."""
    passages = reachable(level, catalogue) & (level.terrain == Tile.CORRIDOR)
    keeps_its_walls = open_ground(level.terrain) & ~passages
    for spot in level.spots:
        keeps_its_walls[spot.at] = True
    near_passages = passages
    for _ in range(depth):
        near_passages = grown(near_passages)
    rock = level.terrain == Tile.WALL
    return points(rock & near_passages & ~grown(keeps_its_walls))


def _leave_as_built(rng: Random, level: Level, catalogue: Catalogue) -> None:
    """Changes nothing."""


def _erode(rng: Random, level: Level, catalogue: Catalogue) -> None:
    """Makes the passages ragged."""
    terrain = level.terrain
    for at in _margins(level, catalogue, depth=1):
        crumbles = rng.random() < ERODED_SHARE
        if crumbles and any(terrain[at.plus(step)] == Tile.CORRIDOR for step in CARDINALS):
            terrain[at] = Tile.CORRIDOR


def _flood(rng: Random, level: Level, catalogue: Catalogue) -> None:
    """Lines the passages with deep water, and spreads shallow pools over the bare floor."""
    for at in _margins(level, catalogue, depth=1):
        level.terrain[at] = Tile.DEEP_WATER
    stays_dry = {level.entrance, level.exit, *(spot.at for spot in level.spots)}
    ground = points(np.isin(level.terrain, (Tile.FLOOR, Tile.CORRIDOR)))
    springs = rng.sample(ground, SPRINGS_PER_FLOOR)
    for at in ground:
        is_near_a_spring = any(at.distance_squared(spring) <= SPRING_RADIUS**2 for spring in springs)
        if is_near_a_spring and at not in stays_dry:
            level.terrain[at] = Tile.WATER


def _melt(rng: Random, level: Level, catalogue: Catalogue) -> None:
    """Lines the passages with lava."""
    for at in _margins(level, catalogue, depth=1):
        level.terrain[at] = Tile.LAVA


def _undermine(rng: Random, level: Level, catalogue: Catalogue) -> None:
    """Turns the passages into bridges over a chasm."""
    for at in _margins(level, catalogue, depth=CHASM_WIDTH):
        level.terrain[at] = Tile.CHASM


def light_lava(level: Level) -> None:
    """Adds glows to a level until all of its lava is near one."""
    unlit = level.terrain == Tile.LAVA
    for at in points(unlit):
        if unlit[at]:
            unlit[around(unlit.shape, [at], GLOW_RADIUS)] = False
            level.spots.append(PropSpot(at, "lava_glow"))


STYLES: dict[Style, BuildingStyle] = {
    "halls": BuildingStyle(door_share=0.7, all_wide=False, weather=_leave_as_built),
    "caves": BuildingStyle(door_share=0.1, all_wide=False, weather=_erode),
    "flooded": BuildingStyle(door_share=0.3, all_wide=False, weather=_flood),
    "foundry": BuildingStyle(door_share=0.8, all_wide=True, weather=_melt),
    "causeways": BuildingStyle(door_share=0.6, all_wide=False, weather=_undermine),
}
