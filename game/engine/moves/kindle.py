"""The hero tosses a spark from the party's torch into oil."""

from collections.abc import Iterator

from game.engine.map import surfaces
from game.engine.moves.attempt import Attempt
from game.engine.moves.flames import with_flames
from game.model.components import Seen
from game.model.moves import MovePlan

NO_USE = "No oil is in range."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    world = attempt.world
    if not world.exploration.torch_at:
        return
    for at, oil in surfaces.lying(world, surfaces.OIL).items():
        if world.has(oil, Seen) and attempt.reaches(at):
            yield with_flames(attempt, attempt.plan(at, "sets the oil alight"), [at])
