"""Makes a blueprint of a level's document, and checks every name in it. This is the last stage of reading a level."""

import math
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.dungeon.files.document import Document, Ignored, MapObject, TileLayer
from game.dungeon.files.extras import Property, frozen, ids_referred_to
from game.dungeon.files.keys import looks_like_a_key, slip_for
from game.dungeon.files.properties import check_heading, check_spot, hint_for, with_properties
from game.dungeon.files.screening import LevelError, require_size
from game.dungeon.files.stamps import GROUNDS, stamps
from game.dungeon.spots import is_hung
from game.formats.levels import tidy
from game.model.blueprint import (
    LARGEST_SIDE,
    LONGEST_TITLE,
    MOST_ROOMS,
    MOST_THINGS,
    Blueprint,
    Heading,
    Room,
    may_be_in_a_room,
)
from game.model.catalogue import Catalogue
from game.model.geometry import Point, enclosed, inside
from game.model.level import NO_ROOM, AnySpot, Extras, LootSpot, NoteSpot, TiledIdentity, TiledProperty
from game.model.terrain import Tile
from game.model.words import plain

MOST_OUTLINE_WORK = 200_000_000
"""Corners times tiles, over all rooms: far past any real map's."""


class LevelFile(NamedTuple):
    path: Path
    blueprint: Blueprint
    warnings: list[str]
    """Sentences that each begin with a place in the file, and say what is ignored there."""
    losses: list[str]
    """Phrases, such as "the image layer 'sky'", for what the file has and the blueprint has not."""


def build(path: Path, document: Document, catalogue: Catalogue) -> LevelFile:
    return _Builder(path, document, catalogue).level_file()


def _by_name(properties: Iterable[Property]) -> dict[str, TiledProperty | str]:
    return {entry["name"]: frozen(entry) for entry in properties}


def _take(properties: dict[str, TiledProperty | str], wanted: str) -> str | None:
    """Removes a property, however its name is spelled, and gives its value."""
    for name in properties:
        if tidy(name) == wanted:
            taken = properties.pop(name)
            return taken if isinstance(taken, str) else taken.value
    return None


def _tile_under(thing: MapObject) -> Point:
    x, y = thing["middle"]
    return Point(math.floor(x), math.floor(y))


def _place_of(thing: MapObject) -> str:
    return f"object {thing['id']} at {tuple(_tile_under(thing))}"


def _merged(ignored: Iterable[Ignored]) -> list[Ignored]:
    """Counts things that are alike together, at the place of the first."""
    by_what: dict[str, Ignored] = {}
    for entry in ignored:
        first = by_what.setdefault(entry["what"], Ignored(place=entry["place"], what=entry["what"], count=0))
        first["count"] += entry["count"]
    return list(by_what.values())


