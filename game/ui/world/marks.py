"""Sharp marks over the enlarged map: brackets, routes, ranges, health and floating words."""

from collections.abc import Collection, Iterable, Sequence

import pygame
from pygame import FRect, Vector2

from game.model.geometry import CARDINALS, Point
from game.ui.kit import palette
from game.ui.kit.painter import Painter, divided
from game.ui.kit.palette import Ink
from game.ui.kit.settings import may_move
from game.ui.world.actors import FLOAT_SECONDS
from game.ui.world.camera import Camera
from game.ui.world.stage import Stage

MOST_PIPS = 6


class Marks:
    def __init__(self, paint: Painter, camera: Camera) -> None:
        self.paint, self.camera, self.surface = paint, camera, paint.surface
        self.line = max(2, camera.zoom * 2 // 3)

    def layout_rect(self, at: Point | Vector2) -> FRect:
        return divided(self.camera.tile_rect(at), self.paint.scale)

    def brackets(self, at: Point | Vector2, ink: Ink) -> None:
        tile = self.camera.tile_rect(at).inflate(self.line * 2, self.line * 2)
        arm, line = tile.width // 4, self.line + 1
        strokes = [
            pygame.Rect((0, 0), size).move_to(**{anchor: getattr(tile, anchor)})
            for anchor in ("topleft", "topright", "bottomleft", "bottomright")
            for size in ((arm, line), (line, arm))
        ]
        for colour, grown in (palette.NIGHT, 2), (palette.shown(ink), 0):
            for stroke in strokes:
                pygame.draw.rect(self.surface, colour, stroke.inflate(grown, grown))

    def finds(self, stage: Stage) -> None:
        for thing in stage.map_view.things:
            if thing.id in stage.finds:
                self.brackets(thing.at, palette.GOLD)
                self._point_at_if_hidden(Vector2(thing.at), thing.sprite, palette.GOLD)

    def route(self, route: Sequence[Point], affordable: int) -> None:
        """Steps beyond this round's reach are hollow."""
        for index, at in enumerate(route):
            centre, radius = self.camera.tile_rect(at).center, self.camera.zoom * 1.3
            pygame.draw.aacircle(self.surface, palette.NIGHT, centre, radius + 1)
            ink, width = (palette.GOLD, 0) if index < affordable else (palette.DIM, 1)
            pygame.draw.aacircle(self.surface, ink, centre, radius, width)

    def limits(self, tiles: Collection[Point], ground: Collection[Point], ink: Ink) -> None:
        """Only where open ground lies beyond: walls and furniture need no line to say so."""
        first = self.camera.tile_rect((0, 0))
        for at in tiles:
            for way in CARDINALS:
                if at.plus(way) in ground and at.plus(way) not in tiles:
                    tile = first.move(at.x * first.width, at.y * first.height)
                    middle, along = (Vector2(tile.center) + Vector2(way) * tile.width / 2, Vector2(way.y, way.x))
                    ends = middle - along * tile.width / 2, middle + along * tile.width / 2
                    pygame.draw.line(self.surface, ink, *ends, self.line)

    def wash(self, tiles: Iterable[Point], ink: Ink, strength: float) -> None:
        for at in tiles:
            tile = self.camera.tile_rect(at).inflate(-2, -2).clip(self.camera.area)
            self.surface.fill([round(level * strength) for level in ink], tile, pygame.BLEND_RGB_ADD)

    def hatch(self, tiles: Iterable[Point], ink: Ink) -> None:
        """A cross on each, which shows on any floor."""
        for tile in (self.camera.tile_rect(at).inflate(-4, -4) for at in tiles):
            for colour, width in (palette.NIGHT, self.line + 3), (palette.shown(ink), self.line):
                pygame.draw.rect(self.surface, colour, tile, width)
                pygame.draw.line(self.surface, colour, tile.topleft, tile.bottomright, width)
                pygame.draw.line(self.surface, colour, tile.topright, tile.bottomleft, width)

    def line_of_flight(self, start: Point, end: Point, ink: Ink) -> None:
        ends = Vector2(self.camera.tile_rect(start).center), Vector2(self.camera.tile_rect(end).center)
        dots = 3 * start.distance(end)
        for index in range(2, dots - 1):
            pygame.draw.aacircle(self.surface, palette.shown(ink), ends[0].lerp(ends[1], index / dots), self.line)

    def creatures(self, stage: Stage) -> None:
        for actor in stage.actors.values():
            who, tile = actor.who, self.layout_rect(actor.at)
            if actor.fallen:
                continue
            if actor.asleep:
                rise = stage.now % 1.6 / 1.6 if may_move() else 0.5
                self.paint.text(
                    "z",
                    (tile.right - 10 + rise * 6, tile.top + 8 - rise * 12),
                    palette.SKY,
                    12 + 2 * int(rise * 3),
                    "bold",
                    shadow=True,
                )
            if who.health < who.max_health or (stage.view.fight and not who.hero):
                bar = FRect(0, 0, min(tile.width * 0.75, 9 * who.max_health), 4).move_to(
                    midtop=(tile.centerx, tile.bottom - tile.height / 8 - 5)
                )
                self.paint.fill(bar.inflate(3, 3), palette.NIGHT)
                step, ink = bar.width / who.max_health, palette.GOOD if who.hero else palette.BLOOD
                if who.max_health > MOST_PIPS:
                    self.paint.fill(FRect(bar.topleft, (step * who.health, bar.height)), ink)
                else:
                    for index in range(who.health):
                        self.paint.fill(FRect(bar.left + index * step + 0.5, bar.top, step - 1, bar.height), ink)
            for index, condition in enumerate(who.conditions[-3:]):
                self.paint.icon(f"cond_{condition}", (tile.right - 4 - 14 * index, tile.top - 2), 16)
            self._point_at_if_hidden(actor.at, who.sprite, palette.GOOD if who.hero else palette.BLOOD)

    def _point_at_if_hidden(self, at: Vector2, sprite: str, ink: Ink) -> None:
        tile, clear = self.camera.tile_rect(at), self.camera.clear_area
        if not self.camera.area.collidepoint(tile.center):
            bounds = divided(clear, self.paint.scale).inflate(-6, -6)
            badge = FRect(0, 0, 38, 38).move_to(center=self.layout_rect(at).center).clamp(bounds)
            self.paint.box(badge, palette.BACKDROP, ink, 19)
            self.paint.icon(sprite, badge.center, 28)

    def floaters(self, stage: Stage) -> None:
        for floater in stage.floaters:
            age = (stage.now - floater.born) / FLOAT_SECONDS
            tile = self.layout_rect(floater.at)
            at = tile.centerx, tile.centery - 20 * floater.row - tile.height * 0.6 * (age**0.8 if may_move() else 1)
            size = 22 if floater.text[1:].isdigit() else 14
            self.paint.text(floater.text, at, floater.ink, size, "bold", anchor="center", shadow=True)
