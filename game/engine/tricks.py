"""The minds of monsters that want something other than blood, or will not fight just anywhere."""

from game.engine import packs
from game.engine.creatures import name_of, party
from game.engine.prowl import Prowler
from game.engine.world import World
from game.model.components import Torch
from game.model.events import Told
from game.model.items import TORCH
from game.model.level import NO_ROOM

THEFT_SHARE = 4
"""A thief takes one part in this many of the purse."""
GETAWAY_MOVES = 4


def douse(world: World, cause: str) -> bool:
    """In a fight the next torch is not lit until the player says so."""
    lit = [torch for torch in packs.supplies(world, TORCH) if world.get(torch, Torch).lit]
    if lit:
        world.delete(lit[0])
        world.delve.doused, world.delve.torch_at = bool(world.delve.fight), None
        world.emit(Told(f"{cause} puts out the torch, and it is ruined!", "bad", answer=True))
    return bool(lit)


def douser(me: Prowler) -> None:
    """Once, and then it fights."""
    world, bearer = me.world, party(me.world)[0]
    if me.mind.trick_spent or not (world.delve.torch_at and world.delve.fight and bearer in me.hunt.prey):
        me.hunt_down()
        return
    me.walk(me.plan_approach(bearer, reach=2))
    if me.budget.action and me.at.distance(me.hunt.prey[bearer]) <= 2:
        me.mind.trick_spent = me.mind.given_away = douse(world, name_of(world, me.id))
    else:
        me.attack()


def thief(me: Prowler) -> None:
    world, purse = me.world, me.world.delve.coins
    if me.mind.stolen:
        _get_away(me)
    elif not (purse and world.delve.fight):
        me.hunt_down()
    else:
        me.walk(me.plan_approach())
        if me.budget.action and any(me.at.distance(at) <= 1 for at in me.hunt.prey.values()):
            me.mind.stolen, me.mind.countdown, me.mind.given_away = max(1, purse // THEFT_SHARE), GETAWAY_MOVES, True
            world.delve.coins -= me.mind.stolen
            world.emit(
                Told(
                    f"{name_of(world, me.id)} snatches {me.mind.stolen} gp! Stop it within {GETAWAY_MOVES} rounds.",
                    "bad",
                    answer=True,
                )
            )


def _get_away(me: Prowler) -> None:
    me.mind.countdown -= 1
    if me.mind.countdown > 0:
        me.back_off(2)
    else:
        me.world.emit(Told(f"{name_of(me.world, me.id)} is gone, with your {me.mind.stolen} gp.", "bad"))
        me.mind.gone = True


def pack_hunter(me: Prowler) -> None:
    """It keeps to rooms, and waits out of a spear's reach for whoever stands in the doorway."""
    rooms = me.world.floor.room_map
    in_the_open = [hero for hero in me.nearest_heroes() if rooms[me.hunt.prey[hero]] != NO_ROOM]
    if in_the_open and me.attack(in_the_open):
        return
    route = me.plan_approach(in_the_open[0]) if in_the_open else []
    if in_the_open and all(rooms[at] != NO_ROOM for at in route):
        me.walk(route)
        me.attack()
    elif me.steps_to_party > 2 or not me.back_off(2, indoors=True):
        me.attack()
