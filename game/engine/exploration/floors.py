"""Brings the party to a floor, and fills it from its level."""

from itertools import cycle

import numpy as np

from game.dungeon.generate import generate
from game.dungeon.preparing import prepared, theme_of_floor
from game.engine.combat import conditions
from game.engine.core.campaign import theme_of
from game.engine.core.creatures import party
from game.engine.core.state import Floor, Journey
from game.engine.core.world import World
from game.engine.exploration.journeys import visit
from game.engine.exploration.spawning import spawn_item, spawn_monster, spawn_prop
from game.engine.exploration.things import entrance
from game.engine.map.marching import gather_tiles
from game.engine.map.terrain import refresh_floor
from game.model import components as c
from game.model.dice import stream
from game.model.events import FloorEntered, Recited
from game.model.level import NO_ROOM, DoorSpot, Level, LootSpot, MonsterSpot, PropSpot, Spot, StairsSpot, TrapSpot


def next_floor(world: World) -> Level:
    depth = world.campaign.depth + 1
    if not (adventure := world.campaign.adventure):
        return generate(world.campaign.seed, theme_of(world), depth, world.catalogue)
    blueprint = adventure.ahead.pop(0)
    adventure.theme = theme_of_floor(blueprint.heading, world.catalogue, depth, last=not adventure.ahead)
    return prepared(blueprint, world.catalogue, stream(world.campaign.seed, f"adventure floor {depth}"))


def enter_floor(world: World, level: Level) -> None:
    """The floor above is gone for good, with all that lay on it."""
    for kind in c.Inside, c.Position:
        for entity, _ in world.each(kind):
            if not world.has(entity, c.Hero):
                conditions.forget(world, entity)
                world.delete(entity)
    blank = np.zeros(level.terrain.shape, dtype=bool)
    world.floor = Floor(level.terrain.copy(), level.room_map, blank.astype(np.uint8), *(blank.copy() for _ in range(5)))
    world.campaign.depth += 1
    world.exploration.room_names, world.exploration.visited_rooms, world.exploration.searched_rooms = (
        level.room_names,
        [],
        [],
    )
    world.exploration.room_texts = level.room_texts
    world.clock.journey, world.exploration.in_sight, world.clock.monster_moves = (
        Journey(int(level.room_map[level.entrance])),
        [],
        0,
    )
    world.create(c.Stairs(onward=False), at=level.entrance)
    if level.exit:
        world.create(c.Stairs(onward=True), at=level.exit)
    for spot in level.spots:
        _spawn_spot(world, spot)
    refresh_floor(world)
    arrive(world)
    if world.campaign.adventure and world.campaign.adventure.theme.text:
        world.emit(Recited(world.campaign.adventure.theme.name, world.campaign.adventure.theme.text))
    if world.clock.journey.last_room != NO_ROOM:
        visit(world, world.clock.journey.last_room)


def arrive(world: World) -> None:
    for hero in party(world):
        world.place(hero, None)
    # In a cramped entrance they share tiles until they can file out.
    for hero, at in zip(party(world), cycle(gather_tiles(world, entrance(world))), strict=False):
        world.place(hero, at)
    world.emit(FloorEntered(theme_of(world).name, world.campaign.depth))


def _spawn_spot(world: World, spot: Spot) -> None:
    match spot:
        case DoorSpot():
            door = world.create(c.Door(secret=spot.secret, portcullis=spot.fastening == "portcullis"), at=spot.at)
            if spot.fastening:
                world.add(door, c.Lock(spot.fastening, spot.key))
            if spot.secret:
                world.add(door, c.Hidden(spot.well_hidden))
        case TrapSpot():
            trap = world.create(c.Trap(spot.kind), at=spot.at)
            if not world.catalogue.traps[spot.kind].plain:
                world.add(trap, c.Hidden(spot.well_hidden))
        case StairsSpot():
            world.create(c.Stairs(onward=spot.leads == "down"), at=spot.at)
        case PropSpot():
            spawn_prop(world, spot.kind, spot.at)
        case MonsterSpot() if spot.smallest_party <= world.campaign.party_size:
            spawn_monster(world, spot.kind, spot.at, asleep=spot.asleep, guards=spot.guards)
        case LootSpot():
            _spawn_loot(world, spot)


def _spawn_loot(world: World, spot: LootSpot) -> None:
    usual = world.catalogue.chests[spot.chest].holds if spot.chest else ()
    loot = [spawn_item(world, kind) for kind in (*usual, *spot.items)]
    if spot.gold:
        loot.append(world.create(c.Coins(spot.gold * world.rules.economy.treasure_scale)))
    chest = world.create(c.Chest(spot.chest), c.Solid(), at=spot.at) if spot.chest else None
    if chest and spot.locked:
        world.add(chest, c.Lock("locked", spot.key))
    for thing in loot:
        if chest:
            world.add(thing, c.Inside(chest))
            continue
        world.place(thing, spot.at)
        if spot.hidden:
            world.add(thing, c.Hidden())
