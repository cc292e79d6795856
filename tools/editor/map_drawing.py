"""Draws the part of a blueprint that a viewport shows."""

import math
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect

from game.model.blueprint import Blueprint, Room
from game.model.catalogue import Catalogue
from game.model.geometry import Mask, bounds_of
from game.model.level import NO_ROOM, DoorSpot, LootSpot, MonsterSpot, NoteSpot, PropSpot, StairsSpot, TrapSpot
from game.model.terrain import Tile
from game.model.words import capital
from game.ui.kit import palette
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.painter import XY, Painter
from game.ui.kit.palette import Ink
from game.ui.kit.sprites import TILE
from tools.editor.edits import Box, box_of, whole_box, window_of
from tools.editor.viewport import Viewport
from tools.levels.picture import BlueprintPicture

MOST_TILES_IN_ART = 9000
"""Past this many on show, each is a plain square."""
MOST_TILES_WITH_NAMES = 4 * MOST_TILES_IN_ART
SMALLEST_SCALE_IN_ART = 6
SMALLEST_SCALE_WITH_NAMES = 8
NAME_SIZE = 13
NAME_OVERHANG = 30
"""A room's name may be this much wider than the room."""

_GROUND_INKS: dict[Tile, Ink] = {
    Tile.UNKNOWN: (0, 0, 0),
    Tile.WALL: (16, 13, 24),
    Tile.FLOOR: (128, 122, 150),
    Tile.CORRIDOR: (88, 82, 110),
    Tile.WATER: (60, 120, 150),
    Tile.CARPET: (150, 70, 80),
    Tile.DEEP_WATER: (34, 64, 130),
    Tile.CHASM: (4, 2, 8),
    Tile.LAVA: (220, 90, 24),
}
_THING_INKS: dict[type, Ink] = {
    MonsterSpot: palette.BLOOD,
    LootSpot: palette.GOLD,
    DoorSpot: (176, 116, 62),
    StairsSpot: palette.GOOD,
    TrapSpot: (190, 110, 230),
    NoteSpot: palette.TEXT,
    PropSpot: (70, 66, 92),
}
_GRID_INK = 22, 19, 32


class _RoomName(NamedTuple):
    """Holds a room's name, and where it goes. Its measures are in tiles."""

    text: str
    at: XY
    """This is the middle of the room's north wall, as far as the room is on show."""
    rough_width: float


class _MapImage(NamedTuple):
    """Holds a picture, with all that it was drawn from, so that it is not drawn again until one of those changes."""

    blueprint: Blueprint
    tiles: Box
    scale: int
    surface: pygame.Surface
    names: list[_RoomName]

    def shows(self, blueprint: Blueprint, tiles: Box, scale: int) -> bool:
        return self.blueprint is blueprint and self.tiles == tiles and self.scale == scale


