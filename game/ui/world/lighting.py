"""Works out soft, coloured, flickering light every half tile, and smooths it over the art."""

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
REMEMBERED = np.array((36, 42, 70), dtype=np.float32)[:, None, None]
"""This light falls on what is out of sight."""
IN_SIGHT = np.array((52, 46, 62), dtype=np.float32)[:, None, None]
"""This light falls on what is in sight, before any lamp adds to it."""
TINTS: tuple[Ink, ...] = (
    (135, 140, 190),
    (135, 140, 190),
    (135, 140, 190),
    (175, 170, 195),
    (205, 195, 200),
    (230, 215, 205),
    (248, 232, 212),
    (255, 244, 226),
)
"""These run from dark to bright. Creatures are tinted, not lit, so that they keep their colours and never fade away."""
LIGHT_PER_TINT = 34
"""Each tint stands for this much more red and green light than the one before."""
FADE_RATE = 22
FLICKER_RATE = 30
"""The light is worked out afresh this many times a second."""
TORCH_STRENGTH = 0.58
LAMP_STRENGTH = 0.52
SOFT_EDGE = 1.5
"""A light fades to nothing this many tiles beyond its radius."""
GUTTERING = 0.62
"""A torch keeps this share of its spread in its last turn."""


def _sampled(mask: Mask) -> Samples:
    """Samples a mask at each tile's centre, edges and corners. Edges lean dark, so that light stops at walls."""
    padded = np.zeros((2 * mask.shape[0] + 2, 2 * mask.shape[1] + 2), dtype=np.float32)
    padded[1:-1, 1:-1] = mask.repeat(2, 0).repeat(2, 1)
    mean = (padded[1:, 1:] + padded[:-1, 1:] + padded[1:, :-1] + padded[:-1, :-1]) / 4
    return np.asarray(mean * np.sqrt(mean), dtype=np.float32)


def _sample_window(tiles: Window) -> Window:
    """Returns the window of samples that covers a window of tiles."""
    xs, ys = tiles
    return slice(2 * xs.start, 2 * xs.stop + 1), slice(2 * ys.start, 2 * ys.stop + 1)


def _sample_places(samples: slice) -> Samples:
    """Returns where a run of samples lies along one axis, in tiles."""
    numbers = np.arange(samples.start, samples.stop, dtype=np.float32)
    return np.asarray(numbers / 2 - 0.5, dtype=np.float32)


def _tiles_to_light(visible: Mask) -> Window:
    """Returns the rectangle around what is in sight, with a margin of one tile."""
    if not visible.any():
        return around(visible.shape, [Point(0, 0)], 1)
    xs, ys = bounds_of(visible)
    return around(visible.shape, [Point(xs.start, ys.start), Point(xs.stop - 1, ys.stop - 1)], 1)


def flicker(seconds: float, phase: int) -> float:
    """Returns a factor that wavers around 1. Flames with different phases waver out of step."""
    if SettingsFile.in_force.steady_light:
        return 1
    t = seconds + phase * 1.7
    return 1 + 0.045 * math.sin(t * 7.3) + 0.03 * math.sin(t * 12.9 + 1) + 0.025 * math.sin(t * 3.1)


class Lamp(NamedTuple):
    """Holds one source of light, sampled."""

    light: LightView
    window: Window
    tinted: Samples
    """This is its colour wherever it reaches, before it fades with distance."""

    @classmethod
    def of(cls, light: LightView) -> "Lamp":
        """Samples a light's reach."""
        colour = np.array(light.colour, dtype=np.float32)[:, None, None]
        return cls(light, _sample_window(light.reach.window), _sampled(light.reach.mask) * colour)

    def shining(self, source: XY, spread: float, strength: float) -> Samples:
        """Returns its light, which fades to nothing at `spread` tiles from `source`."""
        xs = _sample_places(self.window[0])
        ys = _sample_places(self.window[1])
        distance_squared = (xs[:, None] - source[0]) ** 2 + (ys - source[1]) ** 2
        nearness = np.maximum(0, 1 - distance_squared / (spread * spread))
        return np.asarray(self.tinted * (nearness * nearness * strength), dtype=np.float32)


class _FixedLight(NamedTuple):
    """Holds the light of a lamp that does not move, and the part of the lit window that it falls on."""

    phase: int
    part: Window
    shine: Samples


@lru_cache(maxsize=2)
def _cold(size: tuple[int, int]) -> pygame.Surface:
    """Returns a sheet of remembered light, since multiplying by a surface is quicker than by a colour."""
    sheet = opaque_canvas(size)
    sheet.fill((2 * REMEMBERED).astype(int).ravel().tolist())
    return sheet


def _chill_around(canvas: pygame.Surface, lit: pygame.Rect) -> None:
    width, height = canvas.size
    above = 0, 0, width, lit.top
    below = 0, lit.bottom, width, height
    left = 0, lit.top, lit.left, lit.height
    right = lit.right, lit.top, width, lit.height
    for strip in above, below, left, right:
        canvas.blit(_cold(canvas.size), strip[:2], strip, pygame.BLEND_RGB_MULT)


