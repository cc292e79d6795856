"""Every change that can be made to a blueprint. Each returns a new one."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
import pygame
from msgspec.structs import replace

from game.content.shipped import level_catalogue
from game.dungeon.paths import flooded
from game.dungeon.spots import can_stand, is_hung, layer_of, name_of_spot
from game.model.blueprint import LARGEST_SIDE, MOST_ROOMS, MOST_THINGS, Blueprint, Room
from game.model.geometry import Mask, Point, Window, bounds_of, grown
from game.model.level import NO_ROOM, AnySpot, DoorSpot, RoomMap, is_entrance
from game.model.terrain import Terrain, Tile, open_ground

Box: TypeAlias = pygame.Rect
"""In tiles."""


class InvalidEdit(Exception):  # noqa: N818
    """An edit that cannot be made. The message is for the game master."""


def box_between(first: Point, second: Point) -> Box:
    return Box(first, (1, 1)).union(second, (1, 1))


def window_of(box: Box) -> Window:
    return slice(max(0, box.left), max(0, box.right)), slice(max(0, box.top), max(0, box.bottom))


def mask_of(blueprint: Blueprint, where: Box | Iterable[Point]) -> Mask:
    mask = np.zeros(blueprint.size, dtype=bool)
    for part in [window_of(where)] if isinstance(where, Box) else where:
        mask[part] = True
    return mask


def _rebuilt(
    old: Blueprint, terrain: Terrain, room_map: RoomMap, rooms: Sequence[Room], spots: Iterable[AnySpot]
) -> Blueprint:
    new = Blueprint.of(terrain, room_map, rooms, spots, old.heading)
    if len(new.rooms) > MOST_ROOMS:
        raise InvalidEdit(f"A level may have {MOST_ROOMS:,} rooms at most.")
    return with_spots(new, new.spots)


def with_spots(blueprint: Blueprint, spots: Iterable[AnySpot]) -> Blueprint:
    if len(kept := tuple(spots)) > MOST_THINGS:
        raise InvalidEdit(f"A level may have {MOST_THINGS:,} things at most.")
    return replace(blueprint, spots=kept)


def _spots_but(blueprint: Blueprint, gone: Iterable[AnySpot]) -> Sequence[AnySpot]:
    ids = set(map(id, gone))
    return [spot for spot in blueprint.spots if id(spot) not in ids] if ids else blueprint.spots


def painted(blueprint: Blueprint, mask: Mask, tile: Tile, room: int | None = None) -> Blueprint:
    """New floor joins the room that it touches, or else makes one. What can no longer stand there goes."""
    terrain, room_map, catalogue = blueprint.terrain.copy(), blueprint.room_map.copy(), level_catalogue()
    terrain[mask] = tile
    if room is None:
        touched = room_map[grown(mask) & (room_map != NO_ROOM)]
        room = (
            int(touched[0]) if len(touched) else len(blueprint.rooms) if tile in (Tile.FLOOR, Tile.CARPET) else NO_ROOM
        )
        room_map[mask & (room_map == NO_ROOM)] = room
    else:
        room_map[mask] = room
    gone = (spot for spot in blueprint.spots_where(mask) if not can_stand(spot, tile, catalogue))
    return _rebuilt(blueprint, terrain, room_map, (*blueprint.rooms, Room()), _spots_but(blueprint, gone))


def with_room(blueprint: Blueprint, box: Box, start: Point) -> Blueprint:
    """Begun inside a room, it makes that one larger."""
    mask, own = mask_of(blueprint, box), int(blueprint.room_map[start])
    return painted(
        blueprint, mask & (blueprint.room_map == NO_ROOM), Tile.FLOOR, len(blueprint.rooms) if own == NO_ROOM else own
    )


def made_a_room(blueprint: Blueprint, mask: Mask) -> Blueprint:
    terrain = np.where(mask & (blueprint.terrain == Tile.CORRIDOR), np.uint8(Tile.FLOOR), blueprint.terrain)
    return _rebuilt(
        blueprint,
        terrain,
        np.where(mask, np.int16(len(blueprint.rooms)), blueprint.room_map),
        (*blueprint.rooms, Room()),
        blueprint.spots,
    )


def with_corridor(blueprint: Blueprint, start: Point, end: Point, *, across_first: bool) -> Blueprint:
    bend = Point(end.x, start.y) if across_first else Point(start.x, end.y)
    mask = mask_of(blueprint, box_between(start, bend)) | mask_of(blueprint, box_between(bend, end))
    return painted(blueprint, mask & (blueprint.terrain == Tile.WALL), Tile.CORRIDOR)


def filled(blueprint: Blueprint, at: Point, tile: Tile) -> Blueprint:
    return painted(blueprint, flooded(blueprint.terrain == blueprint.terrain[at], at), tile)


def cleared(blueprint: Blueprint, mask: Mask, *, ground_too: bool) -> Blueprint:
    bare = with_spots(blueprint, _spots_but(blueprint, blueprint.spots_where(mask)))
    return painted(bare, mask, Tile.WALL) if ground_too else bare


def stamped(blueprint: Blueprint, stamp: AnySpot, tiles: Sequence[Point]) -> Blueprint:
    """It takes the place of whatever it cannot share a tile with. A door digs its own doorway."""
    catalogue, is_start = level_catalogue(), is_entrance(stamp)
    tiles = list(dict.fromkeys(tiles[-1:] if is_start else tiles))
    if isinstance(stamp, DoorSpot):
        blueprint = painted(blueprint, mask_of(blueprint, tiles) & (blueprint.terrain == Tile.WALL), Tile.CORRIDOR)
    if not (tiles := [at for at in tiles if can_stand(stamp, blueprint.terrain.item(at), catalogue)]):
        raise InvalidEdit(
            f"The {name_of_spot(stamp, catalogue)} goes on {'a wall' if is_hung(stamp, catalogue) else 'the floor'}."
        )
    layer = layer_of(stamp, catalogue)
    gone = [
        old
        for old in blueprint.spots_where(mask_of(blueprint, tiles))
        if (layer and layer_of(old, catalogue) == layer) or old == replace(stamp, at=old.at)
    ]
    gone += (old for old in blueprint.spots if is_entrance(old)) if is_start else ()
    return with_spots(blueprint, (*_spots_but(blueprint, gone), *(replace(stamp, at=at) for at in tiles)))


def with_spot(blueprint: Blueprint, index: int, spot: AnySpot | None) -> Blueprint:
    return with_spots(blueprint, (*blueprint.spots[:index], *filter(None, [spot]), *blueprint.spots[index + 1 :]))


def with_room_changed(blueprint: Blueprint, index: int, room: Room) -> Blueprint:
    return replace(blueprint, rooms=(*blueprint.rooms[:index], room, *blueprint.rooms[index + 1 :]))


def cropped(blueprint: Blueprint, box: Box) -> Blueprint:
    """The box may reach beyond the map, where there is rock. So this also resizes."""
    if not (0 < box.width <= LARGEST_SIDE and 0 < box.height <= LARGEST_SIDE):
        raise InvalidEdit(f"A level may be up to {LARGEST_SIDE} by {LARGEST_SIDE} tiles.")
    return blueprint.part(Point(*box.topleft), box.size)


def used_box(blueprint: Blueprint) -> Box:
    """Around all the floor, its walls and every thing."""
    used = grown(open_ground(blueprint.terrain))
    used[blueprint.places] = True
    return box_of(bounds_of(used))


def box_of(window: Window) -> Box:
    xs, ys = window
    return Box(xs.start, ys.start, xs.stop - xs.start, ys.stop - ys.start)


def pasted(blueprint: Blueprint, clip: Blueprint, corner: Point) -> Blueprint:
    """The clip's rock covers nothing."""
    laid = cropped(clip, Box((-corner.x, -corner.y), blueprint.size))
    covered = open_ground(laid.terrain)
    room_map = np.where(
        covered,
        np.where(laid.room_map == NO_ROOM, np.int16(NO_ROOM), laid.room_map + np.int16(len(blueprint.rooms))),
        blueprint.room_map,
    )
    kept = with_spots(blueprint, _spots_but(blueprint, blueprint.spots_where(covered)))
    has_start = bool(kept.start)
    brought = (replace(spot, leads="up") if has_start and is_entrance(spot) else spot for spot in laid.spots)
    return _rebuilt(
        blueprint,
        np.where(covered, laid.terrain, blueprint.terrain),
        room_map,
        (*blueprint.rooms, *laid.rooms),
        (*kept.spots, *brought),
    )


def moved(blueprint: Blueprint, box: Box, corner: Point) -> Blueprint:
    if corner == box.topleft:
        return blueprint
    return pasted(cleared(blueprint, mask_of(blueprint, box), ground_too=True), cropped(blueprint, box), corner)
