"""The hero strikes at every foe in range."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.moves.attempt import Attempt
from game.model.moves import MovePlan

NO_USE = "No foe is at hand."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    foes = list(attempt.foes_in_range.values())
    if foes:
        plan = attempt.plan(attempt.at, f"sweeps at {attempt.names(foes)}", foes)
        tiles = tuple(at for at in attempt.ground_in_range() if at != attempt.at)
        yield replace(plan, tiles=tiles, blows=tuple(map(attempt.blow_at, foes)))
