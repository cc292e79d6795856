"""The hero runs a few steps at a foe, and strikes as part of the run."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.moves.attempt import Attempt
from game.engine.moves.footwork import run_up, runs
from game.model.moves import MovePlan

NO_USE = "No foe is a short run away."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    paths = runs(attempt)
    for at, foe in attempt.foes.items():
        if not attempt.reaches(at) and (path := run_up(attempt, paths, at)):
            plan = attempt.plan(at, f"lunges at {attempt.names([foe])}", [foe])
            yield replace(plan, tiles=(*path, at), paths={attempt.hero: path}, blows=(attempt.blow_at(foe),))