class MapDrawing:
    """Draws the map, and the outlines and tints that go over it."""

    def __init__(self, viewport: Viewport, blueprint: Blueprint, catalogue: Catalogue) -> None:
        self._viewport = viewport
        self._picture = BlueprintPicture(blueprint, catalogue)
        self._image: _MapImage | None = None

    def draw(self, paint: Painter, blueprint: Blueprint, *, with_names: bool) -> None:
        viewport = self._viewport
        tiles = viewport.tiles_on_show.clip(whole_box(blueprint))
        if not (self._image and self._image.shows(blueprint, tiles, viewport.scale)):
            surface = self._render(blueprint, tiles, viewport.scale)
            self._image = _MapImage(blueprint, tiles, viewport.scale, surface, _room_names(blueprint, tiles))
        paint.surface.fill(palette.RAISED, viewport.area)
        paint.surface.blit(self._image.surface, viewport.rect_of(tiles))
        if with_names and viewport.scale >= SMALLEST_SCALE_WITH_NAMES:
            self._draw_names(paint, self._image.names)

    def _draw_names(self, paint: Painter, names: list[_RoomName]) -> None:
        """Leaves out a name that is too wide for its room, or would cover another."""
        drawn: list[FRect] = []
        for name in names:
            x, y = self._viewport.pixel_of(name.at) / paint.scale
            label = FRect(0, 0, paint.width(name.text, NAME_SIZE, "bold"), 14).move_to(center=(x, y))
            room_width = name.rough_width * self._viewport.scale / paint.scale
            if label.width < room_width + NAME_OVERHANG and label.collidelist(drawn) < 0:
                drawn.append(paint.text(name.text, (x, y), size=NAME_SIZE, face="bold", anchor="center", shadow=True))

    def _render(self, blueprint: Blueprint, tiles: Box, scale: int) -> pygame.Surface:
        size = tiles.width * scale, tiles.height * scale
        has_too_many = scale < TILE and tiles.width * tiles.height > MOST_TILES_IN_ART
        if has_too_many or scale < SMALLEST_SCALE_IN_ART:
            return pygame.transform.scale(_pixel_per_tile(blueprint, tiles), size)
        art = opaque_canvas((tiles.width * TILE, tiles.height * TILE))
        self._picture.show(blueprint)
        self._picture.draw(art, (tiles.left * TILE, tiles.top * TILE))
        resize = pygame.transform.scale if scale % TILE == 0 else pygame.transform.smoothscale
        surface = resize(art, size)
        _draw_grid(surface, scale)
        return surface

    def outline(self, paint: Painter, box: Box, ink: Ink) -> None:
        near_the_view = self._viewport.area.inflate(20, 20)
        rect = self._viewport.rect_of(box).inflate(4, 4).clip(near_the_view)
        pygame.draw.rect(paint.surface, palette.NIGHT, rect.inflate(2, 2), 4)
        pygame.draw.rect(paint.surface, ink, rect, 2)

    def tint(self, paint: Painter, mask: Mask, ink: Ink) -> None:
        """Adds a colour to those tiles of the mask that have just been drawn."""
        assert self._image
        tiles = self._image.tiles
        on_show = mask[window_of(tiles)]
        if not on_show.any():
            return
        box = box_of(bounds_of(on_show)).move(tiles.topleft)
        pixels = np.zeros((*box.size, 3), np.uint8)
        pixels[mask[window_of(box)]] = ink
        glow = pygame.transform.scale_by(pygame.surfarray.make_surface(pixels), self._viewport.scale)
        paint.surface.blit(glow, self._viewport.rect_of(box), special_flags=pygame.BLEND_RGB_ADD)


def _pixel_per_tile(blueprint: Blueprint, tiles: Box) -> pygame.Surface:
    ground_inks = np.array([_GROUND_INKS[tile] for tile in Tile], np.uint8)
    pixels = ground_inks[blueprint.terrain]
    if blueprint.spots:
        # An array of indices is made several times as fast as one of colours.
        index_of = {sort: index for index, sort in enumerate(_THING_INKS)}
        indices = np.array([index_of[type(spot)] for spot in blueprint.spots])
        thing_inks = np.array(list(_THING_INKS.values()), np.uint8)
        pixels[blueprint.places] = thing_inks[indices]
    return pygame.surfarray.make_surface(pixels[window_of(tiles)])


def _draw_grid(surface: pygame.Surface, scale: int) -> None:
    """Draws it only where it is the brighter, so it shows on nothing but the rock."""
    pixels = pygame.surfarray.pixels3d(surface)
    for lines in pixels[::scale], pixels[:, ::scale]:
        np.maximum(lines, np.array(_GRID_INK, np.uint8), out=lines)


def _room_names(blueprint: Blueprint, tiles: Box) -> list[_RoomName]:
    """Lists the rooms on show that have been given a name."""
    if tiles.width * tiles.height > MOST_TILES_WITH_NAMES:
        return []
    on_show = blueprint.room_map[window_of(tiles)]
    ys, xs = np.nonzero(on_show.T != NO_ROOM)  # They come in reading order, so a room's first is in its top row.
    rooms, first_tiles, room_of_tile, areas = np.unique(
        on_show[xs, ys], return_index=True, return_inverse=True, return_counts=True
    )
    middles = np.bincount(room_of_tile, xs) / areas
    tops = ys[first_tiles]
    unnamed = Room().name
    names = []
    for room, middle, top, area in zip(rooms.tolist(), middles.tolist(), tops.tolist(), areas.tolist(), strict=True):
        name = blueprint.rooms[room].name
        if name != unnamed:
            at = tiles.left + middle + 0.5, tiles.top + top - 0.5
            names.append(_RoomName(capital(name), at, rough_width=1.3 * math.sqrt(area)))
    return names
