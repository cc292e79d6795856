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
SMALLEST_SCALE = 0.75
TEXT_SIZE = 15
SMALLEST_TEXT = 10
LINE_SPACING = 1.35
EDGE_WIDTH = 1.6

XY: TypeAlias = tuple[float, float]


@lru_cache(maxsize=4096)
def _text_width(text: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(text)[0]


@lru_cache(maxsize=512)
def _rendered(text: str, face: Face, pixels: int, ink: Ink, rim: int) -> pygame.Surface:
    """Returns a line of text as an image. `rim` is how far its shadow reaches all round."""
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
    """Returns a disc, whose quarters are a box's corners. It is drawn large and then shrunk, to make it smooth."""
    enlargement = 4
    side = 2 * radius * enlargement
    large = pygame.Surface((side, side), pygame.SRCALPHA)
    middle = large.get_rect().center
    outer = edge or fill or palette.NIGHT
    clear = (*outer, 0)
    large.fill(clear)
    pygame.draw.circle(large, outer, middle, radius * enlargement)
    if edge:
        pygame.draw.circle(large, fill or clear, middle, (radius - line) * enlargement)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def divided(rect: Iterable[float], factor: float) -> FRect:
    """Returns the same place, in units that are larger by the factor."""
    return FRect([length / factor for length in rect])


class Painter:
    """Draws on a surface, turning layout units into its pixels."""

    def __init__(self, surface: pygame.Surface, share: float = 1) -> None:
        """`share` is of the size at which the layout just fits."""
        self.surface = surface
        fitting_scale = min(surface.width / LAYOUT[0], surface.height / LAYOUT[1])
        smallest_scale = min(fitting_scale, SMALLEST_SCALE)
        self.scale = max(fitting_scale * share, smallest_scale)
        self.bounds = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)

    @classmethod
    def at_scale(cls, surface: pygame.Surface, scale: float) -> "Painter":
        """Returns a painter for a small picture that is later put on a window of this scale."""
        paint = cls(surface)
        paint.scale = scale
        paint.bounds = divided(surface.get_rect(), scale)
        return paint

    def magnified(self, factor: float) -> "Painter":
        """Returns a painter that draws larger, in units that are larger by as much."""
        larger = copy(self)
        larger.scale = self.scale * factor
        larger.bounds = divided(self.bounds, factor)
        return larger

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def to_pixel(self, at: XY) -> XY:
        return at[0] * self.scale, at[1] * self.scale

    def to_pixels(self, rect: FRect) -> pygame.Rect:
        """Rounds each side by itself, so that rectangles that touch still touch."""
        scale = self.scale
        left = round(rect.left * scale)
        top = round(rect.top * scale)
        return pygame.Rect(left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top)

    def centred(self, width: float, height: float) -> FRect:
        """Returns a rectangle in the middle of the surface."""
        return FRect(0, 0, width, height).move_to(center=self.bounds.center)

    def fill(self, rect: FRect, ink: Ink) -> None:
        self.surface.fill(palette.shown(ink), self.to_pixels(rect).clip(self.surface.get_rect()))

    def dim(self, level: int) -> None:
        """Darkens everything: 255 leaves it alone, and 0 makes it black."""
        self.surface.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)

    def box(
        self, rect: FRect, fill: Ink | None = palette.PANEL, edge: Ink | None = palette.EDGE, radius: float = 7
    ) -> None:
        """Draws a rectangle with round corners."""
        area = self.to_pixels(rect)
        line = max(1, self.pixels(EDGE_WIDTH))
        corner = max(1, min(self.pixels(radius), area.width // 2, area.height // 2))
        surface = self.surface
        window = surface.get_rect()
        left, top, width, height = area
        straight_width = width - 2 * corner
        straight_height = height - 2 * corner
        if fill:
            fill = palette.shown(fill)
            surface.fill(fill, window.clip(left, top + corner, width, straight_height))
            for y in top, area.bottom - corner:
                surface.fill(fill, window.clip(left + corner, y, straight_width, corner))
        if edge:
            edge = palette.shown(edge)
            for y in top, area.bottom - line:
                surface.fill(edge, window.clip(left + corner, y, straight_width, line))
            for x in left, area.right - line:
                surface.fill(edge, window.clip(x, top + corner, line, straight_height))
        disc = _corners(fill, edge, corner, line)
        for x, from_x in (left, 0), (area.right - corner, corner):
            for y, from_y in (top, 0), (area.bottom - corner, corner):
                surface.blit(disc, (x, y), (from_x, from_y, corner, corner))

    def polygon(self, corners: Iterable[XY], ink: Ink) -> None:
        pygame.draw.polygon(self.surface, palette.shown(ink), [(self.pixels(x), self.pixels(y)) for x, y in corners])

    def width(self, text: str, size: float = TEXT_SIZE, face: Face = "text") -> float:
        """Measures a line of text."""
        return _text_width(text, face, self.pixels(size)) / self.scale

    def text(
        self,
        text: str,
        at: XY,
        ink: Ink = palette.TEXT,
        size: float = TEXT_SIZE,
        face: Face = "text",
        *,
        anchor: str = "midleft",
        within: float | None = None,
        shadow: bool = False,
    ) -> FRect:
        """Draws one line, and returns its place. To keep `within` a width it shrinks, and only then is cut short."""
        if within:
            text, size = self._fitted(text, size, face, within)
        rim = max(1, self.pixels(size / 14)) if shadow else 0
        image = _rendered(text, face, self.pixels(size), palette.shown(ink), rim)
        letters = image.get_rect().inflate(-2 * rim, -2 * rim)
        place = letters.move_to(**{anchor: (self.pixels(at[0]), self.pixels(at[1]))})
        self.surface.blit(image, (place.left - rim, place.top - rim))
        return divided(place, self.scale)

    def _fitted(self, text: str, size: float, face: Face, within: float) -> tuple[str, float]:
        while len(text) > 1 and self.width(text, size, face) > within:
            if size <= SMALLEST_TEXT:
                return self._cut_short(text, size, face, within), size
            size -= 0.5
        return text, size

    def _cut_short(self, text: str, size: float, face: Face, within: float) -> str:
        lengths = range(1, len(text))
        kept = bisect_right(lengths, within, key=lambda length: self.width(f"{text[:length]}…", size, face))
        return f"{text[:kept]}…"

    def wrap(self, text: str, width: float, size: float = TEXT_SIZE, face: Face = "text") -> list[str]:
        """Breaks a text into lines, taking any run of white space as one space."""
        return wrapped(" ".join(text.split()), font(face, self.pixels(size)), int(width * self.scale))

    def paragraph(self, text: str, at: XY, width: float, ink: Ink = palette.TEXT, size: float = TEXT_SIZE) -> float:
        """Draws wrapped text from its top left corner, and returns where its bottom is."""
        x, y = at
        for line in self.wrap(text, width, size):
            self.text(line, (x, y), ink, size, anchor="topleft", within=width)
            y += size * LINE_SPACING
        return y

    def icon(self, layers: str | tuple[str, ...], centre: XY, size: float) -> None:
        """Draws a sprite at a whole number of pixels to each of its own, so that it stays crisp."""
        if isinstance(layers, str):
            layers = (layers,)
        zoom = max(1, int(size * self.scale / sprites.TILE + 0.45))
        self.image(sprites.enlarged(layers, sprites.TILE * zoom), centre)

    def image(self, image: pygame.Surface, centre: XY) -> None:
        self.surface.blit(image, image.get_rect(center=(self.pixels(centre[0]), self.pixels(centre[1]))))

    def segments(self, rect: FRect, count: int, filled: int, ink: Ink, gap: float = 2) -> None:
        """Draws a gauge of equal parts."""
        step = (rect.width + gap) / max(1, count)
        for index in range(count):
            part = FRect(rect.left + index * step, rect.top, step - gap, rect.height)
            self.box(part, ink if index < filled else palette.HOVER, None, 3)
