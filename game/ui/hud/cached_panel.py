"""Keeps a panel's pixels and hotspots, and draws it afresh only when what it shows has changed."""

from collections.abc import Callable

from pygame import FRect

from game.ui.kit.canvas import opaque_canvas, opaque_copy
from game.ui.kit.painter import Painter
from game.ui.kit.settings import SettingsFile
from game.ui.kit.widgets import Controls, Hotspot


class CachedPanel:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._image = opaque_canvas((0, 0))
        self._shown: object = None
        self._spots: list[Hotspot] = []

    def draw(self, paint: Painter, rect: FRect, shows: object, draw: Callable[[], object]) -> None:
        """`draw` must cover the whole of `rect`, and depend on nothing but `shows`, the pointer and the options."""
        controls, options, area = (
            self._controls,
            SettingsFile.in_force,
            paint.to_pixels(rect).clip(paint.surface.get_rect()),
        )
        shown = (
            shows,
            area,
            paint.scale,
            controls.is_over(rect) and controls.pointer,
            options.colour_blind,
            options.reduced_motion,
            options.keys.copy(),
        )
        if shown == self._shown:
            paint.surface.blit(self._image, area)
            controls.spots += self._spots
            return
        first = len(controls.spots)
        draw()
        self._shown = shown
        self._spots = controls.spots[first:]
        self._image = opaque_copy(paint.surface.subsurface(area))
