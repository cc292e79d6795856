"""Enlarges pixel art by a whole number, straight onto the window."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

Pixels = NDArray[np.uint32]
"""Holds a picture row by row."""


def draw_enlarged(surface: pygame.Surface, art: pygame.Surface, place: pygame.Rect, zoom: int) -> None:
    """Fills `place` from the art's top left. Stretching across and then repeating rows is far quicker than scaling."""
    shown = place.clip(surface.get_rect())
    if not shown:
        return
    if art.get_masks() != surface.get_masks():
        art = art.convert(surface)
    left = shown.left - place.left
    first_row, lines_cut_off = divmod(shown.top - place.top, zoom)
    rows = _stretched_across(art, zoom)[first_row:, left : left + shown.width]
    target = pygame.surfarray.pixels2d(surface).T[shown.top : shown.bottom, shown.left : shown.right]
    if lines_cut_off:
        lines_left = zoom - lines_cut_off
        target[:lines_left] = rows[0]
        target = target[lines_left:]
        rows = rows[1:]
    whole_rows, odd_lines = divmod(len(target), zoom)
    bands = target[: whole_rows * zoom].reshape(whole_rows, zoom, shown.width)
    bands[:] = rows[:whole_rows, None]
    if odd_lines:
        target[whole_rows * zoom :] = rows[whole_rows]


def _stretched_across(art: pygame.Surface, zoom: int) -> Pixels:
    """Returns the art with each column repeated, in an array that the next call writes over."""
    pixels = pygame.surfarray.pixels2d(art).T
    rows = _scratch(art.height, art.width * zoom)
    for offset in range(zoom):
        rows[:, offset::zoom] = pixels
    return rows


@lru_cache(maxsize=1)
def _scratch(height: int, width: int) -> Pixels:
    return np.empty((height, width), np.uint32)
