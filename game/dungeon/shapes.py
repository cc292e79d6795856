"""The outlines of rooms. Each fills a box, and touches all four of its sides along two tiles or more."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

import numpy as np

from game.model.geometry import Mask
from game.model.rooms import ShapeName

Shape: TypeAlias = Callable[[Random, int, int], Mask]


def box(rng: Random, width: int, height: int) -> Mask:
    return np.ones((width, height), dtype=bool)


def rotunda(rng: Random, width: int, height: int) -> Mask:
    x, y = np.ogrid[:width, :height]
    across, down = (2 * x + 1 - width) / (width + 0.3), (2 * y + 1 - height) / (height + 0.3)
    return np.asarray(across**2 + down**2 <= 1)


def _notched(width: int, height: int, cut: tuple[int, int], corners: list[tuple[int, int]]) -> Mask:
    mask = np.ones((width, height), dtype=bool)
    for x_way, y_way in corners:
        mask[::x_way, ::y_way][: cut[0], : cut[1]] = False
    return mask


_CORNERS = [(1, 1), (-1, 1), (-1, -1), (1, -1)]


def cross(rng: Random, width: int, height: int) -> Mask:
    return _notched(width, height, ((width - 3) // 2 if width < 7 else 2, min(2, (height - 3) // 2)), _CORNERS)


def ell(rng: Random, width: int, height: int) -> Mask:
    return _notched(width, height, (width // 2 - 1, height // 2), [rng.choice(_CORNERS)])


def apse(rng: Random, width: int, height: int) -> Mask:
    return _notched(width, height, ((width - 3) // 2, 1 + (height > 7)), _CORNERS[:2])


def cavern(rng: Random, width: int, height: int) -> Mask:
    """A rotunda with bites out of its sides, and swellings into its corners."""
    mask = rotunda(rng, width, height)
    for x_way, y_way in _CORNERS:
        corner = mask[::x_way, ::y_way]
        across, down = rng.randint(1, max(1, width // 2 - 1)), rng.randint(1, max(1, height // 2 - 1))
        corner[: width // 2, : height // 2] = True
        corner[:across, :1] = corner[:1, :down] = corner[: across - 1, : down - 1] = False
    return mask


SHAPES: dict[ShapeName, Shape] = {
    "box": box,
    "rotunda": rotunda,
    "cross": cross,
    "ell": ell,
    "apse": apse,
    "cavern": cavern,
}
