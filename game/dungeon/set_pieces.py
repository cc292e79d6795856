"""Chooses and lays out set pieces, which are rooms that a picture gives tile for tile."""

from collections.abc import Iterable
from random import Random

from game.dungeon.loot import roll_prize
from game.dungeon.site import Site
from game.model.catalogue import Theme
from game.model.geometry import Point
from game.model.level import DoorSpot, LootSpot, MonsterSpot, PropSpot, TrapSpot
from game.model.rooms import TERRAIN_MARKS, LegendEntry, RoomKind
from game.model.terrain import Tile

MOST_SET_PIECES_PER_FLOOR = 2


def set_pieces_for(rng: Random, kinds: Iterable[RoomKind], depth: int, floors: int) -> list[RoomKind]:
    """Returns a floor's set pieces. Given the same stream, each floor of a dungeon gets different ones."""
    pieces = [kind for kind in kinds if kind.picture]
    shuffled = rng.sample(pieces, len(pieces))
    dealt = shuffled[depth - 1 :: floors]
    return dealt[:MOST_SET_PIECES_PER_FLOOR]


def lay_out_set_piece(site: Site, kind: RoomKind, theme: Theme) -> None:
    """Copies a kind's picture, if it has one. Nothing else will be put within the picture's outer ring."""
    rows = kind.rows
    for y in range(1, len(rows) - 1):
        for x in range(1, len(rows[y]) - 1):
            at = site.top_left.plus(Point(x, y))
            site.taken.add(at)
            site.blocked.add(at)
            mark = rows[y][x]
            entry = kind.legend.get(mark)
            if entry:
                _place(site, at, entry, theme)
            else:
                site.level.terrain[at] = TERRAIN_MARKS[mark]


def _place(site: Site, at: Point, entry: LegendEntry, theme: Theme) -> None:
    level = site.level
    level.terrain[at] = TERRAIN_MARKS[entry.on]
    if entry.prop:
        if site.catalogue.props[entry.prop].stands == "wall":
            level.terrain[at] = Tile.WALL
        level.spots.append(PropSpot(at, entry.prop))
    if entry.monster:
        level.spots.append(MonsterSpot(at, entry.monster, entry.asleep, entry.party))
    if entry.chest or entry.prize:
        level.spots.append(_loot(site, at, entry, theme))
    if entry.trap:
        level.spots.append(TrapSpot(at, entry.trap))
    if entry.door == "secret":
        level.terrain[at] = Tile.WALL
        level.spots.append(DoorSpot(at, secret=True))
    elif entry.door == "plain":
        level.spots.append(DoorSpot(at))
    elif entry.door:
        level.spots.append(DoorSpot(at, fastening=entry.door))


def _loot(site: Site, at: Point, entry: LegendEntry, theme: Theme) -> LootSpot:
    items = []
    if entry.prize:
        items.append(roll_prize(site.rng, site.catalogue, theme, entry.prize))
    is_locked = bool(entry.chest) and site.catalogue.chests[entry.chest].sturdy
    return LootSpot(at, tuple(items), chest=entry.chest, locked=is_locked)
