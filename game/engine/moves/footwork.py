"""Finds the short runs that a hero makes as part of a move."""

from collections.abc import Callable, Container, Mapping
from functools import partial

from msgspec.structs import replace

from game.engine.ai import wind_ups
from game.engine.combat import attacks
from game.engine.core.creatures import granted
from game.engine.map import surfaces
from game.engine.moves.attempt import Attempt
from game.model.geometry import Point
from game.model.moves import MovePlan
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


def from_each_side(
    attempt: Attempt, paths: Mapping[Point, tuple[Point, ...]], at: Point, plan_from: Callable[[Point], MovePlan]
) -> MovePlan | None:
    """Plans a move from each tile that these runs reach and that has a foe in range. Returns the plainest.

    The others are its `sides`.
    """
    clear = attempt.world.floor.clear
    plans = {}
    for end, path in paths.items():
        if attacks.reaches(clear, attempt.range, end, at):
            plans[end] = _after_run(attempt, path, plan_from(end))
    if not plans:
        return None
    plainest = max(plans.values(), key=partial(_merit, attempt))
    sides = [replace(plan, command=replace(plan.command, side=end)) for end, plan in plans.items()]
    return replace(plainest, sides=tuple(sides))


def _after_run(attempt: Attempt, path: tuple[Point, ...], plan: MovePlan) -> MovePlan:
    if not path:
        return plan
    return replace(plan, tiles=(*path, *plan.tiles), paths={attempt.hero: path, **plan.paths})


def _merit(attempt: Attempt, plan: MovePlan) -> tuple[int, ...]:
    """Puts a safe place for the hero first, then a foe's fall, and then a short run and a straight line."""
    run = plan.paths.get(attempt.hero, ())
    origin = run[-1] if run else attempt.at
    is_safe = not _is_dangerous(attempt, origin, but_for=plan.breaks)
    slant = origin.distance_squared(plan.command.at)
    return is_safe, len(plan.falls), -len(run), -slant


def _is_dangerous(attempt: Attempt, at: Point, but_for: Container[int] = ()) -> bool:
    """Says whether a tile is on fire, or is marked by a foe in sight other than these."""
    world = attempt.world
    if at in surfaces.lying(world, surfaces.FIRE):
        return True
    return any(at in wind_ups.marked_ground(world, foe) for foe in attempt.foes.values() if foe not in but_for)
