"""Turns a blueprint into the level that a party enters, and a level back into a blueprint."""

from random import Random
from typing import cast, get_args

import numpy as np
from msgspec.structs import replace

from game.dungeon.files.stamps import UNPLACED
from game.dungeon.loot import roll_prize
from game.dungeon.styles import light_lava
from game.model.blueprint import Blueprint, Heading, Room
from game.model.catalogue import Catalogue, Encounter, Theme
from game.model.geometry import Point
from game.model.level import NO_ROOM, AnySpot, DoorSpot, Level, LootSpot, Prize, PropSpot, Spot, StairsSpot, is_entrance
from game.model.terrain import Tile

RIM = Point(2, 2)
"""This much rock is put around a blueprint, which may have floor on its very edge."""
SMALLEST_PARTY_FOR_A_PAIR = 3
"""A floor's own wanderers come alone to a smaller party."""


def theme_for_tier(catalogue: Catalogue, tier: int) -> Theme:
    """Returns the theme whose monsters, traps and supplies suit a tier best."""
    return min(catalogue.themes.values(), key=lambda theme: abs(theme.tier - tier))


def theme_of_floor(heading: Heading, catalogue: Catalogue, depth: int, *, last: bool) -> Theme:
    """Returns the tier's theme, with a drawn floor's own look, words and wanderers."""
    usual = theme_for_tier(catalogue, heading.tier)
    return replace(
        usual,
        key=heading.theme,
        name=heading.title or "Untitled",
        text=heading.text,
        floors=depth if last else depth + 1,
        encounters=_encounters(heading, usual, depth),
        residents=(),
    )


def _encounters(heading: Heading, usual: Theme, depth: int) -> tuple[Encounter, ...]:
    if heading.wanderers is None:
        of_the_first_floor = [encounter for encounter in usual.encounters if 1 in encounter.floors]
        return tuple(replace(encounter, floors=(depth,)) for encounter in of_the_first_floor)
    encounters = []
    for kind in heading.wanderers:
        pair = (kind, 1), (kind, SMALLEST_PARTY_FOR_A_PAIR)
        encounters.append(Encounter(pair, (depth,), wanders=True))
    return tuple(encounters)


def prepared(blueprint: Blueprint, catalogue: Catalogue, rng: Random) -> Level:
    """Makes a level of a blueprint that has no fatal problem, and rolls its rolled loot."""
    assert blueprint.start
    terrain = np.pad(blueprint.terrain, RIM.x, constant_values=Tile.WALL)
    room_map = np.pad(blueprint.room_map, RIM.x, constant_values=NO_ROOM)
    theme = theme_for_tier(catalogue, blueprint.heading.tier)
    spots: list[Spot] = []
    for drawn in blueprint.spots:
        spot = replace(drawn, at=drawn.at.plus(RIM))
        if isinstance(spot, DoorSpot) and spot.secret:
            terrain[spot.at] = Tile.WALL
        if isinstance(spot, LootSpot) and spot.rolled:
            sort = rng.choice(get_args(Prize)) if spot.rolled == "any" else spot.rolled
            prize = roll_prize(rng, catalogue, theme, sort)
            spot = replace(spot, items=(*spot.items, prize))
        spots.append(spot)

    entrance = next(spot for spot in spots if is_entrance(spot))
    first_exit = next((spot for spot in spots if isinstance(spot, StairsSpot) and spot.leads == "down"), None)
    level = Level(
        terrain=terrain,
        room_map=room_map,
        room_names=[room.name or "room" for room in blueprint.rooms],
        entrance=entrance.at,
        exit=first_exit.at if first_exit else None,
        spots=[spot for spot in spots if spot is not entrance and spot is not first_exit],
        room_texts=[room.text for room in blueprint.rooms],
    )
    light_lava(level)
    return level


def blueprint_of(level: Level, heading: Heading) -> Blueprint:
    """Makes a blueprint of a level, without the props that only play puts down."""
    terrain = level.terrain.copy()
    spots: list[AnySpot] = [StairsSpot(level.entrance, "start")]
    if level.exit:
        spots.append(StairsSpot(level.exit, "down"))
    for spot in level.spots:
        if isinstance(spot, PropSpot) and spot.kind in UNPLACED:
            continue
        if isinstance(spot, DoorSpot) and spot.secret:
            terrain[spot.at] = Tile.CORRIDOR
        spots.append(cast(AnySpot, spot))
    rooms = [Room(name) for name in level.room_names]
    return Blueprint.of(terrain, level.room_map, rooms, spots, heading)


def without_notes(blueprint: Blueprint) -> Blueprint:
    """Leaves out the notes and the extras. Play never reads them, so a save need not carry them."""
    heading = replace(blueprint.heading, note="", extras=())
    rooms = tuple(Room(room.name, room.text) for room in blueprint.rooms)
    spots = tuple(replace(spot, note="", extras=()) for spot in blueprint.spots)
    return replace(blueprint, heading=heading, rooms=rooms, spots=spots)
