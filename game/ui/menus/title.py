"""Draws the title screen. `navigation.py` gives it its buttons."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ui.kit import palette, sprites
from game.ui.kit.app import App
from game.ui.kit.enlarging import draw_enlarged
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen

LEAST_WIDTH_SHOWN = 320
LEAST_HEIGHT_SHOWN = 180
"""At least this much of the picture is on show, in its own pixels."""
FLAMES = (191, 88), (336, 88), (250, 111)
"""Each flame stands at one of these places in the picture."""


class TitleButton(NamedTuple):
    """Describes one button. The large ones come first, and the others share rows of two."""

    label: str
    press: Callable[[], object]
    key: str
    is_large: bool = False


class TitleScreen(Screen):
    """Shows the game's name and picture, with a column of buttons."""

    idle_rate = 8

    def __init__(self, app: App, buttons_for: Callable[[bool], list[TitleButton]], latest_game: str | None) -> None:
        """`buttons_for` is told whether the player is new. `latest_game` describes the newest save, if there is one."""
        super().__init__(app)
        self._buttons_for = buttons_for
        self._latest_game = latest_game
        self._now = 0.0

    @property
    def ambience(self) -> tuple[str, ...]:
        return ("ambience_title",)

    @property
    def _is_new_player(self) -> bool:
        return self._latest_game is None and not self.app.settings.values.guided

    def update(self, seconds: float) -> None:
        self._now += seconds

    def draw(self, paint: Painter) -> None:
        self._draw_picture(paint.surface)
        x = paint.bounds.width * 0.225
        top = paint.bounds.centery - 262
        paint.text("Scrolls", (x, top), palette.GOLD, 76, "title", anchor="center", shadow=True)
        paint.text("& Pouches", (x, top + 78), palette.GOLD, 76, "title", anchor="center", shadow=True)
        motto = "A dungeon crawl in which every die is rolled on screen"
        paint.text(motto, (x, top + 142), size=17, anchor="center", shadow=True)
        self._draw_buttons(paint, x - 190, top + 204)
        self._draw_note(paint, x, top + 184)
        credit = "Scrolls & Pouches rules by Nik Vinter"
        paint.text(credit, (x, paint.bounds.bottom - 30), palette.DIM, 14, anchor="center", shadow=True)

    def _draw_picture(self, surface: pygame.Surface) -> None:
        art = sprites.picture("title_picture")
        closest_zoom = min(surface.width // LEAST_WIDTH_SHOWN, surface.height // LEAST_HEIGHT_SHOWN)
        zoom_that_fills_the_width = math.ceil(surface.width / art.width)
        zoom = max(1, closest_zoom, zoom_that_fills_the_width)
        place = pygame.Rect(0, 0, art.width * zoom, art.height * zoom).move_to(center=surface.get_rect().center)
        if not place.contains(surface.get_rect()):
            surface.fill(palette.NIGHT)
        draw_enlarged(surface, art, place, zoom)
        self._draw_flames(surface, place, zoom)

    def _draw_flames(self, surface: pygame.Surface, picture: pygame.Rect, zoom: int) -> None:
        frames = sprites.frames("title_flame")
        beat = 0 if self.app.settings.values.steady_light else int(self._now * sprites.FRAMES_PER_SECOND)
        for index, (x, y) in enumerate(FLAMES):
            frame = frames[(beat + index) % len(frames)]
            flame = sprites.enlarged((frame,), sprites.TILE * zoom)
            surface.blit(flame, flame.get_rect(midbottom=(picture.left + x * zoom, picture.top + y * zoom)))

    def _draw_buttons(self, paint: Painter, left: float, top: float) -> None:
        buttons = self._buttons_for(self._is_new_player)
        large = [button for button in buttons if button.is_large]
        small = [button for button in buttons if not button.is_large]
        for row, button in enumerate(large):
            rect = FRect(left, top + row * 56, 380, 48)
            self.controls.button(paint, rect, button.label, button.press, button.key, size=20)
        small_top = top + 12 + len(large) * 56
        for index, button in enumerate(small):
            row, column = divmod(index, 2)
            rect = FRect(left + column * 194, small_top + row * 46, 186, 38)
            self.controls.button(paint, rect, button.label, button.press, button.key, size=16)

    def _draw_note(self, paint: Painter, x: float, y: float) -> None:
        """Draws the line over the buttons."""
        trouble = self.app.settings.trouble
        if trouble:
            paint.text(trouble, (x, y), palette.BAD, 14, anchor="center", within=540, shadow=True)
            return
        note = self._latest_game or ""
        if self._is_new_player:
            note = "New here? The first delve teaches the game in ten minutes."
        paint.text(note, (x, y), palette.DIM, 14, anchor="center", within=460, shadow=True)
