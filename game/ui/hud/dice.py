"""Draws pictures of dice."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Color, Vector2

from game.model.dice import Die
from game.ui.kit.painter import font


class _DieInks(NamedTuple):
    face: Color
    side: Color
    pip: Color


_INKS = {
    "bone": _DieInks(Color(247, 242, 224), Color(190, 180, 156), Color(26, 20, 35)),
    "blood": _DieInks(Color(224, 72, 72), Color(150, 40, 50), Color(255, 246, 236)),
    "slate": _DieInks(Color(92, 132, 204), Color(50, 78, 140), Color(240, 246, 255)),
}
_SPENT = (74, 70, 92)
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
"""Each face has pips in these cells of a three by three grid, counted row by row."""
_FACES_IN_THE_AIR = {"pips": (3, 6, 2, 5, 1, 4), "cube": (6, 0, 12), "d20": (7, 19, 2, 14, 11, 5, 16)}
_FACES_PER_TUMBLE = 7
_DEGREES_PER_TUMBLE = 400
_FINE = 4
"""Dice are drawn this many times too large, then shrunk smooth."""


@lru_cache(maxsize=256)
def die_image(die: Die, colour: str, pixels: int) -> pygame.Surface:
    """Returns a picture of a die at rest."""
    inks = _inks_of(die, colour)
    size = pixels * _FINE
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.fill((*inks.side[:3], 0))
    face = _draw_d20(image, inks) if die.shape == "d20" else _draw_cube(image, inks)
    if die.shape == "pips":
        _draw_pips(image, face, die.face, inks.pip)
    else:
        _draw_number(image, face, die, inks.pip)
    return pygame.transform.smoothscale(image, (pixels, pixels))


def _inks_of(die: Die, colour: str) -> _DieInks:
    inks = _INKS["slate" if die.shape == "cube" else colour]
    if die.mark != "spent":
        return inks
    return _DieInks(inks.face.lerp(_SPENT, 0.55), inks.side.lerp(_SPENT, 0.55), inks.pip.lerp(_SPENT, 0.25))


def _draw_d20(image: pygame.Surface, inks: _DieInks) -> pygame.Rect:
    """Draws a blank twenty-sided die, and returns where its face is."""
    size = image.width
    centre = Vector2(size / 2)
    rim = [centre + Vector2(0, -size / 2).rotate(60 * corner) for corner in range(6)]
    pygame.draw.polygon(image, inks.side, rim)
    pygame.draw.polygon(image, inks.face, [centre.lerp(point, 0.86) for point in rim])
    triangle = rim[::2]
    pygame.draw.polygon(image, inks.face.lerp(inks.side, 0.55), triangle, max(1, size // 30))
    return image.get_rect()


def _draw_cube(image: pygame.Surface, inks: _DieInks) -> pygame.Rect:
    """Draws a blank six-sided die, and returns where its face is."""
    size = image.width
    face = pygame.Rect(0, 0, size, size * 0.92)
    pygame.draw.rect(image, inks.side, image.get_rect(), border_radius=size // 5)
    pygame.draw.rect(image, inks.face, face, border_radius=size // 5)
    return face


def _draw_pips(image: pygame.Surface, face: pygame.Rect, pips: int, ink: Color) -> None:
    size = image.width
    for cell in _PIPS[pips]:
        row, column = divmod(cell, 3)
        offset = Vector2(column - 1, (row - 1) * 0.94) * size * 0.26
        pygame.draw.circle(image, ink, offset + face.center, size * 0.095)


def _draw_number(image: pygame.Surface, face: pygame.Rect, die: Die, ink: Color) -> None:
    label = f"+{die.face}" if die.shape == "cube" else str(die.face)
    share = 0.5 if len(label) > 2 else 0.55
    number = font("bold", int(image.width * share)).render(label, True, ink)
    image.blit(number, number.get_rect(center=face.center))


def tumbling(die: Die, colour: str, pixels: int, progress: float, phase: int) -> pygame.Surface:
    """Returns a picture of a die in the air. Its faces here are for show; it lands on the one that was rolled."""
    faces = _FACES_IN_THE_AIR[die.shape]
    turns = int(progress * _FACES_PER_TUMBLE) + phase
    image = die_image(Die(faces[turns % len(faces)], die.shape), colour, pixels)
    angle = (1 - progress) ** 2 * _DEGREES_PER_TUMBLE
    if phase % 2:
        angle = -angle
    return pygame.transform.rotozoom(image, angle, 1)
