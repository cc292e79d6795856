"""Brings monsters to the hunt, and takes them out of the game."""

from game.dungeon.paths import FAR, Distances
from game.engine import conditions
from game.engine.creatures import who
from game.engine.ground import walkable
from game.engine.sight import is_noticed
from game.engine.state import PATIENCE
from game.engine.world import World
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
