"""Monsters and traps can put out the party's torch."""

from game.engine.core.world import World
from game.engine.items import inventory
from game.model.components import Torch
from game.model.events import Message
from game.model.items import TORCH


def douse(world: World, cause: str) -> bool:
    """Ruins the lit torch, and says whether there was one. In a fight the next is not lit until the player says so."""
    lit = [torch for torch in inventory.supplies(world, TORCH) if world.get(torch, Torch).lit]
    if not lit:
        return False
    world.delete(lit[0])
    world.exploration.doused = bool(world.fight)
    world.exploration.torch_at = None
    world.emit(Message(f"{cause} puts out the torch, and it is ruined!", "bad", answer=True))
    return True
