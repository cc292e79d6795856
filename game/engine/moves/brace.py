"""The hero stops and strikes the first foe that comes into reach."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.moves.attempt import Attempt
from game.model.moves import MovePlan

NO_USE = "It needs a melee weapon in hand."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    plan = attempt.plan(attempt.at, f"braces the {attempt.arms.weapon.name}")
    yield replace(plan, tiles=tuple(attempt.ground_in_range()), braces=True)
