"""Brings monsters to the hunt, and takes them out of the game."""

from game.dungeon.paths import FAR, Distances
from game.engine.combat import conditions
from game.engine.core.creatures import who
from game.engine.core.state import PATIENCE
from game.engine.core.world import World
from game.engine.map.terrain import walkable
from game.engine.map.vision import is_noticed
from game.model.components import Mind
from game.model.events import Left
from game.model.geometry import Point

ALARM_RANGE = 16


def rouse(world: World, monster: int) -> None:
    mind = world.get(monster, Mind)
    if mind.mood != "fleeing":
        mind.mood, mind.patience = "hunting", PATIENCE


def raise_alarm(world: World, at: Point, reach: int = ALARM_RANGE) -> None:
    earshot = Distances(world.floor.terrain, walkable(world), [at], reach)
    for monster, mind in world.each(Mind):
        if mind.mood != "lurking" and (steps := earshot[world.where(monster)]) < FAR:
            rouse(world, monster)
            mind.patience += steps * (mind.mood == "hunting")


def send_away(world: World, monster: int, how: str = "slips away") -> None:
    if is_noticed(world, monster):
        world.emit(Left(who(world, monster), how))
    conditions.forget(world, monster)
    world.delete(monster)
