"""Tiles and directions. Every map array is indexed [x, y], so a Point indexes it directly."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

FEET_PER_TILE = 5

Mask: TypeAlias = NDArray[np.bool_]
Window: TypeAlias = tuple[slice, slice]


class Point(NamedTuple):
    x: int
    y: int

    def plus(self, step: "Point") -> "Point":
        return Point(self.x + step.x, self.y + step.y)

    def minus(self, other: "Point") -> "Point":
        return Point(self.x - other.x, self.y - other.y)

    def distance(self, other: "Point") -> int:
        """In steps: a diagonal counts as one tile."""
        across, down = abs(self.x - other.x), abs(self.y - other.y)
        return across if across > down else down  # noqa: FURB136  (max() costs more than all the rest)

    def distance_squared(self, other: "Point") -> int:
        """As the crow flies: breaks ties in favour of straight routes."""
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2

    def heading(self, goal: "Point") -> "Point":
        """The one of the eight directions that points most nearly at it."""
        gap = max(1, self.distance(goal))
        return Point(round((goal.x - self.x) / gap), round((goal.y - self.y) / gap))

    def neighbours(self) -> Iterator["Point"]:
        return (self.plus(step) for step in DIRECTIONS)


NORTH, EAST, SOUTH, WEST = CARDINALS = Point(0, -1), Point(1, 0), Point(0, 1), Point(-1, 0)
DIAGONALS = Point(1, -1), Point(1, 1), Point(-1, 1), Point(-1, -1)
DIRECTIONS = CARDINALS + DIAGONALS


def inside(shape: tuple[int, ...], at: Point) -> bool:
    return 0 <= at.x < shape[0] and 0 <= at.y < shape[1]


def around(shape: tuple[int, ...], points: Iterable[Point], margin: int) -> Window:
    """The part of a map within a margin of some points."""
    xs, ys = zip(*points, strict=True)
    return (
        slice(max(0, min(xs) - margin), min(shape[0], max(xs) + margin + 1)),
        slice(max(0, min(ys) - margin), min(shape[1], max(ys) + margin + 1)),
    )


def corner(window: Window) -> Point:
    return Point(window[0].start, window[1].start)


def whole(shape: tuple[int, ...]) -> Window:
    return slice(0, shape[0]), slice(0, shape[1])


def overlap(first: Window, second: Window) -> tuple[Window, Window]:
    """The part that two windows share, as seen from within each."""
    shared = [(max(a.start, b.start), min(a.stop, b.stop)) for a, b in zip(first, second, strict=True)]

    def within(window: Window) -> Window:
        xs, ys = (
            slice(low - own.start, max(low, high) - own.start) for (low, high), own in zip(shared, window, strict=True)
        )
        return xs, ys

    return within(first), within(second)


def points(mask: Mask, origin: Point = Point(0, 0)) -> list[Point]:  # noqa: B008
    return [Point(x + origin.x, y + origin.y) for x, y in np.argwhere(mask).tolist()]


def grown(mask: Mask) -> Mask:
    """The mask and every tile that touches it, diagonals included."""
    wide = mask.copy()
    wide[1:] |= mask[:-1]
    wide[:-1] |= mask[1:]
    result = wide.copy()
    result[:, 1:] |= wide[:, :-1]
    result[:, :-1] |= wide[:, 1:]
    return result


@dataclass(frozen=True)
class Patch:
    """A mask over a small part of the map."""

    window: Window
    mask: Mask

    def __contains__(self, at: Point) -> bool:
        xs, ys = self.window
        inside = xs.start <= at.x < xs.stop and ys.start <= at.y < ys.stop
        return inside and bool(self.mask[at.x - xs.start, at.y - ys.start])


def enclosed(outline: Sequence[tuple[float, float]], shape: tuple[int, ...]) -> tuple[Window, Mask]:
    """The tiles whose middles lie within a polygon."""
    window = around(shape, [Point(min(max(0, int(x)), shape[0]), min(max(0, int(y)), shape[1])) for x, y in outline], 0)
    xs, ys = np.arange(shape[0])[window[0], None] + 0.5, np.arange(shape[1])[window[1]] + 0.5
    mask = np.zeros((len(xs), len(ys)), dtype=bool)
    for (x0, y0), (x1, y1) in pairwise((*outline, outline[0])):
        if y0 != y1:
            mask ^= ((y0 > ys) != (y1 > ys)) & (xs < x0 + (ys - y0) * (x1 - x0) / (y1 - y0))
    return window, mask


def bounds_of(layer: NDArray[Any]) -> Window:
    """Around all that is not zero or false. With none, the whole map."""
    xs, ys = (
        slice(int(used.argmax()), len(used) - int(used[::-1].argmax()))
        for used in (np.asarray(layer.any(axis=axis)) for axis in (1, 0))
    )
    return xs, ys
