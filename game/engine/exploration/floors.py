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
from game.model.components import (
    Chest,
    Coins,
    Door,
    Hero,
    Hidden,
    Inside,
    Lock,
    Meeting,
    Objective,
    Position,
    Solid,
    Stairs,
    Trap,
)
from game.model.dice import stream
from game.model.events import FloorEntered, Recited
from game.model.level import NO_ROOM, DoorSpot, Level, LootSpot, MonsterSpot, PropSpot, Spot, StairsSpot, TrapSpot


def next_floor(world: World) -> Level:
    """Generates the next floor of a campaign, or takes the next one from an adventure and adopts its theme."""
    depth = world.campaign.depth + 1
    adventure = world.campaign.adventure
    if not adventure:
        return generate(world.campaign.seed, theme_of(world), depth, world.catalogue)
    blueprint = adventure.ahead.pop(0)
    adventure.theme = theme_of_floor(blueprint.heading, world.catalogue, depth, last=not adventure.ahead)
    return prepared(blueprint, world.catalogue, stream(world.campaign.seed, f"adventure floor {depth}"))


def enter_floor(world: World, level: Level) -> None:
    """Takes the party down to this level. The floor above is gone for good, with all that lay on it."""
    _clear_away_floor(world)
    world.floor = _unexplored_floor(level)
    world.campaign.depth += 1
    exploration = world.exploration
    exploration.room_names = level.room_names
    exploration.room_texts = level.room_texts
    exploration.visited_rooms = []
    exploration.searched_rooms = []
    exploration.in_sight = []
    first_room = int(level.room_map[level.entrance])
    world.clock.journey = Journey(first_room)
    world.clock.monster_moves = 0
    _fill_floor(world, level)
    arrive(world)
    adventure = world.campaign.adventure
    if adventure and adventure.theme.text:
        world.emit(Recited(adventure.theme.name, adventure.theme.text))
    if first_room != NO_ROOM:
        visit(world, first_room)


def _clear_away_floor(world: World) -> None:
    for kind in Inside, Position, Objective, Meeting:
        for entity, _ in world.each(kind):
            if not world.has(entity, Hero):
                conditions.forget(world, entity)
                world.delete(entity)


def _unexplored_floor(level: Level) -> Floor:
    nowhere = np.zeros(level.terrain.shape, dtype=bool)
    return Floor(
        terrain=level.terrain.copy(),
        room_map=level.room_map,
        known=np.zeros(level.terrain.shape, dtype=np.uint8),
        trodden=nowhere.copy(),
        visible=nowhere.copy(),
        in_line=nowhere.copy(),
        lit=nowhere.copy(),
        explored=nowhere.copy(),
    )


def _fill_floor(world: World, level: Level) -> None:
    world.create(Stairs(onward=False), at=level.entrance)
    if level.exit:
        world.create(Stairs(onward=True), at=level.exit)
    for spot in level.spots:
        _spawn_spot(world, spot)
    refresh_floor(world)


def arrive(world: World) -> None:
    """Stands the party at the floor's entrance."""
    for hero in party(world):
        world.place(hero, None)
    tiles = gather_tiles(world, entrance(world))
    # In a cramped entrance they share tiles until they can file out.
    for hero, at in zip(party(world), cycle(tiles), strict=False):
        world.place(hero, at)
    world.emit(FloorEntered(theme_of(world).name, world.campaign.depth))


def _spawn_spot(world: World, spot: Spot) -> None:
    match spot:
        case DoorSpot():
            door = world.create(Door(secret=spot.secret, portcullis=spot.fastening == "portcullis"), at=spot.at)
            if spot.fastening:
                world.add(door, Lock(spot.fastening, spot.key))
            if spot.secret:
                world.add(door, Hidden(spot.well_hidden))
        case TrapSpot():
            trap = world.create(Trap(spot.kind), at=spot.at)
            if not world.catalogue.traps[spot.kind].plain:
                world.add(trap, Hidden(spot.well_hidden))
        case StairsSpot():
            world.create(Stairs(onward=spot.leads == "down"), at=spot.at)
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
        loot.append(world.create(Coins(spot.gold * world.rules.economy.treasure_scale)))
    if spot.chest:
        chest = world.create(Chest(spot.chest), Solid(), at=spot.at)
        if spot.locked:
            world.add(chest, Lock("locked", spot.key))
        for thing in loot:
            world.add(thing, Inside(chest))
    else:
        for thing in loot:
            world.place(thing, spot.at)
            if spot.hidden:
                world.add(thing, Hidden())
