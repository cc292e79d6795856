"""Chooses a floor's rooms, and furnishes each from its description."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from random import Random

from game.dungeon.loot import roll_prize
from game.dungeon.site import Site
from game.model.catalogue import Theme
from game.model.geometry import Point
from game.model.level import DoorSpot, LootSpot, MonsterSpot, PropSpot, Spot, TrapSpot
from game.model.rooms import TERRAIN_MARKS, FurnishingStep, LegendEntry, RoomKind
from game.model.terrain import Tile

SET_PIECES_PER_FLOOR = 2


def choose(rng: Random, kinds: Iterable[RoomKind], count: int, set_pieces: Sequence[RoomKind]) -> list[RoomKind]:
    """No kind comes twice until all have come once."""
    plain = [kind for kind in kinds if kind.role == "ordinary" and not kind.picture]
    chosen = [*set_pieces, *islice(cycle(rng.sample(plain, len(plain))), count - len(set_pieces))]
    return rng.sample(chosen, count)


def set_pieces_for(rng: Random, kinds: Iterable[RoomKind], depth: int) -> list[RoomKind]:
    """Given the same stream, each floor of a dungeon gets different ones."""
    pieces = [kind for kind in kinds if kind.picture]
    return list(
        islice(cycle(rng.sample(pieces, len(pieces))), (depth - 1) * SET_PIECES_PER_FLOOR, depth * SET_PIECES_PER_FLOOR)
    )[: len(pieces)]


def furnish(site: Site, kind: RoomKind) -> None:
    for step in kind.furnish:
        _carry_out(site, step)


def _carry_out(site: Site, step: FurnishingStep) -> None:
    head, props = Point(site.middle.x, site.top_left.y), step.props.split()
    match step.do:
        case "scatter":
            places = {"anywhere": site.free_tiles, "walls": site.along_walls, "north": site.below_north_wall}
            site.scatter(props, step.count, places[step.where]())
        case "hang":
            site.hang(site.rng.choice(props), step.count)
        case "middle" | "head":
            site.put(site.rng.choice(props), site.middle if step.do == "middle" else head)
        case "flank":
            site.put_pair(
                site.rng.choice(props), (head if step.where == "north" else site.middle).plus(Point(-step.count, 0))
            )
        case "colonnade":
            x = site.top_left.x + 1 + (site.bottom_right.x - site.top_left.x > 7)
            for y in range(site.bottom_right.y - 1, site.top_left.y, -2 if len(site.tiles) < 50 else -3):
                for at in Point(x, y), site.mirrored(Point(x, y)):
                    site.put(site.rng.choice(props), at)
        case "carpet":
            for at in site.tiles:
                if at.x == head.x and at.y > head.y and site.level.terrain[at] == Tile.FLOOR:
                    site.level.terrain[at] = Tile.CARPET
        case "flood":
            site.flood(step.count / 2)
        case "chasm":
            site.brink = site.sink(Tile.CHASM)
        case "pool" | "lava":
            site.sink(Tile.DEEP_WATER if step.do == "pool" else Tile.LAVA)


def stamp(site: Site, kind: RoomKind, theme: Theme) -> None:
    """Lays out a set piece. Nothing else is put within its ring."""
    for y, row in list(enumerate(kind.rows))[1:-1]:
        for x, mark in list(enumerate(row))[1:-1]:
            at, piece = site.top_left.plus(Point(x, y)), kind.legend.get(mark)
            site.level.terrain[at] = TERRAIN_MARKS[piece.on if piece else mark]
            site.taken.add(at)
            site.blocked.add(at)
            if piece:
                site.level.spots += _spots(site, at, piece, theme)


def _spots(site: Site, at: Point, piece: LegendEntry, theme: Theme) -> Iterator[Spot]:
    if piece.prop:
        if site.catalogue.props[piece.prop].stands == "wall":
            site.level.terrain[at] = Tile.WALL
        yield PropSpot(at, piece.prop)
    if piece.monster:
        site.guarded = True
        yield MonsterSpot(at, piece.monster, piece.asleep, piece.party)
    if piece.chest or piece.prize:
        prizes = (roll_prize(site.rng, site.catalogue, theme, piece.prize),) if piece.prize else ()
        yield LootSpot(
            at, prizes, chest=piece.chest, locked=bool(piece.chest) and site.catalogue.chests[piece.chest].sturdy
        )
    if piece.trap:
        yield TrapSpot(at, piece.trap)
    if piece.door == "secret":
        site.level.terrain[at] = Tile.WALL
        yield DoorSpot(at, secret=True)
    elif piece.door:
        yield DoorSpot(at, fastening=None if piece.door == "plain" else piece.door)
