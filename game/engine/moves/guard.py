"""The hero takes the blows that are meant for a neighbour."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.moves.attempt import Attempt
from game.model.moves import MovePlan

NO_USE = "No friend is at hand to guard."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    for at, friend in attempt.friends.items():
        if attempt.reaches(at):
            plan = attempt.plan(at, f"guards {attempt.names([friend])}", [friend])
            yield replace(plan, guards=friend)
