"""Pictures of dice."""

from functools import lru_cache

import pygame
from pygame import Vector2

from game.model.dice import Die
from game.ui.kit.painter import font

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Cells of a three by three grid."""
_INKS = {
    "bone": ((247, 242, 224), (190, 180, 156), (26, 20, 35)),
    "blood": ((224, 72, 72), (150, 40, 50), (255, 246, 236)),
    "slate": ((92, 132, 204), (50, 78, 140), (240, 246, 255)),
}
_SPENT = (74, 70, 92)
_FINE = 4
"""Dice are drawn this many times too large, then shrunk smooth."""


@lru_cache(maxsize=256)
def die_image(die: Die, colour: str, pixels: int) -> pygame.Surface:
    inks = _INKS["slate" if die.shape == "cube" else colour]
    face, side, pip = (pygame.Color(ink).lerp(_SPENT, 0.55 * (die.mark == "spent")) for ink in inks)
    if die.mark == "spent":
        pip = pygame.Color(inks[2]).lerp(_SPENT, 0.25)
    size = pixels * _FINE
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.fill((*side[:3], 0))
    top = pygame.Rect(0, 0, size, size * 0.92)
    if die.shape == "d20":
        rim = [Vector2(size / 2) + Vector2(0, -size / 2).rotate(60 * corner) for corner in range(6)]
        pygame.draw.polygon(image, side, rim)
        pygame.draw.polygon(image, face, [Vector2(size / 2).lerp(point, 0.86) for point in rim])
        pygame.draw.polygon(image, face.lerp(side, 0.55), rim[::2], max(1, size // 30))
        top.height = size
    else:
        pygame.draw.rect(image, side, image.get_rect(), border_radius=size // 5)
        pygame.draw.rect(image, face, top, border_radius=size // 5)
    if die.shape == "pips":
        for cell in map(int, _PIPS[die.face]):
            offset = Vector2(cell % 3 - 1, (cell // 3 - 1) * 0.94) * size * 0.26
            pygame.draw.circle(image, pip, offset + top.center, size * 0.095)
    else:
        label = f"+{die.face}" if die.shape == "cube" else str(die.face)
        number = font("bold", int(size * (0.5 if len(label) > 2 else 0.55))).render(label, True, pip)
        image.blit(number, number.get_rect(center=top.center))
    return pygame.transform.smoothscale(image, (pixels, pixels))


def tumbling(die: Die, colour: str, pixels: int, progress: float, phase: int) -> pygame.Surface:
    """A die in the air. Its faces here are for show; it lands on the one that was rolled."""
    faces = {"pips": (3, 6, 2, 5, 1, 4), "cube": (6, 0, 12), "d20": (7, 19, 2, 14, 11, 5, 16)}[die.shape]
    image = die_image(Die(faces[(int(progress * 7) + phase) % len(faces)], die.shape), colour, pixels)
    return pygame.transform.rotozoom(image, (1 - progress) ** 2 * 400 * (-1) ** phase, 1)
