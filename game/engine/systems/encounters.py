"""Runs the aims of fights, and meetings with wanderers."""

from game.engine.core.world import World
from game.engine.objectives import progress
from game.engine.systems.base import System
from game.engine.wanderers import meetings


class Objectives(System):
    """Judges each aim, while its slain or escaping foe is still on the map."""

    def run(self, world: World) -> None:
        progress.advance(world)


class Partings(System):
    """Ends a meeting that the party has walked away from or struck at, before any fight is begun."""

    def run(self, world: World) -> None:
        meetings.close_if_ignored(world)


class Meetings(System):
    """Opens a meeting, once all else has had its say."""

    def run(self, world: World) -> None:
        if not world.unsettled:
            meetings.open_next(world)
