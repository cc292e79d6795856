"""The remembered map, small."""

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.model.geometry import Point, bounds_of, corner
from game.model.terrain import Tile, open_ground
from game.session.view.snapshots import View
from game.ui.kit import palette
from game.ui.kit.painter import XY, Painter
from game.ui.kit.sprites import TILE, enlarged

_THINGS = {"door": (176, 116, 62), "chest": palette.GOLD, "item": palette.GOLD, "coins": palette.GOLD}
_TERRAIN = {
    Tile.WALL: (30, 27, 44),
    Tile.WATER: (48, 96, 116),
    Tile.DEEP_WATER: (28, 54, 110),
    Tile.LAVA: (200, 80, 24),
    Tile.CHASM: (12, 8, 16),
}


class Minimap:
    def __init__(self, largest_tile: int = 6) -> None:
        self._largest_tile = largest_tile
        self._key: tuple[View, tuple[int, int]] | None = None
        self._place = pygame.Rect(0, 0, 1, 1)
        self._corner, self._step = Point(0, 0), 1.0

    def draw(self, paint: Painter, rect: FRect, view: View) -> None:
        paint.box(rect, palette.NIGHT)
        room = paint.to_pixels(rect.inflate(-14, -14))
        if not self._key or self._key[0] is not view or self._key[1] != room.size:
            self._key, self._image = (
                (view, room.size),
                self._render(view, room.size, paint.pixels(self._largest_tile)),
            )
        self._place = self._image.get_rect(center=room.center)
        paint.surface.blit(self._image, self._place)

    def pixel_of(self, x: float, y: float) -> Vector2:
        return (Vector2(x + 0.5, y + 0.5) - self._corner) * self._step + self._place.topleft

    def tile_under(self, pixel: XY) -> Point:
        x, y = (Vector2(pixel) - self._place.topleft) // self._step
        return self._corner.plus(Point(int(x), int(y)))

    def _render(self, view: View, room: tuple[int, int], largest: int) -> pygame.Surface:
        chart = view.chart
        window = bounds_of(chart.terrain)
        self._corner = corner(window)
        ground = open_ground(chart.terrain[window])
        inks = np.full((*ground.shape, 3), palette.NIGHT, dtype=np.uint8)
        inks[ground] = (76, 72, 104)
        inks[ground & chart.visible[window]] = (150, 134, 108)
        for tile, ink in _TERRAIN.items():
            inks[chart.terrain[window] == np.uint8(tile)] = ink
        fit = min(largest, room[0] / ground.shape[0], room[1] / ground.shape[1])
        self._step = step = int(fit) if fit >= 3 else fit
        image = pygame.transform.scale_by(pygame.surfarray.make_surface(inks), step)

        def middle(at: Point) -> Vector2:
            return (Vector2(at.minus(self._corner)) + Vector2(0.5)) * step

        dot = step * 0.42 if step >= TILE else max(step * 0.62, min(largest, 9) * 0.4)
        # Traps and stairs go on last, so that loot never hides them.
        for thing in sorted(view.things, key=lambda thing: thing.role in ("trap", "stairs")):
            if self._largest_tile >= TILE:
                if thing.role in (*_THINGS, "stairs", "entrance", "trap", "bridge") and not thing.open:
                    if thing.role in ("stairs", "entrance"):
                        pygame.draw.aacircle(
                            image,
                            palette.SKY if thing.role == "stairs" else palette.GOLD,
                            middle(thing.at),
                            max(step, TILE) * 0.85,
                        )
                    icon = enlarged((thing.sprite,), TILE * max(1, int(step / TILE + 0.5)))
                    image.blit(icon, icon.get_rect(center=middle(thing.at)))
            elif thing.role == "stairs":
                pygame.draw.polygon(
                    image, palette.SKY, [middle(thing.at) + Vector2(0, dot * 2).rotate(a) for a in (0, 120, 240)]
                )
            elif thing.role == "trap" and thing.needs_work:
                for slant in Vector2(dot, dot), Vector2(dot, -dot):
                    pygame.draw.line(
                        image,
                        palette.shown(palette.BAD),
                        middle(thing.at) - slant * 0.7,
                        middle(thing.at) + slant * 0.7,
                        max(1, int(dot / 3)),
                    )
            elif thing.role in _THINGS and not thing.open:
                image.fill(_THINGS[thing.role], FRect(0, 0, step, step).move_to(center=middle(thing.at)))
        for monster in view.monsters:
            corners = [middle(monster.who.at) + Vector2(0, dot * 1.3).rotate(a) for a in range(0, 360, 90)]
            pygame.draw.polygon(image, palette.shown(palette.BLOOD), corners)
        for hero in view.heroes[::-1]:
            pygame.draw.aacircle(
                image, palette.TEXT if hero is view.leader else palette.shown(palette.GOOD), middle(hero.who.at), dot
            )
        return image
