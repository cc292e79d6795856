"""Draws in layout units. The window is always at least 1280 by 720 of them, whatever its size in pixels."""

from bisect import bisect_right
from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import TypeAlias

import pygame
from pygame import FRect

from game.ui.kit import palette, sprites
from game.ui.kit.fonts import Face as Face
from game.ui.kit.fonts import font as font
from game.ui.kit.palette import Ink
from game.ui.kit.wrapping import wrapped

LAYOUT = (1280, 720)
SMALLEST_TEXT, SMALLEST_SCALE = 10, 0.75

XY: TypeAlias = tuple[float, float]


@lru_cache(maxsize=4096)
def _width(text: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(text)[0]


@lru_cache(maxsize=512)
def _rendered(text: str, face: Face, pixels: int, ink: Ink, rim: int) -> pygame.Surface:
    """`rim` is how far its shadow reaches all round."""
    letters = font(face, pixels).render(text, True, ink)
    if not rim:
        return letters
    dark = letters.copy()
    dark.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    dark.fill(palette.NIGHT, special_flags=pygame.BLEND_RGB_ADD)
    for across, down in (rim, 0), (0, rim):
        spread = pygame.Surface((dark.width + 2 * across, dark.height + 2 * down), pygame.SRCALPHA)
        spread.fblits((dark, (step * across, step * down)) for step in range(3))
        dark = spread
    dark.blit(letters, (rim, rim))
    return dark


@lru_cache(maxsize=64)
def _corners(fill: Ink | None, edge: Ink | None, radius: int, line: int) -> pygame.Surface:
    """A smooth disc, whose quarters are a box's corners."""
    big = pygame.Surface((radius * 8, radius * 8), pygame.SRCALPHA)
    outer = edge or fill or palette.NIGHT
    big.fill((*outer, 0))
    pygame.draw.circle(big, outer, big.get_rect().center, radius * 4)
    if edge:
        pygame.draw.circle(big, fill or (*outer, 0), big.get_rect().center, (radius - line) * 4)
    return pygame.transform.smoothscale(big, (radius * 2, radius * 2))


def divided(rect: Iterable[float], factor: float) -> FRect:
    """The same place, in units that are larger by the factor."""
    return FRect([length / factor for length in rect])


class Painter:
    def __init__(self, surface: pygame.Surface, share: float = 1) -> None:
        """`share` is of the size at which the layout just fits."""
        self.surface, fit = surface, min(surface.width / LAYOUT[0], surface.height / LAYOUT[1])
        self.scale = max(fit * share, min(fit, SMALLEST_SCALE))
        self.bounds = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)

    def magnified(self, factor: float) -> "Painter":
        """Draws larger, in units that are larger by as much."""
        larger = copy(self)
        larger.scale, larger.bounds = (
            self.scale * factor,
            FRect(0, 0, self.bounds.width / factor, self.bounds.height / factor),
        )
        return larger

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def to_pixel(self, at: XY) -> XY:
        return at[0] * self.scale, at[1] * self.scale

    def to_pixels(self, rect: FRect) -> pygame.Rect:
        scale = self.scale
        left, top = round(rect.left * scale), round(rect.top * scale)
        return pygame.Rect(left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top)

    def centred(self, width: float, height: float) -> FRect:
        return FRect(0, 0, width, height).move_to(center=self.bounds.center)

    def fill(self, rect: FRect, ink: Ink) -> None:
        self.surface.fill(palette.shown(ink), self.to_pixels(rect).clip(self.surface.get_rect()))

    def dim(self, level: int) -> None:
        """Darkens everything: 255 leaves it alone, 0 is black."""
        self.surface.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)

    def box(
        self, rect: FRect, fill: Ink | None = palette.PANEL, edge: Ink | None = palette.EDGE, radius: float = 7
    ) -> None:
        fill, edge = fill and palette.shown(fill), edge and palette.shown(edge)
        area, line = self.to_pixels(rect), max(1, self.pixels(1.6))
        r = max(1, min(self.pixels(radius), area.width // 2, area.height // 2))
        surface, (left, top, width, height) = self.surface, area
        window = surface.get_rect()
        if fill:
            surface.fill(fill, window.clip(left, top + r, width, height - 2 * r))
            for y in top, top + height - r:
                surface.fill(fill, window.clip(left + r, y, width - 2 * r, r))
        if edge:
            for y in top, top + height - line:
                surface.fill(edge, window.clip(left + r, y, width - 2 * r, line))
            for x in left, left + width - line:
                surface.fill(edge, window.clip(x, top + r, line, height - 2 * r))
        disc = _corners(fill, edge, r, line)
        for x, from_x in (area.left, 0), (area.right - r, r):
            for y, from_y in (area.top, 0), (area.bottom - r, r):
                surface.blit(disc, (x, y), (from_x, from_y, r, r))

    def polygon(self, corners: Iterable[XY], ink: Ink) -> None:
        pygame.draw.polygon(self.surface, palette.shown(ink), [(self.pixels(x), self.pixels(y)) for x, y in corners])

    def width(self, text: str, size: float = 15, face: Face = "text") -> float:
        return _width(text, face, self.pixels(size)) / self.scale

    def text(
        self,
        text: str,
        at: XY,
        ink: Ink = palette.TEXT,
        size: float = 15,
        face: Face = "text",
        *,
        anchor: str = "midleft",
        within: float | None = None,
        shadow: bool = False,
    ) -> FRect:
        """One line. To keep `within` a width it shrinks, and only then is cut short."""
        if within:
            text, size = self._fitted(text, size, face, within)
        rim = max(1, self.pixels(size / 14)) * shadow
        image = _rendered(text, face, self.pixels(size), palette.shown(ink), rim)
        place = (
            image.get_rect().inflate(-2 * rim, -2 * rim).move_to(**{anchor: (self.pixels(at[0]), self.pixels(at[1]))})
        )
        self.surface.blit(image, (place.left - rim, place.top - rim))
        return divided(place, self.scale)

    def _fitted(self, text: str, size: float, face: Face, within: float) -> tuple[str, float]:
        while len(text) > 1 and self.width(text, size, face) > within:
            if size <= SMALLEST_TEXT:
                lengths = range(1, len(text))
                kept = bisect_right(lengths, within, key=lambda length: self.width(f"{text[:length]}…", size, face))
                return f"{text[:kept]}…", size
            size -= 0.5
        return text, size

    def wrap(self, text: str, width: float, size: float = 15, face: Face = "text") -> list[str]:
        return wrapped(" ".join(text.split()), font(face, self.pixels(size)), int(width * self.scale))

    def paragraph(self, text: str, at: XY, width: float, ink: Ink = palette.TEXT, size: float = 15) -> float:
        """From its top left corner. Returns where its bottom is."""
        x, y = at
        for line in self.wrap(text, width, size):
            self.text(line, (x, y), ink, size, anchor="topleft", within=width)
            y += size * 1.35
        return y

    def icon(self, layers: str | tuple[str, ...], centre: XY, size: float) -> None:
        """At a whole number of pixels to each of the art's, so that it stays crisp."""
        pixels = sprites.TILE * max(1, int(size * self.scale / sprites.TILE + 0.45))
        self.image(sprites.enlarged((layers,) if isinstance(layers, str) else layers, pixels), centre)

    def image(self, image: pygame.Surface, centre: XY) -> None:
        self.surface.blit(image, image.get_rect(center=(self.pixels(centre[0]), self.pixels(centre[1]))))

    def segments(self, rect: FRect, count: int, filled: int, ink: Ink, gap: float = 2) -> None:
        """A gauge of equal parts."""
        step = (rect.width + gap) / max(1, count)
        for index in range(count):
            part = FRect(rect.left + index * step, rect.top, step - gap, rect.height)
            self.box(part, ink if index < filled else palette.HOVER, None, 3)
