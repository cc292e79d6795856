"""Pans and zooms the view, by wheel, touchpad and drag."""

import math
import time

import pygame
from pygame import Vector2

from game.ui.kit.painter import XY
from tools.editor.viewport import Viewport

TOUCHPAD_SECONDS = 1.0
PIXELS_A_NOTCH, PINCH_A_STEP = 48, 0.04


class Steering:
    def __init__(self) -> None:
        self._touched_at, self._zoom_owed, self._dragging = -math.inf, 0.0, False

    def handle(self, event: pygame.Event, viewport: Viewport, pointer: XY | None, *, hand_tool: bool) -> bool:
        """`pointer` is its pixel, while it is over the map."""
        if (
            event.type == pygame.MOUSEBUTTONDOWN
            and pointer
            and (
                event.button in (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
                or (hand_tool and event.button == pygame.BUTTON_LEFT)
            )
        ):
            self._dragging = True
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT and self._dragging:
            self._dragging = False
            return bool(event.button != pygame.BUTTON_LEFT)
        elif event.type == pygame.MOUSEMOTION and self._dragging:
            viewport.pan(-Vector2(event.rel))
        elif event.type == pygame.MOUSEWHEEL and pointer:
            self._scroll(event, viewport, pointer)
        elif event.type == pygame.MULTIGESTURE:
            self._zoom(event.pinched / PINCH_A_STEP, viewport, pointer)
        else:
            return False
        return True

    def let_go(self) -> None:
        self._dragging = False

    def _scroll(self, event: pygame.Event, viewport: Viewport, pointer: XY) -> None:
        """Only a touchpad scrolls sideways, or by parts of a notch."""
        mods = pygame.key.get_mods()
        # SDL adds the parts up into whole notches, and pygame drops each event that completes none.
        # So the whole notches give the distance, and the precise figures are only the last small part of it.
        turn = Vector2(event.x, event.y)
        if event.precise_x or not event.precise_y.is_integer():
            self._touched_at = time.monotonic()
        pans = mods & pygame.KMOD_SHIFT or time.monotonic() - self._touched_at < TOUCHPAD_SECONDS
        if pans and not mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            viewport.pan(Vector2(turn.x, -turn.y) * PIXELS_A_NOTCH)
        else:
            self._zoom(turn.y, viewport, pointer)

    def _zoom(self, steps: float, viewport: Viewport, about: XY | None) -> None:
        self._zoom_owed, whole = math.modf(self._zoom_owed + steps)
        viewport.zoom(int(whole), about)