def _smoothed(levels: Samples) -> pygame.Surface:
    """Spreads the samples over the art's pixels."""
    small = opaque_canvas(levels.shape[1:])
    pygame.surfarray.blit_array(small, levels.astype(np.uint8).transpose(1, 2, 0))
    # smoothscale spreads n samples over n - 1 intervals, which is just how these lie on the grid.
    return pygame.transform.smoothscale(small, ((small.width - 1) * HALF, (small.height - 1) * HALF))


def _rolled_off(levels: Samples) -> Samples:
    """Softens the highlights, so that lamps side by side do not bleach the art."""
    red, _, blue = levels
    peak = np.maximum(np.maximum(red, blue), BRIGHT)
    return np.asarray(np.minimum(levels * (0.7 * BRIGHT / peak + 0.3), 255))


class Lighting:
    """Only the rectangle around what is in sight is worked out. Beyond it, all is the cold of memory."""

    def __init__(self) -> None:
        self._window: Window = slice(0, 0), slice(0, 0)
        self._shown: Samples = np.zeros((3, 0, 0), dtype=np.float32)
        self._seconds_to_fade = 0.0
        """This much time has passed since the light was last worked out."""
        self._lit_for: tuple[XY, int] | None = None

    def update(self, view: View) -> None:
        """Takes in a new view. It must be called before `apply`."""
        visible = view.chart.visible
        tiles = _tiles_to_light(visible)
        self._ambient = REMEMBERED + _sampled(visible[tiles]) * (IN_SIGHT - REMEMBERED)
        self._move_window(_sample_window(tiles))
        self._lit_for = None
        self._fixed_lights = [self._fixed(light) for light in view.lights]
        self._torch = Lamp.of(view.torch) if view.torch else None
        self._guttering = view.torch_turns == 1

    def _move_window(self, window: Window) -> None:
        """Keeps the light that is on show where the old window and the new overlap, so that it fades and not jumps."""
        shown = np.full(self._ambient.shape, REMEMBERED, dtype=np.float32)
        new, old = overlap(window, self._window)
        shown[:, *new] = self._shown[:, *old]
        self._shown = shown
        self._window = window
        self._left, self._top = corner(window)

    def _fixed(self, light: LightView) -> _FixedLight:
        lamp = Lamp.of(light)
        part, of_lamp = overlap(self._window, lamp.window)
        shine = lamp.shining(light.at, light.radius + SOFT_EDGE, LAMP_STRENGTH)
        return _FixedLight(sum(light.at), part, shine[:, *of_lamp])

    def apply(self, canvas: pygame.Surface, origin: tuple[int, int], torch_at: XY, now: float, seconds: float) -> None:
        """Lights the canvas. `seconds` have passed since the last frame."""
        self._seconds_to_fade += seconds
        moment = torch_at, int(now * FLICKER_RATE)
        if moment != self._lit_for:
            self._fade_towards(self._wanted(torch_at, now))
            self._lit = _smoothed(_rolled_off(self._shown))
            self._lit_for = moment
        place = self._lit.get_rect(topleft=(self._left * HALF - origin[0], self._top * HALF - origin[1]))
        bright = place.clip(canvas.get_rect()) or pygame.Rect(0, 0, 0, 0)
        canvas.blit(self._lit, place, special_flags=pygame.BLEND_RGB_MULT)
        # This doubles the result. Adding a surface to itself takes a slow path, so add a copy.
        canvas.blit(canvas.subsurface(bright).copy(), bright, special_flags=pygame.BLEND_RGB_ADD)
        _chill_around(canvas, bright)

    def tint_at(self, x: float, y: float) -> Ink:
        """Returns the tint for a creature at a place on the map."""
        across = int(2 * x + 1.5) - self._left
        down = int(2 * y + 1.5) - self._top
        width, height = self._tint_indices.shape
        if 0 <= across < width and 0 <= down < height:
            return TINTS[self._tint_indices.item(across, down)]
        return TINTS[0]

    def _wanted(self, torch_at: XY, now: float) -> Samples:
        """Adds up all the light at this moment."""
        wanted = self._ambient.copy()
        for phase, part, shine in self._fixed_lights:
            wanted[:, *part] += shine * flicker(now, phase)
        if torch := self._torch:
            spread = torch.light.radius + SOFT_EDGE
            if self._guttering:
                spread *= GUTTERING
            shine = torch.shining(torch_at, spread * flicker(now, 0), TORCH_STRENGTH * flicker(now, 3))
            part, of_torch = overlap(self._window, torch.window)
            wanted[:, *part] += shine[:, *of_torch]
        return wanted

    def _fade_towards(self, wanted: Samples) -> None:
        self._shown += (wanted - self._shown) * min(1, self._seconds_to_fade * FADE_RATE)
        self._seconds_to_fade = 0
        red, green, _ = self._shown
        self._tint_indices = np.minimum((red + green) / LIGHT_PER_TINT, len(TINTS) - 1).astype(np.uint8)
