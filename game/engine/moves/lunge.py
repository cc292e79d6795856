"""The hero runs a few steps at a foe, and strikes as part of the run."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.moves.attempt import Attempt
from game.engine.moves.footwork import from_each_side, runs
from game.model.geometry import Point
from game.model.moves import MovePlan

NO_USE = "No foe is a short run away."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    paths = runs(attempt)
    for at, foe in attempt.foes.items():
        if attempt.reaches(at):
            continue
        if plan := from_each_side(attempt, paths, at, partial(_lunge, attempt, at, foe)):
            yield plan


def _lunge(attempt: Attempt, at: Point, foe: int, _origin: Point) -> MovePlan:
    plan = attempt.plan(at, f"lunges at {attempt.names([foe])}", [foe])
    return replace(plan, blows=(attempt.blow_at(foe),))
