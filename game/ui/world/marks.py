"""Draws sharp marks over the enlarged map: brackets, routes, ranges, health and floating words."""

from collections.abc import Collection, Iterable, Sequence

import pygame
from pygame import FRect, Vector2

from game.model.events import CreatureSnapshot
from game.model.geometry import CARDINALS, Point
from game.ui.kit import palette
from game.ui.kit.painter import Painter, divided
from game.ui.kit.palette import Ink
from game.ui.kit.settings import may_move
from game.ui.world.actors import FLOAT_SECONDS
from game.ui.world.arrows import draw_arrow
from game.ui.world.badges import draw_glyph
from game.ui.world.camera import Camera
from game.ui.world.stage import Stage

MOST_PIPS = 6
"""A creature with more health than this gets one unbroken bar."""
MOST_CONDITIONS = 3
DOTS_PER_TILE = 3
SNORE_SECONDS = 1.6
NUMBER_SIZE = 22
WORD_SIZE = 14


def _side_ink(who: CreatureSnapshot) -> Ink:
    return palette.GOOD if who.hero else palette.BLOOD


class Marks:
    """Draws on the window at its full sharpness, at the places where a camera shows tiles."""

    def __init__(self, paint: Painter, camera: Camera) -> None:
        self.paint = paint
        self.camera = camera
        self.surface = paint.surface
        self.line_width = max(2, camera.zoom * 2 // 3)

    def layout_rect(self, at: Point | Vector2) -> FRect:
        """Returns a tile's place in the painter's units."""
        return divided(self.camera.tile_rect(at), self.paint.scale)

    def brackets(self, at: Point | Vector2, ink: Ink) -> None:
        """Marks the four corners of a tile."""
        tile = self.camera.tile_rect(at).inflate(self.line_width * 2, self.line_width * 2)
        length = tile.width // 4
        thickness = self.line_width + 1
        strokes = []
        for corner in "topleft", "topright", "bottomleft", "bottomright":
            in_the_corner = {corner: getattr(tile, corner)}
            strokes.append(pygame.Rect(0, 0, length, thickness).move_to(**in_the_corner))
            strokes.append(pygame.Rect(0, 0, thickness, length).move_to(**in_the_corner))
        for stroke in strokes:
            pygame.draw.rect(self.surface, palette.NIGHT, stroke.inflate(2, 2))
        for stroke in strokes:
            pygame.draw.rect(self.surface, palette.shown(ink), stroke)

    def finds(self, stage: Stage) -> None:
        """Points out the things that have only just come into sight."""
        for thing in stage.map_view.things:
            if thing.id in stage.finds:
                self.brackets(thing.at, palette.GOLD)
                self._point_at_if_hidden(Vector2(thing.at), thing.sprite, palette.GOLD)

    def route(self, route: Sequence[Point], affordable: int) -> None:
        """Draws a dot for each step. Steps beyond this round's reach are hollow."""
        radius = self.camera.zoom * 1.3
        for index, at in enumerate(route):
            centre = self.camera.tile_rect(at).center
            pygame.draw.aacircle(self.surface, palette.NIGHT, centre, radius + 1)
            if index < affordable:
                pygame.draw.aacircle(self.surface, palette.GOLD, centre, radius)
            else:
                pygame.draw.aacircle(self.surface, palette.DIM, centre, radius, 1)

    def limits(self, tiles: Collection[Point], ground: Collection[Point], ink: Ink) -> None:
        """Outlines the tiles, but only where open ground lies beyond: walls and furniture need no line to say so."""
        first = self.camera.tile_rect((0, 0))
        half_side = first.width / 2
        for at in tiles:
            for way in CARDINALS:
                beyond = at.plus(way)
                if beyond in ground and beyond not in tiles:
                    tile = first.move(at.x * first.width, at.y * first.height)
                    middle = Vector2(tile.center) + Vector2(way) * half_side
                    half_edge = Vector2(way.y, way.x) * half_side
                    pygame.draw.line(self.surface, ink, middle - half_edge, middle + half_edge, self.line_width)

    def wash(self, tiles: Iterable[Point], ink: Ink, strength: float) -> None:
        """Brightens the tiles with a colour."""
        glow = [round(level * strength) for level in ink]
        for at in tiles:
            tile = self.camera.tile_rect(at).inflate(-2, -2).clip(self.camera.area)
            self.surface.fill(glow, tile, pygame.BLEND_RGB_ADD)

    def line_of_flight(self, start: Point, end: Point, ink: Ink) -> None:
        """Draws a dotted line that stops short of the figures at both ends."""
        start_pixel = Vector2(self.camera.tile_rect(start).center)
        end_pixel = Vector2(self.camera.tile_rect(end).center)
        dots = DOTS_PER_TILE * start.distance(end)
        for index in range(2, dots - 1):
            dot = start_pixel.lerp(end_pixel, index / dots)
            pygame.draw.aacircle(self.surface, palette.shown(ink), dot, self.line_width)

    def push(self, way: Sequence[Vector2], ink: Ink) -> None:
        """Draws a broad arrow along the tiles over which a creature would be moved."""
        points = [Vector2(self.camera.tile_rect(at).center) for at in way]
        side = self.camera.tile_rect((0, 0)).width
        if len(points) < 2:
            return
        points[0] = points[0].move_towards(points[1], side * 0.3)
        points[-1] = points[-1].move_towards(points[-2], side * 0.2)
        draw_arrow(self.surface, points, ink, side / 7, side * 0.33)

    def creatures(self, stage: Stage) -> None:
        """Draws each creature's snores, health and conditions, and points to those that are off the screen."""
        for actor in stage.actors.values():
            if actor.fallen:
                continue
            who = actor.who
            tile = self.layout_rect(actor.at)
            if actor.asleep:
                self._snore(tile, stage.now)
            elif actor.on_watch:
                self._watchful_eye(tile)
            is_hurt = who.health < who.max_health
            is_foe_in_a_fight = stage.view.fight and not who.hero
            if is_hurt or is_foe_in_a_fight:
                self._health_bar(tile, who)
            for index, condition in enumerate(who.conditions[-MOST_CONDITIONS:]):
                self.paint.icon(f"cond_{condition}", (tile.right - 4 - 14 * index, tile.top - 2), 16)
            self._point_at_if_hidden(actor.at, who.sprite, _side_ink(who))

    def _snore(self, tile: FRect, now: float) -> None:
        rise = now % SNORE_SECONDS / SNORE_SECONDS if may_move() else 0.5
        place = tile.right - 10 + rise * 6, tile.top + 8 - rise * 12
        size = 12 + 2 * int(rise * 3)
        self.paint.text("z", place, palette.SKY, size, "bold", shadow=True)

    def _watchful_eye(self, tile: FRect) -> None:
        plate = FRect(0, 0, 26, 18).move_to(midbottom=(tile.centerx, tile.top - 5))
        self.paint.box(plate, palette.BACKDROP, palette.GOLD, 9)
        draw_glyph(self.paint, "watch", (plate.centerx, plate.centery + 2))

    def _health_bar(self, tile: FRect, who: CreatureSnapshot) -> None:
        width = min(tile.width * 0.75, 9 * who.max_health)
        bar = FRect(0, 0, width, 4).move_to(midtop=(tile.centerx, tile.bottom - tile.height / 8 - 5))
        self.paint.fill(bar.inflate(3, 3), palette.NIGHT)
        pip_width = bar.width / who.max_health
        ink = _side_ink(who)
        if who.max_health > MOST_PIPS:
            self.paint.fill(FRect(bar.topleft, (pip_width * who.health, bar.height)), ink)
            return
        for index in range(who.health):
            self.paint.fill(FRect(bar.left + index * pip_width + 0.5, bar.top, pip_width - 1, bar.height), ink)

    def _point_at_if_hidden(self, at: Vector2, sprite: str, ink: Ink) -> None:
        """Puts a badge at the edge of the map's area for something that lies beyond it."""
        if self.camera.area.collidepoint(self.camera.tile_rect(at).center):
            return
        bounds = divided(self.camera.open_area, self.paint.scale).inflate(-6, -6)
        badge = FRect(0, 0, 38, 38).move_to(center=self.layout_rect(at).center).clamp(bounds)
        self.paint.box(badge, palette.BACKDROP, ink, 19)
        self.paint.icon(sprite, badge.center, 28)

    def floaters(self, stage: Stage) -> None:
        """Draws the words and numbers that rise from tiles."""
        for floater in stage.floaters:
            age = (stage.now - floater.born) / FLOAT_SECONDS
            rise = age**0.8 if may_move() else 1
            tile = self.layout_rect(floater.at)
            place = tile.centerx, tile.centery - 20 * floater.row - tile.height * 0.6 * rise
            size = NUMBER_SIZE if floater.large else WORD_SIZE
            self.paint.text(floater.text, place, floater.ink, size, "bold", anchor="center", shadow=True)
