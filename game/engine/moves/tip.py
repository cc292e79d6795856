"""The hero knocks over a brazier, whose coals fan out beyond it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.map import surfaces
from game.engine.moves.attempt import Attempt
from game.engine.moves.flames import with_flames
from game.model.components import Prop, Seen
from game.model.geometry import Point
from game.model.moves import MovePlan

NO_USE = "No brazier is at hand."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    world = attempt.world
    for at in attempt.at.neighbours():
        for thing in world.on_tile(at, Prop):
            kind = surfaces.kind_of(world, thing)
            if kind.tips_into and world.has(thing, Seen):
                plan = replace(attempt.plan(at, f"tips the {kind.name} over"), topples=thing)
                yield with_flames(attempt, plan, [at, *_spill(attempt, at)])


def _spill(attempt: Attempt, brazier: Point) -> list[Point]:
    """The coals cover the patch whose near edge touches the brazier."""
    step = brazier.minus(attempt.at)
    middle = brazier
    for _ in range(attempt.kind.radius + 1):
        if not attempt.is_open(middle, middle.plus(step)):
            break
        middle = middle.plus(step)
    beyond = [at for at in attempt.patch(middle) if at != attempt.at]
    return [at for at in beyond if surfaces.can_lie(attempt.world, surfaces.FIRE, at)]
