"""Defines tiles and directions. Every map array is indexed [x, y], so a Point indexes it directly."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

FEET_PER_TILE = 5

Mask: TypeAlias = NDArray[np.bool_]
"""A mask says yes or no for each tile."""
Window: TypeAlias = tuple[slice, slice]
"""A window is a rectangle of a map, as the two slices that index it."""


class Point(NamedTuple):
    """A point is a tile, or a step from one tile to another."""

    x: int
    y: int

    def plus(self, step: "Point") -> "Point":
        return Point(self.x + step.x, self.y + step.y)

    def minus(self, other: "Point") -> "Point":
        return Point(self.x - other.x, self.y - other.y)

    def distance(self, other: "Point") -> int:
        """Returns the distance in steps. A diagonal counts as one tile."""
        across = abs(self.x - other.x)
        down = abs(self.y - other.y)
        return across if across > down else down  # noqa: FURB136  (max() costs more than all the rest)

    def distance_squared(self, other: "Point") -> int:
        """Returns the squared distance as the crow flies, which breaks ties in favour of straight routes."""
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2

    def heading(self, goal: "Point") -> "Point":
        """Returns the one of the eight directions that points most nearly at the goal."""
        gap = max(1, self.distance(goal))
        return Point(round((goal.x - self.x) / gap), round((goal.y - self.y) / gap))

    def neighbours(self) -> Iterator["Point"]:
        return (self.plus(step) for step in DIRECTIONS)


NORTH = Point(0, -1)
EAST = Point(1, 0)
SOUTH = Point(0, 1)
WEST = Point(-1, 0)
CARDINALS = NORTH, EAST, SOUTH, WEST
DIAGONALS = Point(1, -1), Point(1, 1), Point(-1, 1), Point(-1, -1)
DIRECTIONS = CARDINALS + DIAGONALS


def inside(shape: tuple[int, ...], at: Point) -> bool:
    """Says whether a tile is on a map of this shape."""
    return 0 <= at.x < shape[0] and 0 <= at.y < shape[1]


def around(shape: tuple[int, ...], points: Iterable[Point], margin: int) -> Window:
    """Returns the part of a map within a margin of some points."""
    xs, ys = zip(*points, strict=True)
    return (
        slice(max(0, min(xs) - margin), min(shape[0], max(xs) + margin + 1)),
        slice(max(0, min(ys) - margin), min(shape[1], max(ys) + margin + 1)),
    )


def corner(window: Window) -> Point:
    """Returns a window's top left tile."""
    return Point(window[0].start, window[1].start)


def whole(shape: tuple[int, ...]) -> Window:
    """Returns the window that covers a map."""
    return slice(0, shape[0]), slice(0, shape[1])


def overlap(first: Window, second: Window) -> tuple[Window, Window]:
    """Returns the part that two windows share, as seen from within each. It is empty if they do not meet."""
    xs_in_first, xs_in_second = _shared_span(first[0], second[0])
    ys_in_first, ys_in_second = _shared_span(first[1], second[1])
    return (xs_in_first, ys_in_first), (xs_in_second, ys_in_second)


def _shared_span(first: slice, second: slice) -> tuple[slice, slice]:
    start = max(first.start, second.start)
    stop = max(start, min(first.stop, second.stop))
    return slice(start - first.start, stop - first.start), slice(start - second.start, stop - second.start)


def points(mask: Mask, origin: Point = Point(0, 0)) -> list[Point]:  # noqa: B008
    """Returns the tiles of a mask whose top left tile is at `origin`."""
    return [Point(x + origin.x, y + origin.y) for x, y in np.argwhere(mask).tolist()]


def grown(mask: Mask) -> Mask:
    """Returns the mask and every tile that touches it, diagonals included."""
    wide = mask.copy()
    wide[1:] |= mask[:-1]
    wide[:-1] |= mask[1:]
    result = wide.copy()
    result[:, 1:] |= wide[:, :-1]
    result[:, :-1] |= wide[:, 1:]
    return result


@dataclass(frozen=True)
class Patch:
    """A patch is a mask over a small part of the map."""

    window: Window
    mask: Mask

    def __contains__(self, at: Point) -> bool:
        xs, ys = self.window
        is_in_window = xs.start <= at.x < xs.stop and ys.start <= at.y < ys.stop
        return is_in_window and bool(self.mask[at.x - xs.start, at.y - ys.start])


def enclosed(outline: Sequence[tuple[float, float]], shape: tuple[int, ...]) -> tuple[Window, Mask]:
    """Returns the tiles whose middles lie within a polygon, as a window of the map and a mask over that window."""
    corners = [_clamped(x, y, shape) for x, y in outline]
    window = around(shape, corners, 0)
    middle_xs = np.arange(shape[0])[window[0], None] + 0.5
    middle_ys = np.arange(shape[1])[window[1]] + 0.5
    mask = np.zeros((len(middle_xs), len(middle_ys)), dtype=bool)
    # A point is inside if a ray from it to the east crosses an odd number of edges.
    for (x0, y0), (x1, y1) in pairwise((*outline, outline[0])):
        if y0 == y1:
            continue
        edge_spans_row = (y0 > middle_ys) != (y1 > middle_ys)
        edge_xs = x0 + (middle_ys - y0) * (x1 - x0) / (y1 - y0)
        mask ^= edge_spans_row & (middle_xs < edge_xs)
    return window, mask


def _clamped(x: float, y: float, shape: tuple[int, ...]) -> Point:
    column = min(max(0, int(x)), shape[0])
    row = min(max(0, int(y)), shape[1])
    return Point(column, row)


def bounds_of(layer: NDArray[Any]) -> Window:
    """Returns the window around all that is not zero or false. With no such tile, it is the whole map."""
    used_columns = np.asarray(layer.any(axis=1))
    used_rows = np.asarray(layer.any(axis=0))
    return _span_of(used_columns), _span_of(used_rows)


def _span_of(used: Mask) -> slice:
    unused_before = int(used.argmax())
    unused_after = int(used[::-1].argmax())
    return slice(unused_before, len(used) - unused_after)
