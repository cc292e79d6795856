"""Finds the short runs that a hero makes as part of a move."""

from collections.abc import Container, Mapping

from game.engine.ai import wind_ups
from game.engine.combat import attacks
from game.engine.core.creatures import granted
from game.engine.map import surfaces
from game.engine.moves.attempt import Attempt
from game.model.geometry import Point
from game.model.traits import Trait


def runs(attempt: Attempt) -> dict[Point, tuple[Point, ...]]:
    """Maps each free tile within the move's run to a shortest way there. It passes friends, but no foe."""
    if not granted(attempt.world, attempt.hero).keys().isdisjoint((Trait.HELD, Trait.SLOW)):
        return {}
    paths: dict[Point, tuple[Point, ...]] = {attempt.at: ()}
    front = [attempt.at]
    for _ in range(attempt.kind.run):
        reached = []
        for start in front:
            for at in start.neighbours():
                if at in paths or at in attempt.foes:
                    continue
                if attempt.is_open(start, at) and attempt.is_safe_footing(at):
                    paths[at] = (*paths[start], at)
                    reached.append(at)
        front = reached
    return {end: path for end, path in paths.items() if end not in attempt.occupied}


def run_up(attempt: Attempt, paths: Mapping[Point, tuple[Point, ...]], at: Point) -> tuple[Point, ...] | None:
    """Picks, from the hero's runs, a safe, short and straight one that brings a tile within the move's range."""
    clear = attempt.world.floor.clear
    ends = [end for end in paths if attacks.reaches(clear, attempt.range, end, at)]
    if not ends:
        return None

    def awkwardness(end: Point) -> tuple[bool, int, int]:
        return is_dangerous(attempt, end), len(paths[end]), end.distance_squared(at)

    return paths[min(ends, key=awkwardness)]


def is_dangerous(attempt: Attempt, at: Point, but_for: Container[int] = ()) -> bool:
    """Says whether a tile is on fire, or is marked by a foe in sight other than these."""
    world = attempt.world
    if at in surfaces.lying(world, surfaces.FIRE):
        return True
    return any(at in wind_ups.marked_ground(world, foe) for foe in attempt.foes.values() if foe not in but_for)
