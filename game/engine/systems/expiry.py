"""Ends what has run its time: conditions, walls of ice, and the chance to save the fallen."""

from game.engine.combat import conditions
from game.engine.core.creatures import name_of, party, party_traits, worn
from game.engine.core.world import World
from game.engine.exploration.forced_movement import displace, free_tile_near
from game.engine.map.terrain import bears, refresh_tile
from game.engine.systems.base import System
from game.model.components import Condition, Fallen, Hero, Hunger, Melts, Scores
from game.model.events import Message


class Expiry(System):
    def run(self, world: World) -> None:
        at_peace = not (world.fight or world.clock.blow_struck)
        _end_conditions(world, at_peace=at_peace)
        _melt_ice(world)
        _give_up_the_fallen(world, at_peace=at_peace)


def _end_conditions(world: World, *, at_peace: bool) -> None:
    for entity, condition in world.each(Condition):
        timed_out = condition.ends_at_turn is not None and condition.ends_at_turn <= world.clock.turn
        outlived_fight = at_peace and condition.rounds_left is not None and world.has(condition.on, Hero)
        taken_off = condition.while_worn and condition.while_worn not in worn(world, condition.on)
        if world.has(entity, Condition) and (timed_out or outlived_fight or taken_off):
            conditions.lift(world, entity)


def _melt_ice(world: World) -> None:
    melted = [ice for ice, melts in world.each(Melts) if melts.at_turn <= world.clock.turn]
    for ice in melted:
        at = world.where(ice)
        world.delete(ice)
        refresh_tile(world, at)
    if melted:
        world.emit(Message("The wall of ice melts.", "quiet"))


def _give_up_the_fallen(world: World, *, at_peace: bool) -> None:
    """A fallen hero can be stabilised only straight after the fight."""
    for body, fallen in world.each(Fallen):
        if fallen.until_turn is None:
            if at_peace:
                fallen.until_turn = world.clock.turn + world.clock.turns_owed
        elif fallen.until_turn < world.clock.turn or world.fight:
            world.remove(body, Fallen, Scores, Hunger)


class Footing(System):
    """Moves heroes to the nearest ground when the magic that bore them ends."""

    def run(self, world: World) -> None:
        for hero in party(world):
            at = world.where(hero)
            if not bears(world, at, party_traits(world)):
                world.emit(Message(f"{name_of(world, hero)} scrambles to firm ground.", "warning"))
                displace(world, hero, free_tile_near(world, at))
