"""Soft, coloured, flickering light, worked out every half tile and smoothed over the art."""

import math
from typing import NamedTuple, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from game.model.geometry import Mask, Window, corner
from game.model.terrain import Tile
from game.session.view import LightView, View
from game.ui.painter import Spot
from game.ui.sprites import TILE

Samples: TypeAlias = NDArray[np.float32]

BRIGHT = 165
"""A level of 128 leaves the art as drawn. Past this one, more light adds less."""
REMEMBERED = np.array((36, 42, 70), dtype=np.float32)
IN_SIGHT = np.array((52, 46, 62), dtype=np.float32)
FADE_RATE = 22
TORCH_STRENGTH, LAMP_STRENGTH = 0.5, 0.48
GUTTERING = 0.62
"""How much of its spread a torch keeps in its last turn."""


def _sampled(mask: Mask) -> Samples:
    """At each tile's centre, edges and corners. Edges lean dark, so that light stops at walls."""
    padded = np.zeros((2 * mask.shape[0] + 2, 2 * mask.shape[1] + 2), dtype=np.float32)
    padded[1:-1, 1:-1] = mask.repeat(2, 0).repeat(2, 1)
    mean = (padded[1:, 1:] + padded[:-1, 1:] + padded[1:, :-1] + padded[:-1, :-1]) / 4
    return np.asarray(mean * np.sqrt(mean), dtype=np.float32)


def _sample_window(window: Window) -> Window:
    xs, ys = window
    return slice(2 * xs.start, 2 * xs.stop + 1), slice(2 * ys.start, 2 * ys.stop + 1)


def flicker(seconds: float, phase: int) -> float:
    t = seconds + phase * 1.7
    return 1 + 0.045 * math.sin(t * 7.3) + 0.03 * math.sin(t * 12.9 + 1) + 0.025 * math.sin(t * 3.1)


class Lamp(NamedTuple):
    light: LightView
    window: Window
    tinted: Samples
    """Its colour wherever it reaches, before fading with distance."""

    @classmethod
    def of(cls, light: LightView) -> "Lamp":
        tinted = _sampled(light.reach.mask)[..., None] * np.array(light.colour, dtype=np.float32)
        return cls(light, _sample_window(light.reach.window), tinted)

    def shining(self, source: Spot, spread: float, strength: float) -> Samples:
        xs, ys = (np.arange(axis.start, axis.stop, dtype=np.float32) / 2 - 0.5 for axis in self.window)
        gaps = (xs[:, None] - source[0]) ** 2 + (ys - source[1]) ** 2
        near = np.maximum(0, 1 - gaps / (spread * spread))
        return np.asarray(self.tinted * (near * near * strength)[..., None], dtype=np.float32)


class Lighting:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self._shape = shape
        self._shown = np.zeros((2 * shape[0] + 1, 2 * shape[1] + 1, 3), dtype=np.float32)
        self._wanted = self._shown.copy()
        self._ambient = self._shown.copy()
        self._ambient_window: Window | None = None
        self._lamps: list[tuple[Lamp, Samples]] = []
        self._torch: Lamp | None = None

    def update(self, view: View) -> None:
        self._view, self._ambient_window = view, None
        lamps = map(Lamp.of, view.lights)
        self._lamps = [
            (lamp, lamp.shining(lamp.light.at, lamp.light.radius + 1.5, LAMP_STRENGTH)) for lamp in lamps
        ]
        self._torch = Lamp.of(view.torch) if view.torch else None

    def apply(
        self, canvas: pygame.Surface, origin: tuple[int, int], torch_at: Spot, now: float, seconds: float
    ) -> None:
        window = self._covering(canvas, origin)
        if window[0].start >= window[0].stop or window[1].start >= window[1].stop:
            return
        area = _sample_window(window)
        if window != self._ambient_window:
            self._fill_ambient(window)
        wanted = self._wanted
        wanted[area] = self._ambient[area]
        for lamp, shine in self._lamps:
            wanted[lamp.window] += shine * flicker(now, lamp.light.id)
        if torch := self._torch:
            spread = (torch.light.radius + 1.5) * (GUTTERING if self._view.torch_turns == 1 else 1)
            wanted[torch.window] += torch.shining(
                torch_at, spread * flicker(now, 0), TORCH_STRENGTH * flicker(now, 3)
            )
        shown = self._shown[area]
        shown += (wanted[area] - shown) * min(1, seconds * FADE_RATE)
        # Rolls off the highlights, so that lamps side by side do not bleach the art.
        peak = np.maximum(np.maximum(shown[..., 0], shown[..., 2]), BRIGHT)
        levels = (shown * ((BRIGHT + (peak - BRIGHT) * 0.3) / peak)[..., None]).clip(0, 255)
        small = pygame.Surface(levels.shape[:2], 0, canvas)
        pygame.surfarray.blit_array(small, levels.astype(np.uint8))
        # smoothscale spreads n samples over n - 1 intervals, which is just how these lie on the grid.
        size = (small.width - 1) * TILE // 2, (small.height - 1) * TILE // 2
        left, top = corner(window)
        place = left * TILE - origin[0], top * TILE - origin[1]
        canvas.blit(pygame.transform.smoothscale(small, size), place, special_flags=pygame.BLEND_RGB_MULT)
        canvas.blit(canvas, (0, 0), special_flags=pygame.BLEND_RGB_ADD)

    def _covering(self, canvas: pygame.Surface, origin: tuple[int, int]) -> Window:
        xs, ys = (
            slice(max(0, start // TILE), min(most, (start + length) // TILE + 1))
            for start, length, most in zip(origin, canvas.size, self._shape, strict=True)
        )
        return xs, ys

    def _fill_ambient(self, window: Window) -> None:
        chart, self._ambient_window = self._view.chart, window
        known, visible = _sampled(chart.terrain[window] != Tile.UNKNOWN), _sampled(chart.visible[window])
        self._ambient[_sample_window(window)] = np.sqrt(known)[..., None] * REMEMBERED + visible[
            ..., None
        ] * (IN_SIGHT - REMEMBERED)
