"""Searching, waiting, the torch, doors, chests and stairs."""

import numpy as np

from game.engine import budgets, clock, packs
from game.engine.creatures import fighter, party, party_tiles
from game.engine.floors import enter_floor, next_floor
from game.engine.ground import creature_at, swing_door, uncover
from game.engine.looting import collect
from game.engine.sight import field_of_view, lit_tiles
from game.engine.things import is_last_floor, loot_at, thing_name
from game.engine.world import Refused, World
from game.model import commands
from game.model.catalogue import TORCH
from game.model.components import Chest, Door, Hidden, Inside, Seen, Stairs
from game.model.dice import Roll
from game.model.events import DelveEnded, Opened, Searched
from game.model.geometry import Mask, grown
from game.model.level import NO_ROOM
from game.model.ruleset import Edge, Purpose

SEARCH_RADIUS = 6


def best_searcher(world: World) -> int:
    return max(party(world), key=lambda h: world.rules.check_odds(fighter(world, h), Purpose.SEARCH, Edge.NONE))


def search(world: World, _: commands.Search) -> None:
    clock.require_peace(world, "search")
    at = party_tiles(world)[0]
    if not lit_tiles(world, [at])[at]:
        raise Refused("It is too dark to search.")
    searcher = best_searcher(world)
    # Rolled whether or not there is anything to find, so that the dice give no secret away.
    check = world.rules.check(world.dice, fighter(world, searcher), Purpose.SEARCH, Edge.NONE)
    area = _search_area(world)
    found = [t for t, hidden in world.each(Hidden) if area[world.where(t)] and (check.success or not hidden.well)]
    for thing in found:
        uncover(world, thing)
        world.add(thing, Seen())
    names = tuple(thing_name(world, thing) for thing in found)
    scope = "Even a well-hidden door would show." if check.success else "Only a well-hidden door could be missed."
    roll = Roll(check.roll.handfuls, "Found!" if found else "Nothing", f"{check.roll.sentence} {scope}")
    world.emit(Searched(tuple(found), names, tuple(map(world.where, found)), roll))
    room = int(world.floor.room_map[at])
    if room != NO_ROOM and room not in world.delve.searched_rooms:
        world.delve.searched_rooms.append(room)
    clock.spend_turn(world)


def _search_area(world: World) -> Mask:
    floor, at = world.floor, party_tiles(world)[0]
    if floor.room_map[at] != NO_ROOM:
        return grown(floor.room_map == floor.room_map[at])
    area, near = np.zeros_like(floor.visible), field_of_view(floor.clear, at, SEARCH_RADIUS)
    area[near.window] = near.mask
    return area


def wait(world: World, _: commands.Wait) -> None:
    clock.require_peace(world, "wait ten minutes")
    clock.spend_turn(world)


def toggle_torch(world: World, _: commands.ToggleTorch) -> None:
    if not packs.supplies(world, TORCH):
        raise Refused("The party has no torch.")
    world.delve.wants_light = not world.delve.wants_light


def take_stairs(world: World, _: commands.TakeStairs) -> None:
    clock.require_peace(world, "take the stairs")
    if not any(world.get(stairs, Stairs).onward for stairs in world.on_tile(party_tiles(world)[0], Stairs)):
        raise Refused("The leader is not on the stairs.")
    if is_last_floor(world):
        world.delve.ending = "escaped"
        world.emit(DelveEnded(escaped=True))
    else:
        world.delve.turns_owed += 1
        enter_floor(world, next_floor(world))


def operate(world: World, command: commands.Operate) -> None:
    thing = command.thing
    workable = world.has(thing, Seen) and (world.has(thing, Door) or world.has(thing, Chest))
    if not workable or world.where(thing).distance(world.where(command.hero)) > 1:
        raise Refused("There is no door or chest within reach.")
    budgets.require_go(world, command.hero)
    if door := world.find(thing, Door):
        at = world.where(thing)
        if door.open and (creature_at(world, at) or loot_at(world, at)):
            raise Refused("Something is in the doorway.")
        swing_door(world, thing, to_open=not door.open)
    else:
        _open_chest(world, command.hero, thing)


def _open_chest(world: World, hero: int, entity: int) -> None:
    chest = world.get(entity, Chest)
    kind = world.catalogue.chests[chest.kind]
    if chest.open:
        raise Refused(f"The {kind.name} is empty.")
    if kind.heavy:
        clock.require_peace(world, f"prise open a {kind.name}")
        clock.spend_turn(world)
    chest.open = True
    contents = [thing for thing, inside in world.each(Inside) if inside.chest == entity]
    world.emit(Opened(kind.name, world.where(entity), tuple(thing_name(world, thing) for thing in contents)))
    for thing in contents:
        packs.set_down(world, thing, world.where(hero))
    collect(world, hero)
