"""The hero strikes the weakest foe in reach, and then steps away to the tile that was aimed at."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.core.creatures import health_left
from game.engine.moves.attempt import Attempt
from game.engine.moves.footwork import runs
from game.model.moves import MovePlan

NO_USE = "It needs a foe in reach, and room to step away."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    if not attempt.foes_in_range:
        return
    foe = min(attempt.foes_in_range.values(), key=lambda foe: health_left(attempt.world, foe))
    for end, path in runs(attempt).items():
        plan = attempt.plan(end, f"cuts at {attempt.names([foe])} and slips away", [foe])
        yield replace(plan, tiles=path, paths={attempt.hero: path}, blows=(attempt.blow_at(foe),))
