"""Makes every change that can be made to a blueprint. Each returns a new one."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
import pygame
from msgspec.structs import replace

from game.dungeon.paths import flooded
from game.dungeon.spots import can_stand, is_hung, layer_of, name_of_spot
from game.model.blueprint import LARGEST_SIDE, MOST_ROOMS, MOST_THINGS, Blueprint, Room
from game.model.catalogue import Catalogue
from game.model.geometry import Mask, Point, Window, bounds_of, grown
from game.model.level import NO_ROOM, AnySpot, DoorSpot, LootSpot, RoomMap, TrapSpot, is_entrance
from game.model.terrain import Terrain, Tile, open_ground

Box: TypeAlias = pygame.Rect
"""A box is a rectangle that is measured in tiles."""


class InvalidEdit(Exception):  # noqa: N818
    """Says that an edit cannot be made. The message is for the game master."""


# Boxes and masks


def tile_box(at: Point) -> Box:
    return Box(at, (1, 1))


def whole_box(blueprint: Blueprint) -> Box:
    return Box((0, 0), blueprint.size)


def box_between(first: Point, second: Point) -> Box:
    return tile_box(first).union(tile_box(second))


def used_box(blueprint: Blueprint) -> Box:
    """Returns the box around all the floor, its walls and every thing."""
    used = grown(open_ground(blueprint.terrain))
    used[blueprint.places] = True
    return box_of(bounds_of(used))


def box_of(window: Window) -> Box:
    xs, ys = window
    return Box(xs.start, ys.start, xs.stop - xs.start, ys.stop - ys.start)


def window_of(box: Box) -> Window:
    return slice(max(0, box.left), max(0, box.right)), slice(max(0, box.top), max(0, box.bottom))


def mask_of(blueprint: Blueprint, where: Box | Iterable[Point]) -> Mask:
    mask = np.zeros(blueprint.size, dtype=bool)
    if isinstance(where, Box):
        mask[window_of(where)] = True
    else:
        for at in where:
            mask[at] = True
    return mask


# Ground and rooms


def _rebuilt(
    old: Blueprint, terrain: Terrain, room_map: RoomMap, rooms: Sequence[Room], spots: Iterable[AnySpot]
) -> Blueprint:
    """Makes a blueprint of new parts. A room that has no tiles is dropped."""
    new = Blueprint.of(terrain, room_map, rooms, spots, old.heading)
    if len(new.rooms) > MOST_ROOMS:
        raise InvalidEdit(f"A level may have {MOST_ROOMS:,} rooms at most.")
    return with_spots(new, new.spots)


def painted(blueprint: Blueprint, mask: Mask, tile: Tile, catalogue: Catalogue, room: int | None = None) -> Blueprint:
    """Lays a kind of ground, and takes away what cannot stand on it. Unless a room is given, it finds one."""
    terrain = blueprint.terrain.copy()
    terrain[mask] = tile
    room_map = blueprint.room_map.copy()
    if room is None:
        room_map[mask & (room_map == NO_ROOM)] = _room_for_new_ground(blueprint, mask, tile)
    else:
        room_map[mask] = room
    gone = [spot for spot in blueprint.spots_where(mask) if not can_stand(spot, tile, catalogue)]
    return _rebuilt(blueprint, terrain, room_map, (*blueprint.rooms, Room()), _spots_but(blueprint, gone))


def _room_for_new_ground(blueprint: Blueprint, mask: Mask, tile: Tile) -> int:
    """Returns the room that the ground touches. Floor that touches none makes a new one."""
    touched = blueprint.room_map[grown(mask) & (blueprint.room_map != NO_ROOM)]
    if len(touched):
        return int(touched[0])
    if tile in (Tile.FLOOR, Tile.CARPET):
        return len(blueprint.rooms)
    return NO_ROOM


def with_room(blueprint: Blueprint, box: Box, start: Point, catalogue: Catalogue) -> Blueprint:
    """Digs a room. One that is begun inside another makes that one larger."""
    room = int(blueprint.room_map[start])
    if room == NO_ROOM:
        room = len(blueprint.rooms)
    in_no_room = mask_of(blueprint, box) & (blueprint.room_map == NO_ROOM)
    return painted(blueprint, in_no_room, Tile.FLOOR, catalogue, room)


def made_a_room(blueprint: Blueprint, mask: Mask) -> Blueprint:
    """Makes one new room of all the open ground in the mask."""
    corridors = mask & (blueprint.terrain == Tile.CORRIDOR)
    terrain = np.where(corridors, np.uint8(Tile.FLOOR), blueprint.terrain)
    room_map = np.where(mask, np.int16(len(blueprint.rooms)), blueprint.room_map)
    return _rebuilt(blueprint, terrain, room_map, (*blueprint.rooms, Room()), blueprint.spots)


def with_room_changed(blueprint: Blueprint, index: int, room: Room) -> Blueprint:
    rooms = list(blueprint.rooms)
    rooms[index] = room
    return replace(blueprint, rooms=tuple(rooms))


def with_corridor(
    blueprint: Blueprint, start: Point, end: Point, catalogue: Catalogue, *, across_first: bool
) -> Blueprint:
    """Digs a corridor with one bend."""
    bend = Point(end.x, start.y) if across_first else Point(start.x, end.y)
    mask = mask_of(blueprint, box_between(start, bend)) | mask_of(blueprint, box_between(bend, end))
    return _dug(blueprint, mask, catalogue)


def _dug(blueprint: Blueprint, mask: Mask, catalogue: Catalogue) -> Blueprint:
    """Turns the rock in the mask into corridor."""
    return painted(blueprint, mask & (blueprint.terrain == Tile.WALL), Tile.CORRIDOR, catalogue)


def filled(blueprint: Blueprint, at: Point, tile: Tile, catalogue: Catalogue) -> Blueprint:
    """Changes all the ground of one kind that joins a tile."""
    alike = blueprint.terrain == blueprint.terrain[at]
    return painted(blueprint, flooded(alike, at), tile, catalogue)


def erased(blueprint: Blueprint, mask: Mask, catalogue: Catalogue) -> Blueprint:
    """Leaves only rock in the mask."""
    return painted(without_things(blueprint, mask), mask, Tile.WALL, catalogue)


# Things


def with_spots(blueprint: Blueprint, spots: Iterable[AnySpot]) -> Blueprint:
    """Replaces all the things."""
    kept = tuple(spots)
    if len(kept) > MOST_THINGS:
        raise InvalidEdit(f"A level may have {MOST_THINGS:,} things at most.")
    return replace(blueprint, spots=kept)


def _spots_but(blueprint: Blueprint, gone: Iterable[AnySpot]) -> Sequence[AnySpot]:
    """Goes by identity, since two things may be equal."""
    ids = set(map(id, gone))
    if not ids:
        return blueprint.spots
    return [spot for spot in blueprint.spots if id(spot) not in ids]


def without_spots(blueprint: Blueprint, gone: Iterable[AnySpot]) -> Blueprint:
    return with_spots(blueprint, _spots_but(blueprint, gone))


def without_things(blueprint: Blueprint, mask: Mask) -> Blueprint:
    """Takes away every thing in the mask, and leaves the ground."""
    return without_spots(blueprint, blueprint.spots_where(mask))


def with_spot(blueprint: Blueprint, index: int, spot: AnySpot | None) -> Blueprint:
    """Replaces one thing or, with None, takes it away."""
    spots = list(blueprint.spots)
    if spot is None:
        del spots[index]
    else:
        spots[index] = spot
    return with_spots(blueprint, spots)


def stamped(blueprint: Blueprint, stamp: AnySpot, tiles: Sequence[Point], catalogue: Catalogue) -> Blueprint:
    """Puts a thing on each tile, in place of whatever it cannot share one with. A door digs its own doorway."""
    if is_entrance(stamp):
        tiles = tiles[-1:]  # A level has only one.
    if isinstance(stamp, DoorSpot):
        blueprint = _dug(blueprint, mask_of(blueprint, tiles), catalogue)
    places = [at for at in dict.fromkeys(tiles) if can_stand(stamp, blueprint.terrain.item(at), catalogue)]
    if not places:
        where = "a wall" if is_hung(stamp, catalogue) else "the floor"
        raise InvalidEdit(f"The {name_of_spot(stamp, catalogue)} goes on {where}.")
    gone = []
    for old in blueprint.spots_where(mask_of(blueprint, places)):
        is_the_same = old == replace(stamp, at=old.at)
        if is_the_same or _cannot_share_a_tile(stamp, old, catalogue):
            gone.append(old)
    if is_entrance(stamp):
        gone += filter(is_entrance, blueprint.spots)
    added = [replace(stamp, at=at) for at in places]
    return with_spots(blueprint, (*_spots_but(blueprint, gone), *added))


def _cannot_share_a_tile(spot: AnySpot, other: AnySpot, catalogue: Catalogue) -> bool:
    layer = layer_of(spot, catalogue)
    return bool(layer) and layer_of(other, catalogue) == layer


def with_spot_moved(blueprint: Blueprint, index: int, goal: Point, catalogue: Catalogue) -> Blueprint:
    """Moves one thing, unless another is in its way. A chest takes its trap with it."""
    spot = blueprint.spots[index]
    rest = with_spot(blueprint, index, None)
    for other_index in rest.spots_at(goal):
        other = rest.spots[other_index]
        if _cannot_share_a_tile(spot, other, catalogue):
            raise InvalidEdit(f"The {name_of_spot(other, catalogue)} is in the way.")
    # It is put down with nothing else on the map, so that it takes the place of nothing.
    placed = stamped(with_spots(rest, ()), spot, [goal], catalogue)
    others = list(rest.spots)
    if isinstance(spot, LootSpot) and spot.chest:
        for other_index in rest.spots_at(spot.at):
            if isinstance(others[other_index], TrapSpot):
                others[other_index] = replace(others[other_index], at=goal)
    return with_spots(placed, (*others, *placed.spots))


# Areas


def cropped(blueprint: Blueprint, box: Box) -> Blueprint:
    """Returns the part in a box. The box may reach beyond the map, where there is rock, so this also resizes."""
    if not (0 < box.width <= LARGEST_SIDE and 0 < box.height <= LARGEST_SIDE):
        raise InvalidEdit(f"A level may be up to {LARGEST_SIDE} by {LARGEST_SIDE} tiles.")
    return blueprint.part(Point(*box.topleft), box.size)


def pasted(blueprint: Blueprint, clip: Blueprint, corner: Point) -> Blueprint:
    """Lays a clip over the level, with rooms of its own. The clip's rock covers nothing."""
    laid = cropped(clip, Box((-corner.x, -corner.y), blueprint.size))
    covered = open_ground(laid.terrain)
    terrain = np.where(covered, laid.terrain, blueprint.terrain)
    renumbered = laid.room_map + np.int16(len(blueprint.rooms))
    renumbered[laid.room_map == NO_ROOM] = NO_ROOM
    room_map = np.where(covered, renumbered, blueprint.room_map)
    kept = without_things(blueprint, covered)
    brought = without_an_entrance(laid.spots) if kept.start else laid.spots
    return _rebuilt(blueprint, terrain, room_map, (*blueprint.rooms, *laid.rooms), (*kept.spots, *brought))


def without_an_entrance(spots: Iterable[AnySpot]) -> list[AnySpot]:
    """Turns any entrance into plain stairs up."""
    return [replace(spot, leads="up") if is_entrance(spot) else spot for spot in spots]


def with_area_moved(blueprint: Blueprint, box: Box, corner: Point, catalogue: Catalogue) -> Blueprint:
    """Moves an area to a new corner, and leaves rock where it was."""
    if corner == box.topleft:
        return blueprint
    rest = erased(blueprint, mask_of(blueprint, box), catalogue)
    return pasted(rest, cropped(blueprint, box), corner)
