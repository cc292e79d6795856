"""Says which part of the map is on show in the editor's window, and how large."""

import math
from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.model.geometry import Point
from game.ui.kit.painter import XY
from game.ui.kit.sprites import TILE
from tools.editor.edits import Box, box_between

SCALES = 1, 2, 3, 4, 6, 8, 10, 12, 16, 24, 32, 48, 64, 96, 128
"""A scale is a number of pixels to a tile."""
FEWEST_ROWS_FITTED = 18
"""A small level is not enlarged past this."""
FOLLOWING_MARGIN = 2
"""The view moves to keep the keyboard's cursor this many tiles from its edge."""
_HALF_A_TILE = 0.5


def _clamped(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


class Viewport:
    """Turns tiles into pixels, and back."""

    def __init__(self, area: pygame.Rect) -> None:
        self.area = area
        """The map takes these pixels of the window."""
        self.centre = Vector2()
        """This place, in tiles, is in the middle of the area."""
        self.scale = TILE
        self.scales: Sequence[int] = SCALES
        """Zooming goes through these."""

    def pixel_of(self, at: XY) -> Vector2:
        x, y = (Vector2(at) - self.centre) * self.scale
        return Vector2(self.area.center) + Vector2(round(x), round(y))

    def rect_of(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self.pixel_of(box.topleft), (box.width * self.scale, box.height * self.scale))

    def _place_under(self, pixel: XY) -> Vector2:
        return self.centre + (Vector2(pixel) - self.area.center) / self.scale

    def tile_under(self, pixel: XY) -> Point:
        x, y = self._place_under(pixel)
        return Point(math.floor(x), math.floor(y))

    @property
    def tiles_on_show(self) -> Box:
        """Returns the tiles that the area covers, whether or not the map reaches so far."""
        return box_between(self.tile_under(self.area.topleft), self.tile_under(self.area.bottomright))

    def pan(self, pixels: Vector2) -> None:
        self.centre += pixels / self.scale

    def zoom(self, steps: int, about: XY | None = None) -> None:
        """Keeps what is under the pixel `about`, or else in the middle, where it is."""
        about = about or self.area.center
        held = self._place_under(about)
        wanted = self.scales.index(self.scale) + steps
        self.scale = self.scales[max(0, min(len(self.scales) - 1, wanted))]
        self.centre += held - self._place_under(about)

    def resize(self, area: pygame.Rect) -> None:
        """Keeps about as much of the map on show."""
        if area.height != self.area.height:
            wanted = self.scale * area.height / self.area.height
            self.scale = min(self.scales, key=lambda scale: abs(math.log(scale / wanted)))
        self.area = area

    def fit(self, box: Box) -> None:
        """Shows the whole of a box, as large as it can."""
        rows = max(box.height, FEWEST_ROWS_FITTED)
        largest = min(self.area.width / box.width, self.area.height / rows)
        self.scale = max((scale for scale in self.scales if scale <= largest), default=self.scales[0])
        self.centre = Vector2(box.topleft) + Vector2(box.size) / 2

    def close_in_on(self, at: Point) -> None:
        """Puts a tile in the middle, large enough to make out."""
        self.centre = Vector2(at) + Vector2(_HALF_A_TILE)
        self.scale = max(self.scale, 2 * TILE)

    def follow(self, at: Point) -> None:
        """Moves no further than it must to keep a tile on show."""
        reach = Vector2(self.area.size) / self.scale / 2
        for axis in 0, 1:
            middle = at[axis] + _HALF_A_TILE
            slack = max(0, reach[axis] - FOLLOWING_MARGIN)
            self.centre[axis] = _clamped(self.centre[axis], middle - slack, middle + slack)

    def keep_within(self, size: tuple[int, int]) -> None:
        """Keeps the centre on a map of this size, so that the map cannot be lost."""
        width, height = size
        self.centre = Vector2(_clamped(self.centre.x, 0, width), _clamped(self.centre.y, 0, height))
