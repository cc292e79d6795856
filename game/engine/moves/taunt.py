"""The foes in range turn on the hero."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.moves.attempt import Attempt
from game.model.components import Mind
from game.model.moves import MovePlan

NO_USE = "No foe is near enough to taunt."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    foes = [foe for foe in attempt.foes_in_range.values() if attempt.world.get(foe, Mind).mood == "hunting"]
    if foes:
        plan = attempt.plan(attempt.at, f"taunts {attempt.names(foes)}", foes)
        yield replace(plan, tiles=tuple(map(attempt.world.where, foes)), taunts=tuple(foes))
