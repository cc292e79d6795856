"""A group that guards a room holds it. It does not queue at the door, unless it is shot at from outside."""

from game.engine.ai.alerts import rouse
from game.engine.ai.movement import MonsterTurn
from game.engine.core.creatures import party_tiles
from game.engine.core.world import World
from game.model.components import Guard, Health, Mind
from game.model.intent import Deed, Intent

KEPT_DISTANCE = 4
"""A guard waits this many steps from a party that stays outside."""


def is_entered(world: World, room: int) -> bool:
    return any(world.floor.room_map[at] == room for at in party_tiles(world))


def group_of(world: World, monster: int) -> list[int]:
    """Returns the guards of the same room, the monster among them. One that guards nothing has no group."""
    own = world.find(monster, Guard)
    return [other for other, guard in world.each(Guard) if own and guard.room == own.room]


def watch(world: World) -> None:
    """Rouses each group whose room is entered, or one of whose members is roused already."""
    stirred = {
        guard.room
        for monster, guard in world.each(Guard)
        if guard.sallies or world.get(monster, Mind).mood == "hunting"
    }
    for monster, guard in world.each(Guard):
        mind = world.get(monster, Mind)
        entered = is_entered(world, guard.room)
        if mind.mood == "guarding" and (entered or mind.given_away or guard.room in stirred):
            rouse(world, monster)
            world.unsettled = True
        if world.get(monster, Health).wounds > mind.wounds_seen and not entered:
            call_out(world, group_of(world, monster))


def call_out(world: World, monsters: list[int]) -> None:
    """Has any guards among these monsters follow the party out of their room, for the rest of the fight."""
    for monster in monsters:
        if guard := world.find(monster, Guard):
            guard.sallies = True


def sallies(me: MonsterTurn) -> bool:
    guard = me.world.find(me.id, Guard)
    return bool(guard and guard.sallies)


def is_holding(me: MonsterTurn) -> bool:
    """Says whether a guard that fights hand to hand should stay in its room, because no hero is in it."""
    guard = me.world.find(me.id, Guard)
    if not guard or guard.sallies or me.kind.missile or me.mind.mood != "hunting":
        return False
    is_at_home = me.world.floor.room_map[me.at] == guard.room
    return bool(is_at_home) and not is_entered(me.world, guard.room)


def hold(me: MonsterTurn) -> Intent:
    """Strikes a hero who stands in reach, or else draws back from the door."""
    if intent := me.strike(me.nearest_heroes()):
        return intent
    if me.steps_to_party >= KEPT_DISTANCE:
        return me.wait()
    return me.move(me.escape_route(KEPT_DISTANCE - me.steps_to_party, indoors=True), Deed.RETREAT)


def stand_down(world: World) -> None:
    """Puts the guards that are still in their rooms back on watch, once a fight is over."""
    for monster, guard in world.each(Guard):
        guard.sallies = False
        mind = world.get(monster, Mind)
        is_at_home = world.floor.room_map[world.where(monster)] == guard.room
        if mind.mood in ("hunting", "idle") and is_at_home and not is_entered(world, guard.room):
            mind.mood = "guarding"
            mind.wounds_seen = world.get(monster, Health).wounds
