"""The hero puts a condition on one foe, with or without a blow."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.moves.attempt import Attempt
from game.model.moves import MovePlan

NO_USE = "No foe is in reach that it would work on."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    for at, foe in attempt.foes_in_range.items():
        if attempt.can_unbalance(foe):
            plan = attempt.plan(at, f"{attempt.kind.verb} {attempt.names([foe])}", [foe])
            yield replace(plan, blows=(attempt.blow_at(foe),)) if attempt.kind.strikes else plan
