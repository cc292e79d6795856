"""Holds what the processors have in common."""

import esper

from game.engine.core.world import World


class System(esper.Processor):
    """A system is a processor that runs only while the party is in a dungeon."""

    def process(self, world: World) -> None:
        if not (world.campaign.ending or world.campaign.town):
            self.run(world)

    def run(self, world: World) -> None:
        raise NotImplementedError
