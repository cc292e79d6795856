"""The hero puts a condition on every foe in a patch of ground."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.moves.attempt import Attempt
from game.model.moves import MovePlan

NO_USE = "No foe is in range that it would hold."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    catchable = {at: foe for at, foe in attempt.foes.items() if attempt.can_unbalance(foe)}
    for middle in attempt.ground_in_range():
        if all(middle.distance(at) > attempt.kind.radius for at in catchable):
            continue
        tiles = attempt.patch(middle)
        if caught := [catchable[at] for at in tiles if at in catchable]:
            yield replace(attempt.plan(middle, f"nets {attempt.names(caught)}", caught), tiles=tuple(tiles))
