"""Keeps a panel's pixels and hotspots, and draws it afresh only when what it shows has changed."""

from collections.abc import Callable

from pygame import FRect

from game.ui.kit.canvas import opaque_canvas, opaque_copy
from game.ui.kit.controls import Controls, Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.settings import SettingsFile


class CachedPanel:
    """Remembers how one panel last looked."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._image = opaque_canvas((0, 0))
        self._shown: object = None
        self._spots: list[Hotspot] = []

    def draw(self, paint: Painter, rect: FRect, shows: object, draw: Callable[[], object]) -> None:
        """Puts back the panel's last picture, or calls `draw` if that is out of date.

        `draw` must cover the whole of `rect`, and depend on nothing but `shows`, the pointer and the options.
        """
        controls = self._controls
        options = SettingsFile.in_force
        area = paint.to_pixels(rect).clip(paint.surface.get_rect())
        pointer = controls.pointer if controls.is_over(rect) else None
        shown = shows, area, paint.scale, pointer, options.colour_blind, options.reduced_motion, options.keys.copy()
        if shown == self._shown:
            paint.surface.blit(self._image, area)
            controls.spots += self._spots
            return
        first_spot = len(controls.spots)
        draw()
        self._shown = shown
        self._spots = controls.spots[first_spot:]
        self._image = opaque_copy(paint.surface.subsurface(area))
