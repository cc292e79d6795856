"""The map in the editor's window: where it is, how large, and how it is drawn."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.content.shipped import level_catalogue
from game.model.blueprint import Blueprint, Room
from game.model.geometry import Mask, Point, bounds_of
from game.model.level import NO_ROOM, AnySpot, DoorSpot, LootSpot, MonsterSpot, NoteSpot, PropSpot, StairsSpot, TrapSpot
from game.model.words import capital
from game.ui.kit import palette
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.painter import XY, Painter
from game.ui.kit.palette import Ink
from game.ui.kit.sprites import TILE
from tools.editor.edits import Box, box_between, box_of, window_of
from tools.levels.picture import BlueprintPicture

SCALES = 1, 2, 3, 4, 6, 8, 10, 12, 16, 24, 32, 48, 64, 96, 128
"""Pixels to a tile."""
MOST_TILES_IN_ART = 9000
"""Past this many on show, each is a plain square."""
_INKS = np.array(
    [
        (0, 0, 0),
        (16, 13, 24),
        (128, 122, 150),
        (88, 82, 110),
        (60, 120, 150),
        (150, 70, 80),
        (34, 64, 130),
        (4, 2, 8),
        (220, 90, 24),
    ],
    np.uint8,
)
_DOTS: dict[type, Ink] = {
    MonsterSpot: palette.BLOOD,
    LootSpot: palette.GOLD,
    DoorSpot: (176, 116, 62),
    StairsSpot: palette.GOOD,
    TrapSpot: (190, 110, 230),
    NoteSpot: palette.TEXT,
    PropSpot: (70, 66, 92),
}


class Viewport:
    def __init__(self, blueprint: Blueprint) -> None:
        self.area, self.scale, self.centre = pygame.Rect(0, 0, 1, 1), TILE, Vector2(blueprint.size) / 2
        self.scales: Sequence[int] = SCALES
        self._picture = BlueprintPicture(blueprint, level_catalogue())
        self._drawn: tuple[Blueprint, Box, int] | None = None

    def pixel_of(self, at: XY) -> Vector2:
        return Vector2(self.area.center) + Vector2(
            round((at[0] - self.centre.x) * self.scale), round((at[1] - self.centre.y) * self.scale)
        )

    def rect_of(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self.pixel_of(box.topleft), (box.width * self.scale, box.height * self.scale))

    def under(self, pixel: XY) -> Vector2:
        return self.centre + (Vector2(pixel) - self.area.center) / self.scale

    def tile_under(self, pixel: XY) -> Point:
        return Point(*map(math.floor, self.under(pixel)))

    def pan(self, pixels: Vector2) -> None:
        self.centre += pixels / self.scale

    def zoom(self, steps: int, about: XY | None = None) -> None:
        about = about or self.area.center
        held = self.under(about)
        self.scale = self.scales[max(0, min(len(self.scales) - 1, self.scales.index(self.scale) + steps))]
        self.centre += held - self.under(about)

    def resize(self, area: pygame.Rect) -> None:
        """Keeps about as much of the map on show."""
        if area.height != self.area.height:
            wanted = self.scale * area.height / self.area.height
            self.scale = min(self.scales, key=lambda scale: abs(math.log(scale / wanted)))
        self.area = area

    def fit(self, box: Box) -> None:
        most = min(self.area.width / box.width, self.area.height / box.height, self.area.height / 18)
        self.scale, self.centre = (
            max((scale for scale in self.scales if scale <= most), default=self.scales[0]),
            Vector2(box.topleft) + Vector2(box.size) / 2,
        )

    def follow(self, at: Point) -> None:
        reach = Vector2(self.area.size) / self.scale / 2
        for axis in 0, 1:
            slack = max(0, reach[axis] - 2)
            self.centre[axis] = min(max(self.centre[axis], at[axis] + 0.5 - slack), at[axis] + 0.5 + slack)

    def draw(self, paint: Painter, blueprint: Blueprint, *, named: bool) -> None:
        self.centre = Vector2(
            min(max(self.centre.x, 0), blueprint.size[0]), min(max(self.centre.y, 0), blueprint.size[1])
        )
        whole = Box((0, 0), blueprint.size)
        tiles = box_between(self.tile_under(self.area.topleft), self.tile_under(self.area.bottomright)).clip(whole)
        if not self._drawn or self._drawn[0] is not blueprint or self._drawn[1:] != (tiles, self.scale):
            self._drawn, self._image, self._names = (
                (blueprint, tiles, self.scale),
                self._render(blueprint, tiles),
                _room_names(blueprint, tiles),
            )
        paint.surface.fill(palette.RAISED, self.area)
        paint.surface.blit(self._image, self.rect_of(tiles))
        taken: list[FRect] = []
        for name, middle, size in self._names if named and self.scale >= 8 else ():
            x, y = self.pixel_of(middle) / paint.scale
            label = FRect(0, 0, paint.width(name, 13, "bold"), 14).move_to(center=(x, y))
            if label.width < size * self.scale / paint.scale + 30 and label.collidelist(taken) < 0:
                taken.append(paint.text(name, (x, y), size=13, face="bold", anchor="center", shadow=True))

    def _render(self, blueprint: Blueprint, tiles: Box) -> pygame.Surface:
        size = tiles.width * self.scale, tiles.height * self.scale
        if self.scale < TILE and (self.scale < 6 or tiles.width * tiles.height > MOST_TILES_IN_ART):
            inks = _INKS[blueprint.terrain]
            if blueprint.spots:
                inks[blueprint.places] = _dots(blueprint.spots)
            return pygame.transform.scale(pygame.surfarray.make_surface(inks[window_of(tiles)]), size)
        art = opaque_canvas((tiles.width * TILE, tiles.height * TILE))
        self._picture.show(blueprint)
        self._picture.draw(art, (tiles.left * TILE, tiles.top * TILE))
        image = (pygame.transform.smoothscale if self.scale % TILE else pygame.transform.scale)(art, size)
        # Only the rock is dark enough to show the grid.
        pixels = pygame.surfarray.pixels3d(image)
        for lines in pixels[:: self.scale], pixels[:, :: self.scale]:
            np.maximum(lines, np.array((22, 19, 32), np.uint8), out=lines)
        return image

    def outline(self, paint: Painter, box: Box, ink: Ink) -> None:
        rect = self.rect_of(box).inflate(4, 4).clip(self.area.inflate(20, 20))
        pygame.draw.rect(paint.surface, palette.NIGHT, rect.inflate(2, 2), 4)
        pygame.draw.rect(paint.surface, ink, rect, 2)

    def tint(self, paint: Painter, mask: Mask, level: Ink) -> None:
        assert self._drawn
        tiles = self._drawn[1]
        if (shown := mask[window_of(tiles)]).any():
            box = box_of(bounds_of(shown)).move(tiles.topleft)
            glow = pygame.surfarray.make_surface(mask[window_of(box)][..., None] * np.array(level, np.uint8))
            paint.surface.blit(
                pygame.transform.scale_by(glow, self.scale), self.rect_of(box), special_flags=pygame.BLEND_RGB_ADD
            )


def _dots(spots: Sequence[AnySpot]) -> Any:
    order = {kind: index for index, kind in enumerate(_DOTS)}
    return np.array(list(_DOTS.values()), np.uint8)[np.fromiter(map(order.__getitem__, map(type, spots)), np.intp)]


def _room_names(blueprint: Blueprint, tiles: Box) -> list[tuple[str, XY, float]]:
    """Each with the middle of its north wall, as far as it is on show, and roughly its width."""
    if tiles.width * tiles.height > 4 * MOST_TILES_IN_ART:
        return []
    shown = blueprint.room_map[window_of(tiles)]
    ys, xs = np.nonzero(shown.T != NO_ROOM)
    rooms, first, inverse, counts = np.unique(shown[xs, ys], return_index=True, return_inverse=True, return_counts=True)
    middles = np.bincount(inverse, xs) / counts
    named = zip(rooms.tolist(), middles.tolist(), ys[first].tolist(), counts.tolist(), strict=True)
    return [
        (capital(blueprint.rooms[room].name), (tiles.left + x + 0.5, tiles.top + y - 0.5), size**0.5 * 1.3)
        for room, x, y, size in named
        if blueprint.rooms[room].name != Room().name
    ]
