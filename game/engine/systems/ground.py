"""Lays what wind-ups leave, lights oil, spreads fire, and clears it all away when the fight is over."""

from game.engine.core.creatures import party_tiles
from game.engine.core.world import World
from game.engine.map import surfaces
from game.engine.systems.base import System
from game.model.components import Fades
from game.model.events import Message
from game.model.geometry import Point


class Ground(System):
    """What a spell or a wind-up does to the ground waits for this, so that it alters no toll of the same go."""

    def run(self, world: World) -> None:
        spills = world.spills
        sparks = world.sparks
        world.spills = []
        world.sparks = []
        for key, tiles in spills:
            surfaces.cover(world, key, tiles)
        if sparks:
            _light(world, _catching_from(world, sparks), "The oil catches fire!")
        if not (world.fight or world.clock.blow_struck):
            for thing, _ in world.each(Fades):
                surfaces.clear_away(world, thing)


def _catching_from(world: World, sparks: list[Point]) -> list[Point]:
    """The oil under a hero catches only as the next round begins, so that they see the fire before it hurts."""
    heroes = party_tiles(world)
    return [at for at in surfaces.flash(world, sparks) if at not in heroes]


def _light(world: World, tiles: list[Point], words: str) -> None:
    surfaces.cover(world, surfaces.FIRE, tiles)
    if any(world.floor.visible[at] for at in tiles):
        world.emit(Message(words, "warning"))


def pass_round(world: World) -> None:
    """As the heroes' go begins, fire runs on through oil, and what has had its time dies away."""
    catching = surfaces.flash(world, surfaces.lying(world, surfaces.FIRE))
    for thing, fades in world.each(Fades):
        if fades.rounds_left == 1:
            surfaces.clear_away(world, thing)
        elif fades.rounds_left:
            world.amend(thing, Fades, rounds_left=fades.rounds_left - 1)
    _light(world, catching, "The fire spreads.")
