"""Draws smooth lines and arrows over the map, in the window's pixels."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Vector2

from game.ui.kit import palette
from game.ui.kit.palette import Ink

CURVE_PIECES = 20
DOTS_PER_STEP = 4


def bowed(start: Vector2, end: Vector2, bow: float) -> list[Vector2]:
    """Returns a curve whose middle stands `bow` pixels off the straight line, upwards if the number is positive."""
    aside = (end - start).rotate(90).normalize()
    if aside.y > 0:
        aside = -aside
    pull = start.lerp(end, 0.5) + aside * bow * 2
    shares = [index / CURVE_PIECES for index in range(CURVE_PIECES + 1)]
    return [start.lerp(pull, share).lerp(pull.lerp(end, share), share) for share in shares]


def _filled(surface: pygame.Surface, ink: Ink, corners: Sequence[Vector2]) -> None:
    pygame.draw.aalines(surface, ink, True, corners)
    pygame.draw.polygon(surface, ink, corners)


def _stroke(surface: pygame.Surface, ink: Ink, start: Vector2, end: Vector2, width: float) -> None:
    if start != end:
        aside = (end - start).rotate(90).normalize() * (width - 1) / 2
        _filled(surface, ink, [start + aside, end + aside, end - aside, start - aside])


def draw_arrow(
    surface: pygame.Surface, points: Sequence[Vector2], ink: Ink, width: float, head: float, *, dashed: bool = False
) -> None:
    """Draws a line with a dark rim, and a head of this length at its last point."""
    tip = points[-1]
    shaft = [point for point in points[:-1] if point.distance_to(tip) > head] or [points[0]]
    way = (tip - shaft[-1]).normalize()
    neck = tip - way * head
    pieces = list(pairwise([*shaft, neck]))
    if dashed:
        pieces = [(start, start.lerp(end, 0.55)) for start, end in pieces]
    aside = way.rotate(90)
    for rim, colour in (1.5, palette.NIGHT), (0, palette.shown(ink)):
        for start, end in pieces:
            _stroke(surface, colour, start, end, width + 2 * rim)
        back = neck - way * rim
        barb = aside * (head * 0.55 + 2 * rim)
        _filled(surface, colour, [tip + way * 2 * rim, back + barb, back - barb])


def draw_trail(surface: pygame.Surface, points: Sequence[Vector2], ink: Ink, radius: int) -> None:
    """Draws a walk as a row of dots, which stops short of the figures at both ends."""
    dots = [start.lerp(end, index / DOTS_PER_STEP) for start, end in pairwise(points) for index in range(DOTS_PER_STEP)]
    dot = _dot(palette.shown(ink), radius)
    surface.fblits([(dot, dot.get_rect(center=at)) for at in dots[2:-1]])


@lru_cache(maxsize=16)
def _dot(ink: Ink, radius: int) -> pygame.Surface:
    image = pygame.Surface((2 * radius + 5, 2 * radius + 5), pygame.SRCALPHA)
    pygame.draw.aacircle(image, palette.NIGHT, image.get_rect().center, radius + 1)
    pygame.draw.aacircle(image, ink, image.get_rect().center, radius)
    return image


def draw_reticle(surface: pygame.Surface, centre: Vector2, radius: float, ink: Ink, width: int) -> None:
    """Draws the sights that mark a creature which a wind-up follows."""
    for rim, colour in (1, palette.NIGHT), (0, palette.shown(ink)):
        pygame.draw.aacircle(surface, colour, centre, radius + rim, 0 if rim else width)
        for angle in 0, 90, 180, 270:
            way = Vector2(radius, 0).rotate(angle)
            _stroke(surface, colour, centre + way * 0.35, centre + way * 1.4, width + 2 * rim)
