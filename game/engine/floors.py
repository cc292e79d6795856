"""Brings the party to a floor, and fills it from its level."""

from concurrent.futures import Executor, Future
from itertools import cycle

import numpy as np

from game.dungeon.generate import generate
from game.dungeon.preparing import prepared, theme_of_floor
from game.engine import conditions
from game.engine.campaign import theme_at, theme_of
from game.engine.clock import visit
from game.engine.creatures import party
from game.engine.ground import refresh_floor
from game.engine.marching import gather_tiles
from game.engine.spawning import spawn_item, spawn_monster, spawn_prop
from game.engine.state import Floor, Journey
from game.engine.things import entrance, is_last_floor
from game.engine.world import World
from game.model import components as c
from game.model.catalogue import Catalogue
from game.model.dice import stream
from game.model.events import FloorEntered, Recited
from game.model.level import NO_ROOM, DoorSpot, Level, LootSpot, MonsterSpot, PropSpot, Spot, StairsSpot, TrapSpot


def generate_ahead(worker: Executor, catalogue: Catalogue, seed: int, dungeon: int, depth: int) -> Future[Level]:
    """Generating touches no world, so any thread may."""
    return worker.submit(generate, seed, theme_at(catalogue, dungeon), depth, catalogue)


def build_ahead(world: World, worker: Executor) -> None:
    """Generates a campaign's next floor before it is needed."""
    delve = world.delve
    below = (delve.dungeon + 1, 1) if is_last_floor(world) else (delve.dungeon, delve.depth + 1)
    if not delve.adventure and below not in world.built_ahead:
        world.built_ahead = {below: generate_ahead(worker, world.catalogue, delve.seed, *below)}


def next_floor(world: World) -> Level:
    delve, depth = world.delve, world.delve.depth + 1
    if not (adventure := delve.adventure):
        ahead = world.built_ahead.pop((delve.dungeon, depth), None)
        return ahead.result() if ahead else generate(delve.seed, theme_of(world), depth, world.catalogue)
    blueprint = adventure.ahead.pop(0)
    adventure.theme = theme_of_floor(blueprint.heading, world.catalogue, depth, last=not adventure.ahead)
    return prepared(blueprint, world.catalogue, stream(delve.seed, f"adventure floor {depth}"))


def enter_floor(world: World, level: Level) -> None:
    """The floor above is gone for good, with all that lay on it."""
    delve = world.delve
    for kind in c.Inside, c.Position:
        for entity, _ in world.each(kind):
            if not world.has(entity, c.Hero):
                conditions.forget(world, entity)
                world.delete(entity)
    blank = np.zeros(level.terrain.shape, dtype=bool)
    world.floor = Floor(level.terrain.copy(), level.room_map, blank.astype(np.uint8), *(blank.copy() for _ in range(5)))
    delve.depth += 1
    delve.room_names, delve.visited_rooms, delve.searched_rooms = level.room_names, [], []
    delve.room_texts = level.room_texts
    delve.journey, delve.in_sight, delve.monster_moves = Journey(int(level.room_map[level.entrance])), [], 0
    world.create(c.Stairs(onward=False), at=level.entrance)
    if level.exit:
        world.create(c.Stairs(onward=True), at=level.exit)
    for spot in level.spots:
        _spawn_spot(world, spot)
    refresh_floor(world)
    arrive(world)
    if delve.adventure and delve.adventure.theme.text:
        world.emit(Recited(delve.adventure.theme.name, delve.adventure.theme.text))
    if delve.journey.last_room != NO_ROOM:
        visit(world, delve.journey.last_room)


def arrive(world: World) -> None:
    for hero in party(world):
        world.place(hero, None)
    # In a cramped entrance they share tiles until they can file out.
    for hero, at in zip(party(world), cycle(gather_tiles(world, entrance(world))), strict=False):
        world.place(hero, at)
    world.emit(FloorEntered(theme_of(world).name, world.delve.depth))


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
        case MonsterSpot() if spot.smallest_party <= world.delve.party_size:
            spawn_monster(world, spot.kind, spot.at, asleep=spot.asleep)
        case LootSpot():
            _spawn_loot(world, spot)


def _spawn_loot(world: World, spot: LootSpot) -> None:
    usual = world.catalogue.chests[spot.chest].holds if spot.chest else ()
    loot = [spawn_item(world, kind) for kind in (*usual, *spot.items)]
    if spot.gold:
        loot.append(world.create(c.Coins(spot.gold * world.rules.treasure_scale)))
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
