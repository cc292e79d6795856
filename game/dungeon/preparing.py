"""Between a blueprint and the level that a party enters."""

from random import Random
from typing import Any, get_args

import numpy as np
from msgspec.structs import replace

from game.dungeon.files.stamps import UNPLACED
from game.dungeon.loot import roll_prize
from game.dungeon.styles import light_lava
from game.model.blueprint import Blueprint, Heading, Room
from game.model.catalogue import Catalogue, Encounter, Theme
from game.model.geometry import Point
from game.model.level import NO_ROOM, DoorSpot, Level, LootSpot, Prize, PropSpot, Spot, StairsSpot, is_entrance
from game.model.terrain import Tile

RIM = Point(2, 2)
"""Of rock around a blueprint, which may have floor on its very edge."""


def theme_for_tier(catalogue: Catalogue, tier: int) -> Theme:
    """Whose monsters, traps and supplies suit it."""
    return min(catalogue.themes.values(), key=lambda theme: abs(theme.tier - tier))


def theme_of_floor(heading: Heading, catalogue: Catalogue, depth: int, *, last: bool) -> Theme:
    usual = theme_for_tier(catalogue, heading.tier)
    if heading.wanderers is None:
        groups = [replace(group, floors=(depth,)) for group in usual.encounters if 1 in group.floors]
    else:
        groups = [Encounter(((kind, 1), (kind, 3)), (depth,), wanders=True) for kind in heading.wanderers]
    return replace(
        usual,
        key=heading.theme,
        name=heading.title or "Untitled",
        text=heading.text,
        floors=depth + (not last),
        encounters=tuple(groups),
    )


def prepared(blueprint: Blueprint, catalogue: Catalogue, rng: Random) -> Level:
    """For one with no fatal problem."""
    assert blueprint.start
    terrain, room_map = (
        np.pad(blueprint.terrain, RIM.x, constant_values=Tile.WALL),
        np.pad(blueprint.room_map, RIM.x, constant_values=NO_ROOM),
    )
    theme, spots = theme_for_tier(catalogue, blueprint.heading.tier), list[Spot]()
    for spot in (replace(spot, at=spot.at.plus(RIM)) for spot in blueprint.spots):
        if isinstance(spot, DoorSpot) and spot.secret:
            terrain[spot.at] = Tile.WALL
        if isinstance(spot, LootSpot) and spot.rolled:
            sort = rng.choice(get_args(Prize)) if spot.rolled == "any" else spot.rolled
            spot = replace(spot, items=(*spot.items, roll_prize(rng, catalogue, theme, sort)))
        spots.append(spot)
    start = next(spot for spot in spots if is_entrance(spot))
    way_on = next((spot for spot in spots if isinstance(spot, StairsSpot) and spot.leads == "down"), None)
    others = [spot for spot in spots if spot is not start and spot is not way_on]
    names, texts = [room.name or "room" for room in blueprint.rooms], [room.text for room in blueprint.rooms]
    level = Level(terrain, room_map, names, start.at, way_on.at if way_on else None, others, texts)
    light_lava(level)
    return level


def blueprint_of(level: Level, heading: Heading) -> Blueprint:
    terrain, spots = level.terrain.copy(), list[Any]([StairsSpot(level.entrance, "start")])
    if level.exit:
        spots.append(StairsSpot(level.exit, "down"))
    for spot in level.spots:
        if isinstance(spot, DoorSpot) and spot.secret:
            terrain[spot.at] = Tile.CORRIDOR
        if not (isinstance(spot, PropSpot) and spot.kind in UNPLACED):
            spots.append(spot)
    return Blueprint.of(terrain, level.room_map, [Room(name) for name in level.room_names], spots, heading)


def without_notes(blueprint: Blueprint) -> Blueprint:
    """Play never reads them, so a save need not carry them."""
    spots = tuple(replace(spot, note="", extras=()) if spot.note or spot.extras else spot for spot in blueprint.spots)
    rooms = tuple(Room(room.name, room.text) for room in blueprint.rooms)
    return replace(blueprint, heading=replace(blueprint.heading, note="", extras=()), rooms=rooms, spots=spots)
