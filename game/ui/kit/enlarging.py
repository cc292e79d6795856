"""Enlarges pixel art by a whole number, straight onto the window."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray


@lru_cache(maxsize=1)
def _scratch(height: int, width: int) -> NDArray[np.uint32]:
    return np.empty((height, width), np.uint32)


def draw_enlarged(surface: pygame.Surface, art: pygame.Surface, place: pygame.Rect, zoom: int) -> None:
    """Fills `place` from the art's top left. Stretching across and then repeating rows is far quicker than scaling."""
    if not (shown := place.clip(surface.get_rect())):
        return
    pixels = pygame.surfarray.pixels2d(art if art.get_masks() == surface.get_masks() else art.convert(surface)).T
    rows = _scratch(art.height, art.width * zoom)
    for offset in range(zoom):
        rows[:, offset::zoom] = pixels
    left, (first, cut_off) = shown.left - place.left, divmod(shown.top - place.top, zoom)
    rows = rows[first:, left : left + shown.width]
    target = pygame.surfarray.pixels2d(surface).T[shown.top : shown.bottom, shown.left : shown.right]
    if cut_off:
        target[: zoom - cut_off] = rows[0]
        target, rows = target[zoom - cut_off :], rows[1:]
    whole = len(target) // zoom
    target[: whole * zoom].reshape(whole, zoom, shown.width)[:] = rows[:whole, None]
    if len(target) % zoom:
        target[whole * zoom :] = rows[whole]
