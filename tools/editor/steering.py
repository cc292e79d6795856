"""Pans and zooms the view, by wheel, touchpad and drag."""

import math
import time

import pygame
from pygame import Vector2

from game.ui.kit.painter import XY
from tools.editor.viewport import Viewport

TOUCHPAD_SECONDS = 1.0
"""For this long after a scroll that only a touchpad could make, every scroll is taken to be the touchpad's."""
PIXELS_PER_NOTCH = 48
PINCH_PER_ZOOM_STEP = 0.04
_PANNING_BUTTONS = pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT
_BUTTONS = pygame.BUTTON_LEFT, *_PANNING_BUTTONS


class Steering:
    """Reads raw events, since no named action tells a wheel from a touchpad, or has a drag's distance."""

    def __init__(self) -> None:
        self._touched_at = -math.inf
        self._zoom_owed = 0.0
        """This is the part of a step that has been asked for and not yet taken."""
        self._is_dragging = False

    def handle(self, event: pygame.Event, viewport: Viewport, pointer: XY | None, *, pan_tool: bool) -> bool:
        """Says whether it has used the event up. `pointer` is the pointer's pixel, while that is over the map."""
        dragging_buttons = _BUTTONS if pan_tool else _PANNING_BUTTONS
        match event.type:
            case pygame.MOUSEBUTTONDOWN if pointer and event.button in dragging_buttons:
                self._is_dragging = True
            case pygame.MOUSEBUTTONUP if self._is_dragging and event.button in _BUTTONS:
                self.let_go()
                # The left button may be ending a stroke too.
                return bool(event.button != pygame.BUTTON_LEFT)
            case pygame.MOUSEMOTION if self._is_dragging:
                viewport.pan(-Vector2(event.rel))
            case pygame.MOUSEWHEEL if pointer:
                self._scroll(event, viewport, pointer)
            case pygame.MULTIGESTURE:
                self._zoom(event.pinched / PINCH_PER_ZOOM_STEP, viewport, pointer)
            case _:
                return False
        return True

    def let_go(self) -> None:
        self._is_dragging = False

    def _scroll(self, event: pygame.Event, viewport: Viewport, pointer: XY) -> None:
        # Only a touchpad scrolls sideways, or by parts of a notch.
        if event.precise_x or not event.precise_y.is_integer():
            self._touched_at = time.monotonic()
        is_touchpad = time.monotonic() - self._touched_at < TOUCHPAD_SECONDS
        held = pygame.key.get_mods()
        asks_to_pan = is_touchpad or held & pygame.KMOD_SHIFT
        asks_to_zoom = held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        # SDL adds the parts up into whole notches, and pygame drops each event that completes none.
        # So the whole notches give the distance, and the precise figures are only the last small part of it.
        if asks_to_pan and not asks_to_zoom:
            viewport.pan(Vector2(event.x, -event.y) * PIXELS_PER_NOTCH)
        else:
            self._zoom(event.y, viewport, pointer)

    def _zoom(self, steps: float, viewport: Viewport, about: XY | None) -> None:
        self._zoom_owed, whole_steps = math.modf(self._zoom_owed + steps)
        viewport.zoom(int(whole_steps), about)
