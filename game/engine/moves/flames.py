"""Adds fire to a plan."""

from msgspec.structs import replace

from game.engine.combat import conditions
from game.engine.map import surfaces
from game.engine.moves.attempt import Attempt
from game.model.geometry import Point
from game.model.moves import MovePlan


def with_flames(attempt: Attempt, plan: MovePlan, flames: list[Point]) -> MovePlan:
    """Sets fire to these tiles, to the known oil that catches from them, and to whoever stands on either."""
    world = attempt.world
    tiles = sorted({*flames, *surfaces.flash(world, flames, known_only=True)})
    standing = [attempt.occupied[at] for at in tiles if at in attempt.occupied]
    caught = [creature for creature in standing if not conditions.is_immune(world, creature, surfaces.BURNING)]
    alight = [(creature, surfaces.BURNING) for creature in caught]
    given = (*plan.conditions, *alight)
    return replace(plan, tiles=tuple(tiles), targets=tuple(caught), surface=surfaces.FIRE, conditions=given)
