"""Stretches of tiles that join edge to edge."""

from collections.abc import Callable, Iterable, Iterator

from game.model.geometry import CARDINALS, Mask, Point, points


def spread(start: Point, unclaimed: set[Point], stops: Callable[[Point], bool] = lambda _: False) -> list[Point]:
    """Claims the tiles that join it edge to edge, nearest first. It goes no further from one that `stops` it."""
    found = [start]
    unclaimed.discard(start)
    for at in found:
        if at is start or not stops(at):
            found += (joined := [side for side in map(at.plus, CARDINALS) if side in unclaimed])
            unclaimed.difference_update(joined)
    return found


def regions(mask: Mask) -> Iterator[list[Point]]:
    """In reading order."""
    unclaimed = set(tiles := points(mask))
    return (spread(at, unclaimed) for at in sorted(tiles, key=lambda at: (at.y, at.x)) if at in unclaimed)


def indices(tiles: Iterable[Point]) -> tuple[tuple[int, ...], ...]:
    """For indexing a map by all of them at once."""
    return tuple(zip(*tiles, strict=True))
