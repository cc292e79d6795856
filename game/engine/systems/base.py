"""What the processors have in common."""

import esper

from game.engine.core.world import World


class System(esper.Processor):
    def process(self, world: World) -> None:
        if not (world.campaign.ending or world.campaign.town):
            self.run(world)

    def run(self, world: World) -> None:
        raise NotImplementedError
