"""What costs a ten-minute turn. The processors in systems/turns.py then run each turn that is owed."""

from game.engine.core.refusal import Refused
from game.engine.core.world import World

MONSTER_MOVES_PER_TURN = 30
"""How far monsters come while the party stands at a long job."""


def require_peace(world: World, job: str) -> None:
    if world.fight:
        raise Refused(f"There is no time to {job} during a fight.")


def spend_turn(world: World) -> None:
    """For Explore and Interact."""
    world.clock.turns_owed += 1
    world.clock.monster_moves += MONSTER_MOVES_PER_TURN
    world.clock.journey.paid = False
