"""Tells a behaviour whether the party has won the aim that its monster brought."""

from game.engine.core.world import World
from game.model.components import Objective


def is_foiled(world: World, monster: int) -> bool:
    return any(objective.foe == monster and objective.state == "won" for _, objective in world.each(Objective))
