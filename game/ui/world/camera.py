"""The camera decides which part of the map is on screen, and how large."""

import math

import pygame
from pygame import Vector2

from game.model.geometry import Point
from game.ui.kit.painter import XY
from game.ui.kit.settings import may_move
from game.ui.kit.sprites import TILE

EASE_RATE = 9

# The camera keeps what it frames this many tiles from the edge.
WIDE_MARGIN = 3
NARROW_MARGIN = 1.3
SHOWN_MARGIN = 0.5
"""A tile whose middle is this far inside the edge is wholly on show."""
ROUNDING = 2
"""A tile is taken to be this many pixels smaller than it is, so that one which only touches an edge is on show."""


class Camera:
    """Converts between the map's tiles and the window's pixels."""

    def __init__(self) -> None:
        self.centre = Vector2()
        """The camera looks at this place, which is given in tiles."""
        self.area = pygame.Rect(0, 0, 1, 1)
        self.clear_area = self.area
        """The banner leaves this part of the area free. The centre is shown in the middle of it."""
        self.covers: list[pygame.Rect] = []
        """These messages and buttons float over the map just now. They come and go without moving the picture."""
        self.top_margin = 0
        self.bottom_margin = 0
        """What is framed is kept out of so many pixels at the clear area's top and bottom, where covers lie."""
        self.zoom = 1

    def glide(self, goal: Vector2, seconds: float) -> None:
        """Moves towards a goal, slowing as it nears it."""
        if self.is_at(goal) or not may_move():
            self.centre = goal
        else:
            share_of_the_way = 1 - math.exp(-EASE_RATE * seconds)
            self.centre = self.centre.lerp(goal, share_of_the_way)

    def is_at(self, goal: Vector2) -> bool:
        """Says whether the goal is less than one of the art's pixels away."""
        return self.centre.distance_to(goal) < 1 / TILE

    @property
    def open_area(self) -> pygame.Rect:
        """Returns the clear area without its margins."""
        clear = self.clear_area
        height = max(1, clear.height - self.top_margin - self.bottom_margin)
        return pygame.Rect(clear.left, clear.top + self.top_margin, clear.width, height)

    @property
    def tiles_in_open(self) -> Vector2:
        """Returns how many tiles fit across and down the open area."""
        return Vector2(self.open_area.size) / (TILE * self.zoom)

    @property
    def _to_open_middle(self) -> Vector2:
        """Returns the way, in tiles, from the centre to the middle of the open area."""
        return Vector2(0, self.top_margin - self.bottom_margin) / (2 * TILE * self.zoom)

    @property
    def origin(self) -> tuple[int, int]:
        """Returns the art's pixel that lies at the area's top left."""
        to_centre = (Vector2(self.clear_area.center) - self.area.topleft) / self.zoom
        left = round((self.centre.x + 0.5) * TILE - to_centre.x)
        top = round((self.centre.y + 0.5) * TILE - to_centre.y)
        return left, top

    def tile_rect(self, at: XY | Vector2) -> pygame.Rect:
        """Returns the window's pixels that a tile covers."""
        left, top = self.origin
        x = round(at[0] * TILE) - left
        y = round(at[1] * TILE) - top
        side = TILE * self.zoom
        return pygame.Rect(self.area.left + x * self.zoom, self.area.top + y * self.zoom, side, side)

    def tile_under(self, pixel: XY) -> Point:
        """Returns the tile that is shown at one of the window's pixels."""
        left, top = self.origin
        x = (pixel[0] - self.area.left) / self.zoom + left
        y = (pixel[1] - self.area.top) / self.zoom + top
        return Point(int(x // TILE), int(y // TILE))

    def shows(self, at: Vector2, centre: Vector2) -> bool:
        """Says whether all of a tile would be in the clear area and uncovered, with the camera on `centre`."""
        side = TILE * self.zoom
        tile = pygame.FRect(0, 0, side - ROUNDING, side - ROUNDING)
        tile.center = self.clear_area.center + (at - centre) * side
        return pygame.FRect(self.clear_area).contains(tile) and tile.collidelist(self.covers) < 0

    def centring(self, middle: Vector2, needed: Vector2) -> Vector2:
        """Returns the centre that puts a place in the middle of the open area, or as near as shows what is needed."""
        reach = self.tiles_in_open / 2 - Vector2(SHOWN_MARGIN)
        x = _clamped(middle.x, needed.x - reach.x, needed.x + reach.x)
        y = _clamped(middle.y, needed.y - reach.y, needed.y + reach.y)
        return Vector2(x, y) - self._to_open_middle

    def framing(self, current: Vector2, wanted: list[Vector2], needed: Vector2) -> Vector2:
        """Returns the centre nearest to `current` that shows all that is wanted, or what fits around what is needed."""
        room = self.tiles_in_open
        middle = current + self._to_open_middle
        x = _frame_axis(room.x, middle.x, [at.x for at in wanted], needed.x)
        y = _frame_axis(room.y, middle.y, [at.y for at in wanted], needed.y)
        return Vector2(x, y) - self._to_open_middle


def _frame_axis(room: float, current: float, wanted: list[float], needed: float) -> float:
    """Does the work of `Camera.framing` along one axis."""
    # A wide margin keeps the fight clear of messages; it narrows when the fight needs the room.
    half_spread = (max(wanted) - min(wanted)) / 2
    reach = _clamped(half_spread, room / 2 - WIDE_MARGIN, room / 2 - NARROW_MARGIN)
    reach = max(0.0, reach)
    lowest = max(wanted) - reach
    highest = min(wanted) + reach
    all_fit = lowest <= highest
    centre = _clamped(current, lowest, highest) if all_fit else (lowest + highest) / 2
    return _clamped(centre, needed - reach, needed + reach)


def _clamped(value: float, lowest: float, highest: float) -> float:
    return min(max(value, lowest), highest)
