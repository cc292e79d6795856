"""Draws the outlines of rooms. Each fills a box, and touches all four of its sides along two tiles or more."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeAlias

import numpy as np

from game.model.geometry import Mask
from game.model.rooms import ShapeName

Shape: TypeAlias = Callable[[Random, int, int], Mask]
"""A shape takes a width and a height, and returns the room's floor."""
_Corner: TypeAlias = tuple[slice, slice]
"""Indexing a mask with a corner gives a view of it that is flipped so that this corner is at (0, 0)."""

_FORWARDS = slice(None)
_BACKWARDS = slice(None, None, -1)
_TOP_CORNERS = (_FORWARDS, _FORWARDS), (_BACKWARDS, _FORWARDS)
_BOTTOM_CORNERS = (_BACKWARDS, _BACKWARDS), (_FORWARDS, _BACKWARDS)
_CORNERS = _TOP_CORNERS + _BOTTOM_CORNERS
_NARROWEST_ARM = 3
_DEEPEST_CROSS_NOTCH = 2
_SWELLING = 0.3
"""A rotunda is this many tiles wider than its box, so that it meets each side along more than one tile."""


def box(rng: Random, width: int, height: int) -> Mask:
    return np.ones((width, height), dtype=bool)


def rotunda(rng: Random, width: int, height: int) -> Mask:
    """Draws an ellipse."""
    x, y = np.ogrid[:width, :height]
    across = (2 * x + 1 - width) / (width + _SWELLING)
    down = (2 * y + 1 - height) / (height + _SWELLING)
    return np.asarray(across**2 + down**2 <= 1)


def cross(rng: Random, width: int, height: int) -> Mask:
    """Draws a box with a notch in each corner."""
    notch_width = min(_DEEPEST_CROSS_NOTCH, (width - _NARROWEST_ARM) // 2)
    notch_height = min(_DEEPEST_CROSS_NOTCH, (height - _NARROWEST_ARM) // 2)
    return _notched(box(rng, width, height), _CORNERS, notch_width, notch_height)


def ell(rng: Random, width: int, height: int) -> Mask:
    """Draws a box with one large notch, like the letter L."""
    corner = rng.choice(_CORNERS)
    return _notched(box(rng, width, height), [corner], width // 2 - 1, height // 2)


def apse(rng: Random, width: int, height: int) -> Mask:
    """Draws a box with a recess in the middle of its north wall."""
    notch_width = (width - _NARROWEST_ARM) // 2
    notch_height = 2 if height > 7 else 1
    return _notched(box(rng, width, height), _TOP_CORNERS, notch_width, notch_height)


def cavern(rng: Random, width: int, height: int) -> Mask:
    """Draws a rotunda with bites out of its sides, and swellings into its corners."""
    mask = rotunda(rng, width, height)
    half_width = width // 2
    half_height = height // 2
    for corner in _CORNERS:
        bite_width = rng.randint(1, max(1, half_width - 1))
        bite_height = rng.randint(1, max(1, half_height - 1))
        view = mask[corner]
        view[:half_width, :half_height] = True
        view[:bite_width, 0] = False
        view[0, :bite_height] = False
        view[: bite_width - 1, : bite_height - 1] = False
    return mask


def _notched(mask: Mask, corners: Iterable[_Corner], notch_width: int, notch_height: int) -> Mask:
    for corner in corners:
        mask[corner][:notch_width, :notch_height] = False
    return mask


SHAPES: dict[ShapeName, Shape] = {
    "box": box,
    "rotunda": rotunda,
    "cross": cross,
    "ell": ell,
    "apse": apse,
    "cavern": cavern,
}
