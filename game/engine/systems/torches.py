"""Burns the party's torch down, and lights the next."""

from game.engine.core.creatures import party_tiles
from game.engine.core.world import World
from game.engine.items import inventory
from game.engine.systems.base import System
from game.model.components import Torch
from game.model.events import TorchChanged
from game.model.items import TORCH


class Torches(System):
    def run(self, world: World) -> None:
        if world.turn_passing:
            _burn_down(world)
        carried = [world.get(item, Torch) for item in inventory.supplies(world, TORCH)]
        torch = min(carried, key=lambda torch: (not torch.lit, torch.turns_left), default=None)
        world.exploration.doused &= bool(world.fight)
        if torch and torch.lit != (world.exploration.wants_light and not world.exploration.doused):
            torch.lit = not torch.lit
            world.emit(TorchChanged("lit" if torch.lit else "put out", len(carried) - torch.lit))
        elif not torch and world.exploration.torch_at:
            world.emit(TorchChanged("none left", 0))
        world.exploration.torch_at = None
        if torch and torch.lit:
            torch.used_this_turn = True
            world.exploration.torch_at = party_tiles(world)[0]


def _burn_down(world: World) -> None:
    for item, torch in world.each(Torch):
        torch.turns_left -= torch.used_this_turn
        torch.used_this_turn = False
        if not torch.turns_left:
            world.delete(item)
