"""Soft, coloured, flickering light, worked out every half tile and smoothed over the art."""

import math
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from game.model.geometry import Mask, Point, Window, around, bounds_of, corner, overlap
from game.session.view.snapshots import LightView, View
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.painter import XY
from game.ui.kit.palette import Ink
from game.ui.kit.settings import SettingsFile
from game.ui.kit.sprites import TILE

Samples: TypeAlias = NDArray[np.float32]
"""Colour is the first axis: numpy is slow over a last axis of three."""

HALF = TILE // 2
BRIGHT = 165
"""A level of 128 leaves the art as drawn. Past this one, more light adds less."""
REMEMBERED, IN_SIGHT = np.array([(36, 42, 70), (52, 46, 62)], dtype=np.float32)[..., None, None]
TINTS: tuple[Ink, ...] = (
    *[(135, 140, 190)] * 3,
    *((175, 170, 195), (205, 195, 200), (230, 215, 205), (248, 232, 212), (255, 244, 226)),
)
"""By light level. Creatures are tinted, not lit, so that they keep their colours and never fade from sight."""
FADE_RATE, FLICKER_RATE = 22, 30
TORCH_STRENGTH, LAMP_STRENGTH = 0.58, 0.52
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
    if SettingsFile.in_force.steady_light:
        return 1
    t = seconds + phase * 1.7
    return 1 + 0.045 * math.sin(t * 7.3) + 0.03 * math.sin(t * 12.9 + 1) + 0.025 * math.sin(t * 3.1)


class Lamp(NamedTuple):
    light: LightView
    window: Window
    tinted: Samples
    """Its colour wherever it reaches, before fading with distance."""

    @classmethod
    def of(cls, light: LightView) -> "Lamp":
        tinted = _sampled(light.reach.mask) * np.array(light.colour, dtype=np.float32)[:, None, None]
        return cls(light, _sample_window(light.reach.window), tinted)

    def shining(self, source: XY, spread: float, strength: float) -> Samples:
        xs, ys = (np.arange(axis.start, axis.stop, dtype=np.float32) / 2 - 0.5 for axis in self.window)
        gaps = (xs[:, None] - source[0]) ** 2 + (ys - source[1]) ** 2
        near = np.maximum(0, 1 - gaps / (spread * spread))
        return np.asarray(self.tinted * (near * near * strength), dtype=np.float32)


@lru_cache(maxsize=2)
def _cold(size: tuple[int, int]) -> pygame.Surface:
    """Multiplying by a surface is quicker than by a colour."""
    sheet = opaque_canvas(size)
    sheet.fill((2 * REMEMBERED).astype(int).ravel().tolist())
    return sheet


def _chill_around(canvas: pygame.Surface, lit: pygame.Rect) -> None:
    width, height = canvas.size
    above, below = (0, 0, width, lit.top), (0, lit.bottom, width, height)
    for strip in above, below, (0, lit.top, lit.left, lit.height), (lit.right, lit.top, width, lit.height):
        canvas.blit(_cold(canvas.size), strip[:2], strip, pygame.BLEND_RGB_MULT)


class Lighting:
    """Only the rectangle around what is in sight is worked out. Beyond it, all is the cold of memory."""

    def __init__(self) -> None:
        self._window: Window = slice(0, 0), slice(0, 0)
        self._shown: Samples = np.zeros((3, 0, 0), dtype=np.float32)
        self._unspent = 0.0

    def update(self, view: View) -> None:
        visible = view.chart.visible
        xs, ys = bounds_of(visible)
        tiles = around(
            visible.shape,
            [Point(xs.start, ys.start), Point(xs.stop - 1, ys.stop - 1)] if visible.any() else [Point(0, 0)],
            1,
        )
        window = _sample_window(tiles)
        self._ambient = REMEMBERED + _sampled(visible[tiles]) * (IN_SIGHT - REMEMBERED)
        shown = np.full(self._ambient.shape, REMEMBERED, dtype=np.float32)
        new, old = overlap(window, self._window)
        shown[:, *new] = self._shown[:, *old]
        self._window, self._shown = window, shown
        self._left, self._top = corner(window)
        self._lit_for: tuple[XY, int] | None = None
        self._lamps = []
        for lamp in map(Lamp.of, view.lights):
            part, of_lamp = overlap(window, lamp.window)
            shine = lamp.shining(lamp.light.at, lamp.light.radius + 1.5, LAMP_STRENGTH)
            self._lamps.append((sum(lamp.light.at), part, shine[:, *of_lamp]))
        self._torch = Lamp.of(view.torch) if view.torch else None
        self._guttering = view.torch_turns == 1

    def apply(self, canvas: pygame.Surface, origin: tuple[int, int], torch_at: XY, now: float, seconds: float) -> None:
        self._unspent += seconds
        if self._lit_for != (moment := (torch_at, int(now * FLICKER_RATE))):
            levels, self._lit_for, self._unspent = self._levels(torch_at, now, self._unspent), moment, 0
            small = opaque_canvas(levels.shape[1:])
            pygame.surfarray.blit_array(small, levels.astype(np.uint8).transpose(1, 2, 0))
            # smoothscale spreads n samples over n - 1 intervals, which is just how these lie on the grid.
            self._lit = pygame.transform.smoothscale(small, ((small.width - 1) * HALF, (small.height - 1) * HALF))
        lit = self._lit
        place = lit.get_rect(topleft=(self._left * HALF - origin[0], self._top * HALF - origin[1]))
        bright = place.clip(canvas.get_rect()) or pygame.Rect(0, 0, 0, 0)
        canvas.blit(lit, place, special_flags=pygame.BLEND_RGB_MULT)
        # Doubles the result. Adding a surface to itself takes a slow path, so add a copy.
        canvas.blit(canvas.subsurface(bright).copy(), bright, special_flags=pygame.BLEND_RGB_ADD)
        _chill_around(canvas, bright)

    def tint_at(self, x: float, y: float) -> Ink:
        across, down = int(2 * x + 1.5) - self._left, int(2 * y + 1.5) - self._top
        width, height = self._brightness.shape
        return TINTS[self._brightness.item(across, down) if 0 <= across < width and 0 <= down < height else 0]

    def _levels(self, torch_at: XY, now: float, seconds: float) -> Samples:
        wanted, shown = self._ambient.copy(), self._shown
        for phase, part, shine in self._lamps:
            wanted[:, *part] += shine * flicker(now, phase)
        if torch := self._torch:
            spread = (torch.light.radius + 1.5) * (GUTTERING if self._guttering else 1) * flicker(now, 0)
            part, of_torch = overlap(self._window, torch.window)
            wanted[:, *part] += torch.shining(torch_at, spread, TORCH_STRENGTH * flicker(now, 3))[:, *of_torch]
        shown += (wanted - shown) * min(1, seconds * FADE_RATE)
        self._brightness = np.minimum((shown[0] + shown[1]) / 34, len(TINTS) - 1).astype(np.uint8)
        # Rolls off the highlights, so that lamps side by side do not bleach the art.
        peak = np.maximum(np.maximum(shown[0], shown[2]), BRIGHT)
        return np.asarray(np.minimum(shown * (0.7 * BRIGHT / peak + 0.3), 255))
