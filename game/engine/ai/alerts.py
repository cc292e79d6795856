"""Brings monsters to the hunt, and takes them out of the game."""

from game.dungeon.paths import FAR, Distances
from game.engine.combat import conditions
from game.engine.core.creatures import who
from game.engine.core.state import PATIENCE
from game.engine.core.world import World
from game.engine.map.terrain import walkable
from game.engine.map.vision import is_noticed
from game.model.components import Mind
from game.model.events import Left, Stir, Stirred
from game.model.geometry import Point

FOOTSTEPS_RANGE = 2
BATTLE_NOISE_RANGE = 6
ALARM_RANGE = 16


def rouse(world: World, monster: int) -> None:
    """Sets a monster hunting with all its patience, unless it is fleeing."""
    mind = world.get(monster, Mind)
    if mind.mood != "fleeing":
        mind.mood = "hunting"
        mind.patience = PATIENCE


def show(world: World, monster: int, how: Stir) -> None:
    """Tells the party how a monster stirs, if they can see it."""
    if is_noticed(world, monster):
        world.emit(Stirred(who(world, monster), how))


def raise_alarm(world: World, at: Point, reach: int = ALARM_RANGE) -> None:
    """Rouses all but lurkers within so many steps, and gives each the patience to come all the way."""
    earshot = Distances(world.floor.terrain, walkable(world), [at], reach)
    for monster, mind in world.each(Mind):
        steps = earshot[world.where(monster)]
        if mind.mood == "lurking" or steps >= FAR:
            continue
        rouse(world, monster)
        if mind.mood == "hunting":
            mind.patience += steps


def send_away(world: World, monster: int, how: str = "slips away") -> None:
    """Removes a monster that is not slain. If the party sees it go, the log says `how`."""
    if is_noticed(world, monster):
        world.emit(Left(who(world, monster), how))
    conditions.forget(world, monster)
    world.delete(monster)
    world.exploration.in_sight = [other for other in world.exploration.in_sight if other != monster]
