"""The hero runs a few steps at a foe, and strikes as part of the run."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.combat import attacks
from game.engine.moves.attempt import Attempt
from game.engine.moves.footwork import is_dangerous, runs
from game.model.moves import MovePlan

NO_USE = "No foe is a short run away."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    clear = attempt.world.floor.clear
    paths = runs(attempt)
    for at, foe in attempt.foes.items():
        if attempt.reaches(at):
            continue
        ends = [end for end in paths if attacks.reaches(clear, attempt.range, end, at)]
        if ends:
            end = min(ends, key=lambda end: (is_dangerous(attempt, end), len(paths[end]), end.distance_squared(at)))
            plan = attempt.plan(at, f"lunges at {attempt.names([foe])}", [foe])
            path = paths[end]
            yield replace(plan, tiles=(*path, at), paths={attempt.hero: path}, blows=(attempt.blow_at(foe),))
