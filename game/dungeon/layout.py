"""Chooses which cells of a coarse grid hold rooms, and which rooms are joined."""

from random import Random
from typing import NamedTuple

from game.model.geometry import CARDINALS, EAST, SOUTH, Point, inside

GRID_COLUMNS = 5
GRID_ROWS = 4
FEWEST_ROOMS = 11
MOST_ROOMS = 15
FEWEST_LOOPS = 3
"""One loop is secret and two are open. A fourth, where there is a place for one, is barred."""


class Link(NamedTuple):
    """A link joins two cells. It runs east or south, from `first` to `second`."""

    first: Point
    second: Point
    secret: bool = False
    barred: bool = False
    """A barred link has a door that is locked or the like. Only a link that closes a loop ever is barred."""

    @property
    def ends(self) -> tuple[Point, Point]:
        return self.first, self.second

    @property
    def is_eastward(self) -> bool:
        return self.first.y == self.second.y


class Layout(NamedTuple):
    """A layout is the plan of a floor. Each of its points is a cell of the grid, and not a tile."""

    cells: list[Point]
    links: list[Link]
    entrance: Point
    exit: Point
    vault: Point
    """The vault is reached only by a secret door."""

    @property
    def ordinary_cells(self) -> list[Point]:
        return [cell for cell in self.cells if cell not in (self.entrance, self.exit, self.vault)]


def choose_layout(rng: Random) -> Layout:
    """Grows a tree of rooms, adds some loops, and puts the entrance and the exit far apart."""
    while True:
        cells, links = _grow_tree(rng, rng.randint(FEWEST_ROOMS, MOST_ROOMS))
        # The last cell grown has only one link, so hiding it cuts nothing else off.
        *open_cells, vault = cells
        links[-1] = links[-1]._replace(secret=True)
        unused_links = _unused_links(open_cells, links)
        if len(unused_links) >= FEWEST_LOOPS:
            break
    links += _choose_loops(rng, unused_links)
    entrance = _farthest(links, rng.choice(open_cells))
    way_out = _farthest(links, entrance)
    return Layout(cells, links, entrance, way_out, vault)


def _grow_tree(rng: Random, count: int) -> tuple[list[Point], list[Link]]:
    root = Point(rng.randrange(GRID_COLUMNS), rng.randrange(GRID_ROWS))
    cells = [root]
    links = []
    while len(cells) < count:
        parent = rng.choice(cells)
        cell = parent.plus(rng.choice(CARDINALS))
        if inside((GRID_COLUMNS, GRID_ROWS), cell) and cell not in cells:
            cells.append(cell)
            links.append(Link(min(parent, cell), max(parent, cell)))
    return cells, links


def _unused_links(cells: list[Point], links: list[Link]) -> list[Link]:
    """Returns a link for each pair of neighbouring cells that are not joined yet."""
    unused = []
    for cell in cells:
        for step in EAST, SOUTH:
            link = Link(cell, cell.plus(step))
            if link.second in cells and link not in links:
                unused.append(link)
    return unused


def _choose_loops(rng: Random, unused_links: list[Link]) -> list[Link]:
    rng.shuffle(unused_links)
    hidden, first_open, second_open, *others = unused_links
    loops = [first_open, second_open]
    if others:
        loops.append(others[0]._replace(barred=True))
    loops.append(hidden._replace(secret=True))
    return loops


def neighbours_of(links: list[Link], cell: Point) -> list[Point]:
    """Returns the cells that are joined to one by a link that is neither secret nor barred."""
    open_links = [link for link in links if cell in link.ends and not (link.secret or link.barred)]
    return [end for link in open_links for end in link.ends if end != cell]


def ways_back(links: list[Link], start: Point) -> dict[Point, Point]:
    """Maps each cell that the open links reach to the one before it on the shortest way, nearest first."""
    came_from = {start: start}
    reached = [start]
    # The list grows as it is walked, and so serves as the queue.
    for cell in reached:
        for neighbour in neighbours_of(links, cell):
            if neighbour not in came_from:
                came_from[neighbour] = cell
                reached.append(neighbour)
    return came_from


def _farthest(links: list[Link], start: Point) -> Point:
    return list(ways_back(links, start))[-1]
