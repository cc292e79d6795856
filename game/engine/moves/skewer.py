"""The hero strikes at every foe along a short line, and so reaches past a screen."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.combat.aiming import covered
from game.engine.moves.attempt import Attempt
from game.model.aim import Aim
from game.model.moves import MovePlan

NO_USE = "No foe is in line."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    floor = attempt.world.floor
    for at in attempt.foes_in_range:
        line = covered(Aim("line", attempt.range), floor.airy, attempt.at, at)
        tiles = [tile for tile in line if floor.explored[tile]]
        if foes := [attempt.foes[tile] for tile in tiles if tile in attempt.foes]:
            plan = attempt.plan(at, f"thrusts through {attempt.names(foes)}", foes)
            yield replace(plan, tiles=tuple(tiles), blows=tuple(map(attempt.blow_at, foes)))
