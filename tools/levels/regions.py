"""Finds the stretches of tiles that join edge to edge."""

from collections.abc import Callable, Iterable, Iterator

from game.model.geometry import CARDINALS, Mask, Point, points


def spread(start: Point, unclaimed: set[Point], stops: Callable[[Point], bool] = lambda _: False) -> list[Point]:
    """Claims the tiles that join `start`, nearest first. It goes no further from a tile that `stops` it."""
    found = [start]
    unclaimed.discard(start)
    for at in found:  # The list grows as it is read.
        if at is not start and stops(at):
            continue
        joined = [side for side in map(at.plus, CARDINALS) if side in unclaimed]
        found += joined
        unclaimed.difference_update(joined)
    return found


def regions(mask: Mask) -> Iterator[list[Point]]:
    """Yields each stretch of the mask, in reading order."""
    tiles = points(mask)
    unclaimed = set(tiles)
    for at in sorted(tiles, key=lambda at: (at.y, at.x)):
        if at in unclaimed:
            yield spread(at, unclaimed)


def indices(tiles: Iterable[Point]) -> tuple[tuple[int, ...], ...]:
    """Returns the xs and the ys, which index a map by all the tiles at once."""
    return tuple(zip(*tiles, strict=True))
