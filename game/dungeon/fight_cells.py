"""Chooses which rooms of a layout hold the prepared fights."""

from random import Random

from game.dungeon.layout import Layout, neighbours_of, ways_back
from game.dungeon.site import Overfull
from game.model.geometry import Point

FEWEST_FIGHTS = 3
MOST_FIGHTS = 4
ROOMS_FOR_ANOTHER_FIGHT = 13
"""A floor with at least this many rooms has one fight more."""
FIGHTS_ON_THE_WAY = 2
"""At least this many lie on the shortest way to the exit, the master's among them."""


def choose_fight_cells(rng: Random, layout: Layout, *, has_master: bool) -> dict[Point, Point]:
    """Maps the cell of each fight to the cell before it on the shortest way from the entrance.

    The first fight is nearer the entrance than any other. Raises Overfull if the layout has no place for them all.
    """
    came_from = ways_back(layout.links, layout.entrance)

    def way_to(cell: Point) -> list[Point]:
        return [] if cell == layout.entrance else [*way_to(came_from[cell]), cell]

    def has_one_front(cell: Point) -> bool:
        """Says whether only one way in is the shortest, so that the guards can face it."""
        nearer = [other for other in neighbours_of(layout.links, cell) if len(way_to(other)) < len(way_to(cell))]
        return len(nearer) == 1

    # The rooms next to the entry hall stay quiet, so that a party has found its feet before it fights.
    allowed = [cell for cell in layout.ordinary_cells if len(way_to(cell)) > 1 and has_one_front(cell)]
    on_the_way = [cell for cell in way_to(layout.exit) if cell in allowed]
    if not on_the_way or (has_master and not has_one_front(layout.exit)):
        raise Overfull
    first = on_the_way[0]
    chosen = [first, layout.exit] if has_master else [first]
    count = MOST_FIGHTS if len(layout.cells) >= ROOMS_FOR_ANOTHER_FIGHT else FEWEST_FIGHTS

    while len(chosen) < count:
        pool = on_the_way if len(chosen) < FIGHTS_ON_THE_WAY else allowed
        farther = [cell for cell in pool if cell not in chosen and len(way_to(cell)) > len(way_to(first))]
        if not farther:
            raise Overfull
        rng.shuffle(farther)
        chosen.append(min(farther, key=lambda cell: _fights_next_door(layout, cell, chosen)))
    return {cell: came_from[cell] for cell in chosen}


def _fights_next_door(layout: Layout, cell: Point, fights: list[Point]) -> int:
    """Counts the fights that one in this cell might run into."""
    return sum(1 for neighbour in neighbours_of(layout.links, cell) if neighbour in fights)
