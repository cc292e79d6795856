"""Charges the party for what takes ten minutes. The processors in systems/turns.py then run each turn that is owed."""

from game.engine.core.refusal import Refused
from game.engine.core.world import World

MONSTER_MOVES_PER_TURN = 30
"""Monsters come this far while the party stands at a long job."""


def require_peace(world: World, job: str) -> None:
    """Refuses a job during a fight. `job` completes the words "There is no time to"."""
    if world.fight:
        raise Refused(f"There is no time to {job} during a fight.")


def spend_turn(world: World) -> None:
    """Charges the turn that the rules' Explore and Interact actions take."""
    world.clock.turns_owed += 1
    world.clock.monster_moves += MONSTER_MOVES_PER_TURN
    world.clock.journey.paid = False
