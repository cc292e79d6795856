"""Reads a Tiled map as a blueprint."""

import math
import os
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pytiled_parser
from msgspec.structs import replace
from pytiled_parser import tiled_object as shapes

from game.dungeon.files.properties import check_heading, check_spot, hint_for, tidy, with_properties
from game.dungeon.files.screening import LevelError, require_size, screen
from game.dungeon.files.stamps import GROUNDS, stamps
from game.dungeon.problems import problems
from game.dungeon.spots import is_hung
from game.model.blueprint import (
    LARGEST_SIDE,
    LONGEST_TITLE,
    MOST_FLOORS,
    MOST_ROOMS,
    MOST_THINGS,
    Blueprint,
    Heading,
    Room,
)
from game.model.catalogue import Catalogue
from game.model.geometry import Point, enclosed, inside
from game.model.level import NO_ROOM, AnySpot, LootSpot, NoteSpot
from game.model.terrain import Tile
from game.model.words import did_you_mean, plain

FORMAT = 1
MOST_OUTLINE_WORK = 200_000_000
"""Corners times tiles, over all rooms: far past any real map's."""
_LOOKED_UP = "note", "name", "kind"
_GID = 0x0FFFFFFF
"""The other bits say how a tile is flipped."""


def read_level(path: Path, catalogue: Catalogue) -> Blueprint:
    try:
        screen(path)
        return _Reader(path, pytiled_parser.parse_map(path, encoding="utf-8-sig"), catalogue).blueprint()
    except LevelError:
        raise
    # pytiled-parser checks nothing, so a malformed map may raise anything at all.
    except Exception as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:160]
        raise LevelError(f"{path}: it is not a map as Tiled writes one ({cause}).") from error


def read_floors(path: Path, catalogue: Catalogue) -> Iterator[tuple[Path, Blueprint]]:
    """Reads a level and each floor below it, whether or not they can be played."""
    blueprint = read_level(path, catalogue)
    yield path, blueprint
    below = blueprint.heading.next
    chain = [path]
    while below:
        chain.append(next_floor(chain, below))
        blueprint = read_level(chain[-1], catalogue)
        yield chain[-1], blueprint
        below = blueprint.heading.next


def floors_below(path: Path, blueprint: Blueprint, catalogue: Catalogue) -> list[tuple[Path, Blueprint]]:
    """Reads the floors under a blueprint, and raises LevelError unless they can all be played.

    The blueprint stands for the file at `path`, which need not exist yet.
    """
    floors = []
    chain = [path]
    while below := blueprint.heading.next:
        file = next_floor(chain, below)
        blueprint = read_level(file, catalogue)
        require_playable(file, blueprint, catalogue)
        chain.append(file)
        floors.append((file, blueprint))
    return floors


def require_playable(path: Path, blueprint: Blueprint, catalogue: Catalogue) -> None:
    fatal = [str(problem) for problem in problems(blueprint, catalogue) if problem.fatal]
    if fatal:
        raise LevelError(f"{path} cannot be played. {' '.join(fatal[:3])}")


def next_floor(chain: Sequence[Path], below: str) -> Path:
    """Finds the file that the last of a chain of floors names as `below`, if the chain may go on to it."""
    above = chain[-1]
    path = file_below(above, below)
    place = f"{above}, property 'next'"
    if any(_is_same_file(path, floor) for floor in chain):
        raise LevelError(f"{place}: {below!r} leads back to a floor above.")
    if not os.path.isfile(path):  # noqa: PTH113 - Path's raises on an overlong name
        hint = did_you_mean(below, (file.name for file in above.parent.glob("*.tmx") if file != above))
        raise LevelError(f"{place}: there is no file {below[:80]!r} beside it.{hint}")
    if len(chain) == MOST_FLOORS:
        raise LevelError(f"{place}: an adventure may have {MOST_FLOORS} floors at most.")
    return path


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # The editor's floor may not be saved yet.
        return os.path.realpath(one) == os.path.realpath(other)


def file_below(path: Path, below: str) -> Path:
    return path.parent / below.replace("\\", "/")


def _flattened(
    layers: Iterable[pytiled_parser.Layer], x: float = 0, y: float = 0
) -> Iterator[tuple[pytiled_parser.Layer, float, float]]:
    """Each layer from the bottom up, with its offset in pixels."""
    for layer in layers:
        offset = x + layer.offset.x, y + layer.offset.y
        yield from (
            _flattened(layer.layers or (), *offset)
            if isinstance(layer, pytiled_parser.LayerGroup)
            else [(layer, *offset)]
        )


