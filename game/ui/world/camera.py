"""Which part of the map is on screen, and how large."""

import math

import pygame
from pygame import Vector2

from game.model.geometry import Point
from game.ui.kit.painter import XY
from game.ui.kit.settings import may_move
from game.ui.kit.sprites import TILE

EASE_RATE = 9


class Camera:
    def __init__(self) -> None:
        self.centre = Vector2()
        """In tiles."""
        self.area = pygame.Rect(0, 0, 1, 1)
        self.clear_area = self.area
        """The part of the area that no panel covers."""
        self.zoom = 1

    def glide(self, goal: Vector2, seconds: float) -> None:
        self.centre = (
            goal if self.is_at(goal) or not may_move() else self.centre.lerp(goal, 1 - math.exp(-EASE_RATE * seconds))
        )

    def is_at(self, goal: Vector2) -> bool:
        return self.centre.distance_to(goal) < 1 / TILE

    @property
    def tiles_in_clear(self) -> Vector2:
        return Vector2(self.clear_area.size) / (TILE * self.zoom)

    @property
    def origin(self) -> tuple[int, int]:
        """The art pixel at the area's top left."""
        offset = (Vector2(self.clear_area.center) - self.area.topleft) / self.zoom
        return round((self.centre.x + 0.5) * TILE - offset.x), round((self.centre.y + 0.5) * TILE - offset.y)

    def tile_rect(self, at: XY | Vector2) -> pygame.Rect:
        left, top = self.origin
        x, y, side = round(at[0] * TILE) - left, round(at[1] * TILE) - top, TILE * self.zoom
        return pygame.Rect(self.area.left + x * self.zoom, self.area.top + y * self.zoom, side, side)

    def tile_under(self, pixel: XY) -> Point:
        left, top = self.origin
        x, y = (pixel[0] - self.area.left) / self.zoom + left, (pixel[1] - self.area.top) / self.zoom + top
        return Point(int(x // TILE), int(y // TILE))
