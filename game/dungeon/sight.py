"""Works out fields of view, with tcod."""

from functools import cache

import numpy as np
import tcod.constants
import tcod.map

from game.model.geometry import Mask, Patch, Point, around, corner


@cache
def _disc(radius: int) -> Mask:
    x, y = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    return np.asarray(x * x + y * y <= radius * (radius + 1))


def field_of_view(clear: Mask, eye: Point, radius: int) -> Patch:
    """Returns what is in line from the eye. It is symmetric: whoever can be seen from here can see here."""
    window = around(clear.shape, [eye], radius)
    local = eye.minus(corner(window))
    mask = tcod.map.compute_fov(clear[window], local, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST)
    disc = _disc(radius)[radius - local.x :, radius - local.y :]
    return Patch(window, mask & disc[: mask.shape[0], : mask.shape[1]])
