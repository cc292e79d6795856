"""Draws the remembered map, small."""

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.model.geometry import Point, Window, bounds_of, corner
from game.model.terrain import Tile, open_ground
from game.session.view.snapshots import ThingView, View
from game.ui.kit import palette
from game.ui.kit.painter import XY, Painter
from game.ui.kit.sprites import TILE, enlarged

_THING_INKS = {"door": (176, 116, 62), "chest": palette.GOLD, "item": palette.GOLD, "coins": palette.GOLD}
_STAIRS_INKS = {"stairs": palette.SKY, "entrance": palette.GOLD}
_ROLES_WITH_ICONS = (*_THING_INKS, *_STAIRS_INKS, "trap", "bridge")
_REMEMBERED_GROUND = (76, 72, 104)
_GROUND_IN_SIGHT = (150, 134, 108)
_TERRAIN_INKS = {
    Tile.WALL: (30, 27, 44),
    Tile.WATER: (48, 96, 116),
    Tile.DEEP_WATER: (28, 54, 110),
    Tile.LAVA: (200, 80, 24),
    Tile.CHASM: (12, 8, 16),
}


class Minimap:
    """Fits all that the party knows of a floor into a box. With large tiles it shows things by their sprites."""

    def __init__(self, largest_tile: int = 6) -> None:
        self._largest_tile = largest_tile
        self._view: View | None = None
        self._room = 0, 0
        self._place = pygame.Rect(0, 0, 1, 1)
        self._corner = Point(0, 0)
        self._tile_size = 1.0
        """A tile is this many pixels wide."""

    def draw(self, paint: Painter, rect: FRect, view: View) -> None:
        """Draws the map, which it renders afresh only for a new view or size."""
        paint.box(rect, palette.NIGHT)
        room = paint.to_pixels(rect.inflate(-14, -14))
        if view is not self._view or room.size != self._room:
            self._view = view
            self._room = room.size
            self._render(view, paint.pixels(self._largest_tile))
        self._place = self._image.get_rect(center=room.center)
        paint.surface.blit(self._image, self._place)

    def pixel_of(self, x: float, y: float) -> Vector2:
        """Returns the window's pixel at which the middle of a tile was last drawn."""
        return (Vector2(x + 0.5, y + 0.5) - self._corner) * self._tile_size + self._place.topleft

    def tile_under(self, pixel: XY) -> Point:
        """Returns the tile that was last drawn at one of the window's pixels."""
        x, y = (Vector2(pixel) - self._place.topleft) // self._tile_size
        return self._corner.plus(Point(int(x), int(y)))

    def _render(self, view: View, largest: int) -> None:
        window = bounds_of(view.chart.terrain)
        terrain = _terrain_image(view, window)
        fit = min(largest, self._room[0] / terrain.width, self._room[1] / terrain.height)
        # Whole pixels keep tiles even, but would waste too much room when tiles are tiny.
        tile_size = int(fit) if fit >= 3 else fit
        self._corner = corner(window)
        self._tile_size = tile_size
        self._image = pygame.transform.scale_by(terrain, tile_size)
        dot = _dot_radius(tile_size, largest)
        # Traps and stairs go on last, so that loot never hides them.
        for thing in sorted(view.things, key=lambda thing: thing.role in ("trap", "stairs")):
            if self._largest_tile >= TILE:
                self._draw_icon(thing)
            else:
                self._draw_symbol(thing, dot)
        self._draw_creatures(view, dot)

    def _middle(self, at: Point) -> Vector2:
        """Returns the middle of a tile in the image."""
        return (Vector2(at.minus(self._corner)) + Vector2(0.5)) * self._tile_size

    def _draw_icon(self, thing: ThingView) -> None:
        if thing.role not in _ROLES_WITH_ICONS or thing.open:
            return
        middle = self._middle(thing.at)
        if thing.role in _STAIRS_INKS:
            pygame.draw.aacircle(self._image, _STAIRS_INKS[thing.role], middle, max(self._tile_size, TILE) * 0.85)
        zoom = max(1, int(self._tile_size / TILE + 0.5))
        icon = enlarged((thing.sprite,), TILE * zoom)
        self._image.blit(icon, icon.get_rect(center=middle))

    def _draw_symbol(self, thing: ThingView, dot: float) -> None:
        """Draws a triangle for stairs, a cross for a trap, and a square for a door or loot."""
        if thing.role == "stairs":
            pygame.draw.polygon(self._image, palette.SKY, _regular_polygon(self._middle(thing.at), dot * 2, sides=3))
        elif thing.role == "trap" and thing.needs_work:
            middle = self._middle(thing.at)
            width = max(1, int(dot / 3))
            for arm in Vector2(dot, dot) * 0.7, Vector2(dot, -dot) * 0.7:
                pygame.draw.line(self._image, palette.shown(palette.BAD), middle - arm, middle + arm, width)
        elif thing.role in _THING_INKS and not thing.open:
            square = FRect(0, 0, self._tile_size, self._tile_size).move_to(center=self._middle(thing.at))
            self._image.fill(_THING_INKS[thing.role], square)

    def _draw_creatures(self, view: View, dot: float) -> None:
        for monster in view.monsters:
            diamond = _regular_polygon(self._middle(monster.who.at), dot * 1.3, sides=4)
            pygame.draw.polygon(self._image, palette.shown(palette.BLOOD), diamond)
        for hero in reversed(view.heroes):
            ink = palette.TEXT if hero is view.leader else palette.shown(palette.GOOD)
            pygame.draw.aacircle(self._image, ink, self._middle(hero.who.at), dot)


def _terrain_image(view: View, window: Window) -> pygame.Surface:
    """Returns a picture with one pixel for each tile."""
    terrain = view.chart.terrain[window]
    ground = open_ground(terrain)
    inks = np.full((*ground.shape, 3), palette.NIGHT, dtype=np.uint8)
    inks[ground] = _REMEMBERED_GROUND
    inks[ground & view.chart.visible[window]] = _GROUND_IN_SIGHT
    for tile, ink in _TERRAIN_INKS.items():
        inks[terrain == np.uint8(tile)] = ink
    return pygame.surfarray.make_surface(inks)


def _dot_radius(tile_size: float, largest: int) -> float:
    """Sizes a creature's dot. On a small map it outgrows its tile, so that it can still be seen."""
    if tile_size >= TILE:
        return tile_size * 0.42
    return max(tile_size * 0.62, min(largest, 9) * 0.4)


def _regular_polygon(centre: Vector2, radius: float, sides: int) -> list[Vector2]:
    return [centre + Vector2(0, radius).rotate(angle) for angle in range(0, 360, 360 // sides)]