class _Builder:
    def __init__(self, path: Path, document: Document, catalogue: Catalogue) -> None:
        self._path = path
        self._document = document
        self._catalogue = catalogue
        self._stamps = stamps(catalogue)
        self._ignored = list(document["ignored"])
        self._layers = [self._without_foreign_tiles(layer) for layer in document["layers"]]
        self._corner, size = self._extent()
        self._terrain = np.full(size, Tile.WALL, np.uint8)
        self._room_map = np.full(size, NO_ROOM, np.int16)
        self._rooms: list[Room] = []
        self._room_places: list[str] = []
        self._room_indices: dict[tuple[object, Room], int] = {}
        self._spots: list[AnySpot] = []
        self._outline_work = 0.0
        self._properties = [
            frozen(entry) for owner in (document, *document["objects"]) for entry in owner["properties"]
        ]
        self._ids_referred_to = set(ids_referred_to(self._properties))

    def level_file(self) -> LevelFile:
        heading = self._heading()
        for layer in self._layers:
            self._lay(layer)
        for thing in self._document["objects"]:
            if thing["key"] == "room" and thing["outline"]:
                self._add_room(thing)
            else:
                self._add_thing(thing)
        self._note_empty_rooms()
        blueprint = Blueprint.of(self._terrain, self._room_map, self._rooms, self._spots, heading)
        warnings = []
        losses = []
        for entry in _merged(self._ignored):
            more = f" (and {entry['count'] - 1:,} more like it)" if entry["count"] > 1 else ""
            warnings.append(plain(f"{entry['place']}: The game ignores {entry['what']}{more}."))
            losses.append(entry["what"] + more)
        losses += self._document["losses"]
        losses += self._types_lost(blueprint)
        return LevelFile(self._path, blueprint, warnings, [plain(loss) for loss in losses])

    def _types_lost(self, blueprint: Blueprint) -> list[str]:
        """The game's own properties are written plainly, even if the user made an enum or a file of one."""
        kept = set(blueprint.extras)
        typed = [entry for entry in self._properties if entry.propertytype or entry.type == "file"]
        names = dict.fromkeys(entry.name for entry in typed if entry not in kept)
        return [f"the type of the property {name[:40]!r}" for name in names]

    def _ignore(self, place: str, what: str, count: int = 1) -> None:
        self._ignored.append(Ignored(place=place, what=what, count=count))

    def _heading(self) -> Heading:
        place = f"{self._path}, map properties"
        untitled = Heading(plain(self._path.stem)[:LONGEST_TITLE])
        heading = with_properties(place, untitled, _by_name(self._document["properties"]))
        check_heading(place, heading, self._catalogue)
        return heading

    def _stamp(self, place: str, key: str, name: str = "") -> AnySpot | Tile | None:
        """Gives what a key stands for, or None if it is a word of the user's own. A slip for a key is an error."""
        if key in GROUNDS:
            return GROUNDS[key]
        if key in self._stamps:
            return self._stamps[key]
        sort, _, kind = key.partition(" ")
        if looks_like_a_key(key):
            kinds = [other.partition(" ")[2] for other in self._stamps if other.startswith(f"{sort} ")]
            named: dict[str, Collection[str]] = {"monster": self._catalogue.monsters, "item": self._catalogue.items}
            hint = hint_for(kind, named.get(sort, kinds))
            raise LevelError(f"{self._path}, {place}: there is no {sort} {kind[:60]!r}.{hint}")
        if meant := slip_for(key, name, self._stamps):
            raise LevelError(f"{self._path}, {place}: there is no tile or type {key[:60]!r}. Did you mean {meant!r}?")
        return None

    def _own_word(self, key: str) -> str:
        """Quotes a key of the user's own, with ours for the thing of that name, if there is one."""
        ours = [other for other in self._stamps if other.partition(" ")[2] == tidy(key)]
        return f"{key[:60]!r} (the game's own is {ours[0]!r})" if ours else repr(key[:60])

    def _without_foreign_tiles(self, layer: TileLayer) -> TileLayer:
        is_ours = np.ones(len(layer["keys"]), dtype=bool)
        used, firsts, counts = np.unique(layer["tiles"], return_index=True, return_counts=True)
        for index, first, count in zip(used.tolist(), firsts.tolist(), counts.tolist(), strict=True):
            key = layer["keys"][index]
            place = f"layer {layer['name'][:40]!r}, tile ({layer['xs'][first]}, {layer['ys'][first]})"
            if self._stamp(place, key) is None:
                is_ours[index] = False
                self._ignore(place, f"a tile with the key {self._own_word(key)}", count)
        kept = is_ours[layer["tiles"]]
        return layer | {"tiles": layer["tiles"][kept], "xs": layer["xs"][kept], "ys": layer["ys"][kept]}

    def _extent(self) -> tuple[Point, tuple[int, int]]:
        """An infinite map reaches as far as its tiles and things do. A note beyond those is a caption."""
        if size := self._document["size"]:
            return Point(0, 0), size
        placed = (GROUNDS.keys() | self._stamps.keys()) - {"note"}
        things = [_tile_under(thing) for thing in self._document["objects"] if thing["key"] in placed]
        xs = np.concatenate([[at.x for at in things], *(layer["xs"] for layer in self._layers)])
        ys = np.concatenate([[at.y for at in things], *(layer["ys"] for layer in self._layers)])
        if not len(xs):
            return Point(0, 0), (1, 1)
        size = int(np.ptp(xs)) + 1, int(np.ptp(ys)) + 1
        require_size(self._path, *size)
        return Point(int(xs.min()), int(ys.min())), size

    def _lay(self, layer: TileLayer) -> None:
        xs = layer["xs"] - self._corner.x
        ys = layer["ys"] - self._corner.y
        width, height = self._terrain.shape
        if ((xs < 0) | (ys < 0) | (xs >= width) | (ys >= height)).any():
            raise LevelError(f"{self._path}, layer {layer['name'][:40]!r}: it has tiles outside the map.")
        for index in np.unique(layer["tiles"]).tolist():
            key = layer["keys"][index]
            chosen = layer["tiles"] == index
            if key in GROUNDS:
                self._terrain[xs[chosen], ys[chosen]] = GROUNDS[key]
                continue
            stamp = self._stamps[key]
            hung = is_hung(stamp, self._catalogue)
            for at in map(Point, xs[chosen].tolist(), ys[chosen].tolist()):
                # A thing that is painted over the floor has taken the floor's place in its layer.
                if self._terrain[at] == Tile.WALL and not hung:
                    self._terrain[at] = Tile.FLOOR
                self._keep(replace(stamp, at=at))

    def _keep(self, spot: AnySpot) -> None:
        if len(self._spots) == MOST_THINGS:
            raise LevelError(f"{self._path}: it has more than the limit of {MOST_THINGS:,} things.")
        self._spots.append(spot)

    def _identity(self, thing: MapObject, name: str) -> Extras:
        """An id is kept only if a property points to it, so that a level reads back as it was written."""
        kept_id = thing["id"] if thing["id"] in self._ids_referred_to else 0
        identity = TiledIdentity(kept_id, name, thing["own_class"])
        return () if identity == TiledIdentity() else (identity,)

    def _add_thing(self, thing: MapObject) -> None:
        place = _place_of(thing)
        stamp = self._stamp(place, thing["key"], thing["name"])
        if stamp is None:
            self._ignore(place, f"an object of the class {self._own_word(thing['key'])}")
            return
        at = _tile_under(thing).minus(self._corner)
        if not inside(self._terrain.shape, at):
            if not isinstance(stamp, NoteSpot):
                raise LevelError(f"{self._path}, {place}: it lies outside the map.")
            self._ignore(place, "a caption or note that lies outside the map")
            return
        properties = _by_name(thing["properties"])
        name = thing["name"]
        if isinstance(stamp, Tile):
            self._terrain[at] = stamp
            if not (properties or name):
                return
            stamp = NoteSpot(at)
        if isinstance(stamp, NoteSpot):
            note = _take(properties, "note")
            if thing["text"] is not None:
                note = f"{thing['text']}\n{note or ''}"
            if note is None:
                note = _take(properties, "name")
            if note is None:
                note, name = name, ""
            properties["note"] = note
        place = f"{self._path}, {place}"
        spot = with_properties(place, replace(stamp, at=at), properties)
        check_spot(place, spot, self._catalogue)
        if isinstance(spot, LootSpot) and spot.chest:
            spot = replace(spot, hidden=False)
        self._keep(replace(spot, extras=spot.extras + self._identity(thing, name)))

    def _add_room(self, thing: MapObject) -> None:
        """Objects that are alike and share a `part of` number are one room."""
        place = f"{self._path}, {_place_of(thing)}"
        properties = _by_name(thing["properties"])
        if thing["name"]:
            properties = {"name": thing["name"], **properties}
        part_of = _take(properties, "part_of")
        room = with_properties(place, Room(), properties)
        whole = object() if part_of is None else part_of
        index = self._room_indices.setdefault((whole, room), len(self._rooms))
        if index == MOST_ROOMS:
            raise LevelError(f"{self._path}: it has more than the limit of {MOST_ROOMS:,} rooms.")
        if index == len(self._rooms):
            self._rooms.append(room)
            self._room_places.append(_place_of(thing))
        if identity := self._identity(thing, ""):
            self._rooms[index] = replace(room, extras=room.extras + identity)
        outline = [(x - self._corner.x, y - self._corner.y) for x, y in thing["outline"]]
        sides = (min(LARGEST_SIDE, max(axis) - min(axis)) for axis in zip(*outline, strict=True))
        self._outline_work += len(outline) * math.prod(sides)
        if self._outline_work > MOST_OUTLINE_WORK:
            raise LevelError(f"{place}: the rooms' outlines overlap too much, or have too many corners.")
        window, mask = enclosed(outline, self._terrain.shape)
        self._room_map[window][mask] = index

    def _note_empty_rooms(self) -> None:
        with_floor = set(np.unique(self._room_map[may_be_in_a_room(self._terrain)]).tolist())
        for index, place in enumerate(self._room_places):
            if index not in with_floor:
                self._ignore(place, "a room that has no floor of its own")