class _Reader:
    def __init__(self, path: Path, tiled: pytiled_parser.TiledMap, catalogue: Catalogue) -> None:
        self._path, self._tiled, self._catalogue, self._stamps = path, tiled, catalogue, stamps(catalogue)
        self._tile, self._first_gids = tiled.tile_size, sorted(tiled.tilesets)
        self._layers = list(_flattened(tiled.layers))
        self._patches = [
            patch
            for layer, x, y in self._layers
            if isinstance(layer, pytiled_parser.TileLayer)
            for patch in self._patches_of(layer, x, y)
        ]
        self._corner, size = self._extent()
        self._terrain = np.full(size, Tile.WALL, np.uint8)
        self._room_map = np.full(size, NO_ROOM, np.int16)
        self._rooms: dict[tuple[object, Room], int] = {}
        self._spots: list[AnySpot] = []
        self._outline_work = 0.0

    def _patches_of(self, layer: pytiled_parser.TileLayer, x: float, y: float) -> Iterator[tuple[str, Any, Any, Any]]:
        """The layer's name, and the columns, rows and gids of its tiles."""
        for (left, top), rows in [(chunk.coordinates, chunk.data) for chunk in layer.chunks or ()] or [
            (pytiled_parser.OrderedPair(0, 0), layer.data or [[]])
        ]:
            gids = np.array(rows, np.int64).T & _GID
            xs, ys = np.nonzero(gids)
            if len(xs):
                yield (
                    layer.name,
                    xs + round(left + x / self._tile.width),
                    ys + round(top + y / self._tile.height),
                    gids[xs, ys],
                )

    def _extent(self) -> tuple[Point, tuple[int, int]]:
        if not (self._tiled.infinite and self._patches):
            corner, size = Point(0, 0), (int(self._tiled.map_size.width), int(self._tiled.map_size.height))
        else:
            xs, ys = (np.concatenate([patch[axis] for patch in self._patches]) for axis in (1, 2))
            corner, size = Point(int(xs.min()), int(ys.min())), (int(np.ptp(xs)) + 1, int(np.ptp(ys)) + 1)
        require_size(self._path, *size)
        return corner, size

    def blueprint(self) -> Blueprint:
        heading = self._heading()
        for patch in self._patches:
            self._lay(*patch)
        objects = [
            (thing, x, y)
            for layer, x, y in self._layers
            if isinstance(layer, pytiled_parser.ObjectLayer)
            for thing in layer.tiled_objects
        ]
        for thing, x, y in objects:
            self._take(thing, x, y)
        return Blueprint.of(self._terrain, self._room_map, [room for _, room in self._rooms], self._spots, heading)

    def _heading(self) -> Heading:
        place, properties = f"{self._path}, map properties", dict[str, object](self._tiled.properties or {})
        version = str(
            next((properties.pop(name) for name in list(properties) if tidy(name) == "format"), FORMAT)
        ).strip()
        if version != str(FORMAT):
            raise LevelError(
                f"{place}: its format is {version[:20]}, and this version of the game reads format {FORMAT}."
            )
        heading = with_properties(place, Heading(plain(self._path.stem)[:LONGEST_TITLE]), properties)
        check_heading(place, heading, self._catalogue)
        return heading

    def _key(self, place: str, gid: int) -> str:
        first = self._first_gids[bisect_right(self._first_gids, gid) - 1] if self._first_gids else 0
        tile = (self._tiled.tilesets[first].tiles or {}).get(gid - first) if first else None
        keys = [str(value) for name, value in ((tile and tile.properties) or {}).items() if tidy(name) == "key"]
        if not keys:
            raise LevelError(
                f"{place}: tile {gid} has no 'key' property. Paint with the tileset of a level that this game wrote."
            )
        return keys[0]

    def _stamp(self, place: str, key: str) -> AnySpot | Tile:
        if tidy(key) in GROUNDS:
            return GROUNDS[tidy(key)]
        sort, _, kind = " ".join(key.lower().split()).partition(" ")
        if stamp := self._stamps.get(f"{sort} {tidy(kind)}".strip()):
            return stamp
        kinds = [other.partition(" ")[2] for other in self._stamps if other.startswith(f"{sort} ")]
        named: dict[str, Collection[str]] = {"monster": self._catalogue.monsters, "item": self._catalogue.items}
        what, name, known = (
            (sort, tidy(kind), named.get(sort, kinds))
            if kinds
            else ("tile or type", sort, [*GROUNDS, *(other.split()[0] for other in self._stamps), "room"])
        )
        raise LevelError(f"{place}: there is no {what} {name[:60]!r}.{hint_for(name, known)}")

    def _lay(self, layer: str, xs: Any, ys: Any, gids: Any) -> None:
        xs, ys = xs - self._corner.x, ys - self._corner.y
        if xs.min() < 0 or ys.min() < 0 or xs.max() >= len(self._terrain) or ys.max() >= len(self._terrain[0]):
            raise LevelError(f"{self._path}, layer {layer!r}: it has tiles outside the map.")
        for gid in sorted(set(gids.tolist())):
            across, down = xs[gids == gid], ys[gids == gid]
            place = f"{self._path}, layer {layer!r}, tile ({across[0] + self._corner.x}, {down[0] + self._corner.y})"
            stamp = self._stamp(place, self._key(place, gid))
            if isinstance(stamp, Tile):
                self._terrain[across, down] = stamp
                continue
            # A thing that is painted over the floor has taken the floor's place in its layer.
            hung = is_hung(stamp, self._catalogue)
            for at in map(Point, across.tolist(), down.tolist()):
                if self._terrain[at] == Tile.WALL and not hung:
                    self._terrain[at] = Tile.FLOOR
                self._keep(replace(stamp, at=at))

    def _keep(self, spot: AnySpot) -> None:
        if len(self._spots) == MOST_THINGS:
            raise LevelError(f"{self._path}: it has more than the limit of {MOST_THINGS:,} things.")
        self._spots.append(spot)

    def _on_the_grid(
        self, thing: shapes.TiledObject, offset: tuple[float, float], x: float, y: float
    ) -> tuple[float, float]:
        """A point of an object's own, in tiles."""
        turned = complex(x, y) * complex(math.cos(math.radians(thing.rotation)), math.sin(math.radians(thing.rotation)))
        return (thing.coordinates.x + offset[0] + turned.real) / self._tile.width - self._corner.x, (
            thing.coordinates.y + offset[1] + turned.imag
        ) / self._tile.height - self._corner.y

    def _take(self, thing: shapes.TiledObject, *offset: float) -> None:
        (width, height), is_tile, shift = thing.size, isinstance(thing, shapes.Tile), (offset[0], offset[1])
        # A tile object hangs from its bottom left corner, any other from its top left.
        at = Point(*map(math.floor, self._on_the_grid(thing, shift, width / 2, -height / 2 if is_tile else height / 2)))
        place, properties = (
            f"{self._path}, object {thing.id} at {tuple(at.plus(self._corner))}",
            {
                (tidy(name) if tidy(name) in _LOOKED_UP else name): value
                for name, value in dict[str, object](thing.properties).items()
            },
        )
        if thing.name:
            properties.setdefault("name", thing.name)
        if isinstance(thing, shapes.Tile):
            key = self._key(place, thing.gid & _GID)
        elif tidy(thing.class_ or "") == "room":
            self._take_room(place, thing, shift, properties)
            return
        elif isinstance(thing, shapes.Text):
            key, properties["note"] = "note", f"{thing.text}\n{properties.get('note', '')}"
        else:
            key = (thing.class_ or "").strip().lower() or "note"
            if key not in self._stamps or f"{key} {tidy(thing.name)}" in self._stamps:
                key += f" {properties.pop('kind', '') or properties.pop('name', '')}"
        if not inside(self._terrain.shape, at):
            raise LevelError(f"{place}: it lies outside the map.")
        if isinstance(stamp := self._stamp(place, key), Tile):
            self._terrain[at], stamp = stamp, NoteSpot(at)
            if not properties:
                return
        if isinstance(stamp, NoteSpot) and "note" not in properties:
            properties["note"] = properties.pop("name", "")
        spot = with_properties(place, replace(stamp, at=at), properties)
        check_spot(place, spot, self._catalogue)
        self._keep(replace(spot, hidden=False) if isinstance(spot, LootSpot) and spot.chest else spot)

    def _take_room(
        self, place: str, thing: shapes.TiledObject, shift: tuple[float, float], properties: dict[str, object]
    ) -> None:
        """Objects that are alike and share a `part of` number are one room."""
        whole = next((str(properties.pop(name)) for name in list(properties) if tidy(name) == "part_of"), object())
        index = self._rooms.setdefault((whole, with_properties(place, Room(), properties)), len(self._rooms))
        if index == MOST_ROOMS:
            raise LevelError(f"{self._path}: it has more than the limit of {MOST_ROOMS:,} rooms.")
        outline = [self._on_the_grid(thing, shift, x, y) for x, y in _outline(thing)]
        self._outline_work += len(outline) * math.prod(
            min(LARGEST_SIDE, max(axis) - min(axis)) for axis in zip(*outline, strict=True)
        )
        if self._outline_work > MOST_OUTLINE_WORK:
            raise LevelError(f"{place}: the rooms' outlines overlap too much, or have too many corners.")
        window, mask = enclosed(outline, self._terrain.shape)
        self._room_map[window][mask] = index


def _outline(thing: shapes.TiledObject) -> list[tuple[float, float]]:
    width, height = thing.size
    if isinstance(thing, shapes.Polygon | shapes.Polyline):
        return [(x, y) for x, y in thing.points]
    if isinstance(thing, shapes.Ellipse):
        return [
            (width / 2 * (1 + math.cos(turn)), height / 2 * (1 + math.sin(turn)))
            for turn in np.linspace(0, math.tau, 48)
        ]
    return [(0, 0), (width, 0), (width, height), (0, height)]
