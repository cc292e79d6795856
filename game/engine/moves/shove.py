"""The hero runs at a foe and drives it straight back, and it is hurt by whatever it slams into."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.combat import attacks
from game.engine.core.creatures import monster_kind
from game.engine.map.terrain import bears
from game.engine.moves import sliding
from game.engine.moves.attempt import Attempt
from game.engine.moves.footwork import from_each_side, runs
from game.model.components import WindingUp
from game.model.geometry import Point
from game.model.moves import MoveHarm, MovePlan

NO_USE = "No foe that can be shoved is a short run away."
OFF_BALANCE = "off_balance"


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    paths = {attempt.at: (), **runs(attempt)}
    for at, foe in attempt.foes.items():
        if not sliding.can_be_moved(attempt, foe):
            continue
        if plan := from_each_side(attempt, paths, at, partial(_shove, attempt, at, foe)):
            yield plan


def _shove(attempt: Attempt, at: Point, foe: int, origin: Point) -> MovePlan:
    step = origin.heading(at)
    way = [at.plus(Point(step.x * far, step.y * far)) for far in range(1, attempt.kind.distance + 1)]
    path = sliding.slide(attempt, foe, way, vacated=attempt.at)
    plan = attempt.plan(at, f"shoves {attempt.names([foe])}", [foe])
    if path:
        plan = sliding.with_landing(attempt, plan, foe, path)
        if path == way or sliding.stops_on(attempt, foe, path[-1]):
            return plan
    return _with_slam(attempt, plan, foe, way[len(path)])


def _with_slam(attempt: Attempt, plan: MovePlan, foe: int, blocked: Point) -> MovePlan:
    """A wall or furniture hurts the foe. Another foe is hurt too, and unbalanced. A friend only stops it."""
    world = attempt.world
    floor = world.floor
    harm = attacks.harm_by(world, attempt.hero, foe, attempt.kind.harm, piercing=False)
    if other := attempt.foes.get(blocked):
        words = f"{plan.words} into {attempt.names([other])}"
        plan = replace(plan, words=words, targets=(foe, other), harms=(MoveHarm(foe, harm), MoveHarm(other, harm)))
        if world.has(other, WindingUp) and attempt.can_unbalance(other):
            wary = (other, attempt.wariness(other))
            plan = replace(plan, breaks=(*plan.breaks, other), conditions=(*plan.conditions, wary))
        return plan
    end = plan.displacements.get(foe, world.where(foe))
    if not floor.explored[blocked]:
        return plan
    if attempt.is_open(end, blocked):
        return plan if bears(world, blocked) else _at_the_brink(attempt, plan, foe)
    obstacle = "the furniture" if floor.solid[blocked] else "the wall"
    return replace(plan, words=f"{plan.words} into {obstacle}", harms=(MoveHarm(foe, harm),))


def _at_the_brink(attempt: Attempt, plan: MovePlan, foe: int) -> MovePlan:
    """A foe that keeps its footing at an edge is left open to blows. A flyer is not troubled."""
    if "flies" in monster_kind(attempt.world, foe).tags:
        return plan
    return replace(plan, words=f"{plan.words} to the brink", conditions=(*plan.conditions, (foe, OFF_BALANCE)))
