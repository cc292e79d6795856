"""Draws lasting warnings in a strip along the foot of the window. Screens are drawn in the room above it."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.painter import Painter

ROW_HEIGHT = 28
FILL = (104, 24, 28)


def room_above(window: pygame.Surface, warnings: Sequence[str]) -> pygame.Surface:
    """Returns the part of the window that the strip leaves free."""
    if not warnings:
        return window
    strip_height = Painter(window).pixels(ROW_HEIGHT * len(warnings))
    return window.subsurface(0, 0, window.width, max(1, window.height - strip_height))


def draw_warnings(window: pygame.Surface, warnings: Sequence[str]) -> None:
    paint = Painter(window)
    top = room_above(window, warnings).height / paint.scale
    for index, warning in enumerate(warnings):
        row = FRect(0, top + index * ROW_HEIGHT, paint.bounds.width, ROW_HEIGHT + 1)
        paint.fill(row, FILL)
        paint.text(warning, row.center, palette.TEXT, 15, "bold", anchor="center", within=row.width - 24)
