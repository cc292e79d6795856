"""The hero drives a foe straight back, and it is hurt by whatever it slams into."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.combat import attacks
from game.engine.moves import sliding
from game.engine.moves.attempt import Attempt
from game.model.components import WindingUp
from game.model.geometry import Point
from game.model.moves import MoveHarm, MovePlan

NO_USE = "No foe is at hand that can be shoved."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    for at, foe in attempt.foes_in_range.items():
        if sliding.can_be_moved(attempt, foe):
            yield _shove(attempt, at, foe)


def _shove(attempt: Attempt, at: Point, foe: int) -> MovePlan:
    step = attempt.at.heading(at)
    way = [at.plus(Point(step.x * far, step.y * far)) for far in range(1, attempt.kind.distance + 1)]
    path = sliding.slide(attempt, foe, way)
    plan = attempt.plan(at, f"shoves {attempt.names([foe])}", [foe])
    if path:
        plan = sliding.with_landing(attempt, plan, foe, path)
        if path == way or sliding.stops_on(attempt, foe, path[-1]):
            return plan
    return _with_slam(attempt, plan, foe, way[len(path)])


def _with_slam(attempt: Attempt, plan: MovePlan, foe: int, blocked: Point) -> MovePlan:
    """A wall or furniture hurts the foe. Another foe is hurt too, and unbalanced. A friend or an edge only stops it."""
    world = attempt.world
    floor = world.floor
    harm = attacks.harm_by(world, attempt.hero, foe, attempt.kind.harm, piercing=True)
    if other := attempt.foes.get(blocked):
        words = f"{plan.words} into {attempt.names([other])}"
        plan = replace(plan, words=words, targets=(foe, other), harms=(MoveHarm(foe, harm), MoveHarm(other, harm)))
        if world.has(other, WindingUp) and attempt.can_unbalance(other):
            wary = (other, attempt.wariness(other))
            plan = replace(plan, breaks=(*plan.breaks, other), conditions=(*plan.conditions, wary))
        return plan
    end = plan.displacements.get(foe, world.where(foe))
    if not floor.explored[blocked] or attempt.is_open(end, blocked):
        return plan
    obstacle = "the furniture" if floor.solid[blocked] else "the wall"
    return replace(plan, words=f"{plan.words} into {obstacle}", harms=(MoveHarm(foe, harm),))
