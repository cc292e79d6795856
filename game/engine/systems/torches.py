"""Burns the party's torch down, and lights the next."""

from game.engine.core.creatures import party_tiles
from game.engine.core.world import World
from game.engine.items import inventory
from game.engine.systems.base import System
from game.model.components import Torch
from game.model.events import TorchChanged
from game.model.items import TORCH


class Torches(System):
    """Keeps one torch lit, for as long as the party wants light and has a torch."""

    def run(self, world: World) -> None:
        exploration = world.exploration
        if world.turn_passing:
            _burn_down(world)
        if not world.fight:
            exploration.doused = False
        carried = [world.get(item, Torch) for item in inventory.supplies(world, TORCH)]
        if carried:
            _tend_torch(world, carried)
        elif exploration.torch_at:
            world.emit(TorchChanged("none left", 0))
            exploration.torch_at = None


def _burn_down(world: World) -> None:
    for item, torch in world.each(Torch):
        if torch.used_this_turn:
            torch.turns_left -= 1
            torch.used_this_turn = False
        if not torch.turns_left:
            world.delete(item)


def _tend_torch(world: World, carried: list[Torch]) -> None:
    """Lights or puts out the torch in use, which is the lit one or else the shortest."""
    exploration = world.exploration
    torch = min(carried, key=lambda torch: (not torch.lit, torch.turns_left))
    should_burn = exploration.wants_light and not exploration.doused
    if should_burn and not torch.lit:
        torch.lit = True
        world.emit(TorchChanged("lit", len(carried) - 1))
    elif torch.lit and not should_burn:
        torch.lit = False
        world.emit(TorchChanged("put out", len(carried)))
    if torch.lit:
        torch.used_this_turn = True
        exploration.torch_at = party_tiles(world)[0]
    else:
        exploration.torch_at = None
