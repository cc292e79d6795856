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


class Camera:
    """Converts between the map's tiles and the window's pixels."""

    def __init__(self) -> None:
        self.centre = Vector2()
        """The camera looks at this place, which is given in tiles."""
        self.area = pygame.Rect(0, 0, 1, 1)
        self.clear_area = self.area
        """No panel covers this part of the area."""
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
    def tiles_in_clear(self) -> Vector2:
        """Returns how many tiles fit across and down the clear area."""
        return Vector2(self.clear_area.size) / (TILE * self.zoom)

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
        """Says whether the whole of a tile would be in the clear area, if the camera looked at `centre`."""
        room = self.tiles_in_clear
        is_within_across = abs(at.x - centre.x) <= room.x / 2 - SHOWN_MARGIN
        return is_within_across and abs(at.y - centre.y) <= room.y / 2 - SHOWN_MARGIN

    def framing(self, current: Vector2, wanted: list[Vector2], needed: Vector2) -> Vector2:
        """Returns the centre nearest to `current` that shows all that is wanted, or what fits around what is needed."""
        room = self.tiles_in_clear
        x = _frame_axis(room.x, current.x, [at.x for at in wanted], needed.x)
        y = _frame_axis(room.y, current.y, [at.y for at in wanted], needed.y)
        return Vector2(x, y)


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
