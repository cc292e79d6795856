"""An index of entities by place. It is a cache of their Position components, which World keeps up to date."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from game.model.geometry import Point

BLOCK = 8
"""The index groups tiles into square blocks with this many to a side."""


class PlaceIndex:
    """Finds the entities on a tile, or near some tiles, without looking at the rest of a huge floor."""

    def __init__(self) -> None:
        self._on_tile: defaultdict[Point, set[int]] = defaultdict(set)
        self._in_block: defaultdict[tuple[int, int], set[int]] = defaultdict(set)

    def add(self, entity: int, at: Point) -> None:
        self._on_tile[at].add(entity)
        self._in_block[at.x // BLOCK, at.y // BLOCK].add(entity)

    def remove(self, entity: int, at: Point) -> None:
        self._on_tile[at].remove(entity)
        self._in_block[at.x // BLOCK, at.y // BLOCK].remove(entity)

    def on_tile(self, at: Point) -> Iterable[int]:
        return self._on_tile.get(at, ())

    def near(self, tiles: Iterable[Point], reach: int) -> set[int]:
        """Returns all the entities that are within reach of the tiles, and some that are a little beyond."""
        xs, ys = zip(*tiles, strict=True)
        columns = range((min(xs) - reach) // BLOCK, (max(xs) + reach) // BLOCK + 1)
        rows = range((min(ys) - reach) // BLOCK, (max(ys) + reach) // BLOCK + 1)
        found: set[int] = set()
        for block in product(columns, rows):
            found.update(self._in_block.get(block, ()))
        return found
