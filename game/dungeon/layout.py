"""Chooses which cells of a coarse grid hold rooms, and which rooms are joined."""

from random import Random
from typing import NamedTuple

from game.model.geometry import CARDINALS, EAST, SOUTH, Point, inside

GRID = (5, 4)
FEWEST_ROOMS, MOST_ROOMS = 11, 15


class Link(NamedTuple):
    """Runs east or south, from `first` to `second`."""

    first: Point
    second: Point
    secret: bool = False
    barred: bool = False
    """Locked or the like. Only a link that closes a loop ever is."""


class Layout(NamedTuple):
    cells: list[Point]
    links: list[Link]
    entrance: Point
    exit: Point
    vault: Point
    """Reached only by a secret door."""


def choose_layout(rng: Random) -> Layout:
    while True:
        cells, links = _grow_tree(rng, rng.randint(FEWEST_ROOMS, MOST_ROOMS))
        # The last cell grown has only one link, so hiding it cuts nothing else off.
        vault, links[-1] = cells[-1], links[-1]._replace(secret=True)
        pairs = [Link(cell, cell.plus(step)) for cell in cells[:-1] for step in (EAST, SOUTH)]
        spare = [link for link in pairs if link.second in cells[:-1] and link not in links]
        if len(spare) >= 3:
            break
    rng.shuffle(spare)
    links += [*spare[1:3], *(link._replace(barred=True) for link in spare[3:4]), spare[0]._replace(secret=True)]
    entrance = _farthest(links, rng.choice(cells[:-1]))
    return Layout(cells, links, entrance, _farthest(links, entrance), vault)


def _grow_tree(rng: Random, count: int) -> tuple[list[Point], list[Link]]:
    cells, links = [Point(rng.randrange(GRID[0]), rng.randrange(GRID[1]))], []
    while len(cells) < count:
        parent = rng.choice(cells)
        cell = parent.plus(rng.choice(CARDINALS))
        if inside(GRID, cell) and cell not in cells:
            cells.append(cell)
            links.append(Link(min(parent, cell), max(parent, cell)))
    return cells, links


def _farthest(links: list[Link], start: Point) -> Point:
    reached = [start]
    for cell in reached:
        for first, second, secret, barred in links:
            if not (secret or barred) and cell in (first, second):
                reached += [end for end in (first, second) if end not in reached]
    return reached[-1]
