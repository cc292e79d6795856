"""Ends what has run its time: conditions, walls of ice, and the chance to save the fallen."""

from game.engine import conditions
from game.engine.creatures import name_of, party, party_traits, worn
from game.engine.ground import bears, refresh_tile
from game.engine.shifting import displace, free_tile_near
from game.engine.systems.base import System
from game.engine.world import World
from game.model.components import Condition, Fallen, Hero, Hunger, Melts, Scores
from game.model.events import Told


class Lapses(System):
    def run(self, world: World) -> None:
        delve = world.delve
        at_peace = not (delve.fight or delve.blow_struck)
        for entity, condition in world.each(Condition):
            timed_out = condition.ends_at_turn is not None and condition.ends_at_turn <= delve.turn
            outlived_fight = at_peace and condition.rounds_left and world.has(condition.on, Hero)
            taken_off = condition.while_worn and condition.while_worn not in worn(world, condition.on)
            if world.has(entity, Condition) and (timed_out or outlived_fight or taken_off):
                conditions.lift(world, entity)
        melted = [(ice, world.where(ice)) for ice, melts in world.each(Melts) if melts.at_turn <= delve.turn]
        for ice, at in melted:
            world.delete(ice)
            refresh_tile(world, at)
        if melted:
            world.emit(Told("The wall of ice melts.", "quiet"))
        for body, fallen in world.each(Fallen):
            if fallen.until_turn is None and at_peace:
                fallen.until_turn = delve.turn + delve.turns_owed
            elif fallen.until_turn is not None and (fallen.until_turn < delve.turn or delve.fight):
                world.remove(body, Fallen, Scores, Hunger)


class Footing(System):
    """When the magic that bore them ends, heroes get to the nearest ground."""

    def run(self, world: World) -> None:
        for hero in party(world):
            if not bears(world, world.where(hero), party_traits(world)):
                world.emit(Told(f"{name_of(world, hero)} scrambles to firm ground.", "warning"))
                displace(world, hero, free_tile_near(world, world.where(hero)))
