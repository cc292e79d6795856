"""The hero covers a patch of ground with a surface, or with traps."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.exploration import traps
from game.engine.map import surfaces
from game.engine.moves.attempt import Attempt
from game.engine.moves.flames import with_flames
from game.model.geometry import Point
from game.model.moves import MovePlan

NO_USE = "There is no ground in range that would take it."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    for middle in attempt.ground_in_range():
        if plan := plan_at(attempt, middle):
            yield plan


def plan_at(attempt: Attempt, middle: Point) -> MovePlan | None:
    kind = attempt.kind
    tiles = [at for at in attempt.patch(middle) if _takes_it(attempt, at)]
    if not tiles:
        return None
    plan = attempt.plan(middle, kind.verb)
    fires = surfaces.lying(attempt.world, surfaces.FIRE)
    meets_fire = any(at.distance(fire) <= 1 for fire in fires if attempt.world.floor.visible[fire] for at in tiles)
    if kind.surface == surfaces.OIL and meets_fire:
        return with_flames(attempt, replace(plan, words=f"{plan.words}, which catches fire"), tiles)
    return replace(plan, tiles=tuple(tiles), surface=kind.surface, trap=kind.trap)


def _takes_it(attempt: Attempt, at: Point) -> bool:
    if attempt.kind.trap:
        return at not in attempt.occupied and not traps.no_place_for_one(attempt.world, at)
    return surfaces.can_lie(attempt.world, attempt.kind.surface, at)
