"""What the processors have in common."""

import esper

from game.engine.world import World


class System(esper.Processor):
    def process(self, world: World) -> None:
        if not (world.delve.ending or world.delve.town):
            self.run(world)

    def run(self, world: World) -> None:
        raise NotImplementedError
