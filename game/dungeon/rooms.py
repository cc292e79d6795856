"""Chooses a floor's rooms, and furnishes each from its description."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from random import Random

from game.dungeon.site import Site
from game.model.geometry import Point
from game.model.rooms import FurnishingStep, RoomKind
from game.model.terrain import Tile

WIDE_ROOM = 9
"""In a room of at least this width, a colonnade stands a tile farther from the walls."""
LARGE_ROOM_TILES = 50
"""In a room of at least this many tiles, a colonnade's columns stand a tile farther apart."""


def choose_ordinary_kinds(
    rng: Random, kinds: Iterable[RoomKind], count: int, set_pieces: Sequence[RoomKind]
) -> list[RoomKind]:
    """Returns `count` kinds in a random order, the set pieces among them. No kind comes twice until all have come."""
    plain = [kind for kind in kinds if kind.role == "ordinary" and not kind.picture]
    in_turn = cycle(rng.sample(plain, len(plain)))
    chosen = [*set_pieces, *islice(in_turn, count - len(set_pieces))]
    return rng.sample(chosen, count)


def furnish(site: Site, kind: RoomKind) -> None:
    """Carries out a kind's furnishing steps in order. What does not fit is left out."""
    for step in kind.furnish:
        _carry_out(site, step)


def _carry_out(site: Site, step: FurnishingStep) -> None:
    props = step.props.split()
    top_middle = Point(site.middle.x, site.top_left.y)
    match step.do:
        case "scatter":
            finders = {"anywhere": site.free_tiles, "walls": site.along_walls, "north": site.below_north_wall}
            tiles = finders[step.where]()
            site.scatter(props, step.count, tiles)
        case "hang":
            site.hang(site.rng.choice(props), step.count)
        case "middle":
            site.put(site.rng.choice(props), site.middle)
        case "head":
            site.put(site.rng.choice(props), top_middle)
        case "flank":
            flanked = top_middle if step.where == "north" else site.middle
            site.put_pair(site.rng.choice(props), Point(flanked.x - step.count, flanked.y))
        case "colonnade":
            _raise_colonnade(site, props)
        case "carpet":
            _lay_carpet(site, top_middle)
        case "flood":
            site.flood(radius=step.count / 2)
        case "chasm":
            site.brink = site.sink(Tile.CHASM)
        case "pool":
            site.sink(Tile.DEEP_WATER)
        case "lava":
            site.sink(Tile.LAVA)


def _raise_colonnade(site: Site, props: list[str]) -> None:
    """Puts two rows of props down the room's sides, from south to north."""
    width = site.bottom_right.x - site.top_left.x + 1
    inset = 2 if width >= WIDE_ROOM else 1
    spacing = 3 if len(site.tiles) >= LARGE_ROOM_TILES else 2
    for y in range(site.bottom_right.y - 1, site.top_left.y, -spacing):
        on_the_left = Point(site.top_left.x + inset, y)
        site.put(site.rng.choice(props), on_the_left)
        site.put(site.rng.choice(props), site.mirrored(on_the_left))


def _lay_carpet(site: Site, top_middle: Point) -> None:
    for at in site.tiles:
        is_in_the_aisle = at.x == top_middle.x and at.y > top_middle.y
        if is_in_the_aisle and site.level.terrain[at] == Tile.FLOOR:
            site.level.terrain[at] = Tile.CARPET
