"""Follows a map's links to its tilesets and templates, and reads each of those files once."""

import os
import posixpath
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.files import tiled
from game.dungeon.files.keys import looks_like_a_key, spelled
from game.dungeon.files.screening import MOST_BYTES, LevelError
from game.formats.levels import tidy

GID_BITS = 0x0FFFFFFF
"""The other bits say how a tile is flipped."""
_INHERITED = "name", "type", "class_name", "gid", "width", "height", "ellipse", "polygon", "polyline", "text"


class KeyedTileset:
    """A tileset, with the key of each tile that has one."""

    def __init__(self, tileset: tiled.Tileset) -> None:
        self.tileset = tileset
        self.tiles = {tile.id: tile for tile in tileset.tiles}
        self.keys: dict[int, str] = {}
        self.misnamed: dict[int, str] = {}
        """For a tile with no key, the property that seems meant to be it."""
        for tile in tileset.tiles:
            for entry in reversed(tile.properties):
                value = spelled(str(entry.value))
                if tidy(entry.name) == "key":
                    self.keys[tile.id] = value
                elif looks_like_a_key(value):
                    self.misnamed[tile.id] = entry.name


class TileUsed(NamedTuple):
    of: KeyedTileset
    id: int
    gid: int

    def key(self, place: str) -> str:
        """Gives "" for a tile that is only a picture."""
        if key := self.of.keys.get(self.id):
            return key
        if self.of.keys and self.id in self.of.misnamed:
            name = self.of.misnamed[self.id][:40]
            raise LevelError(f"{place}: tile {self.gid} has no 'key' property. Should its {name!r} be named 'key'?")
        return ""

    @property
    def size(self) -> tuple[int, int]:
        tile = self.of.tiles.get(self.id)
        if tile and tile.imagewidth and tile.imageheight:
            return tile.imagewidth, tile.imageheight
        return self.of.tileset.tilewidth, self.of.tileset.tileheight

    @property
    def has_other_properties(self) -> bool:
        return self.id in self.of.keys and len(self.of.tiles[self.id].properties) > 1


class Tilesets:
    """The tilesets of one map or template, which share out its gids."""

    def __init__(self, by_first_gid: dict[int, KeyedTileset]) -> None:
        self._by_first_gid = by_first_gid
        self._first_gids = sorted(by_first_gid)

    def tile(self, place: str, gid: int) -> TileUsed:
        gid &= GID_BITS
        index = bisect_right(self._first_gids, gid) - 1
        if index < 0:
            raise LevelError(f"{place}: tile {gid} belongs to no tileset.")
        first = self._first_gids[index]
        return TileUsed(self._by_first_gid[first], gid - first, gid)


class _Template(NamedTuple):
    thing: tiled.Object
    tilesets: Tilesets
    size_in_bytes: int


class Links:
    def __init__(self, path: Path, tilesets: Iterable[tiled.Tileset]) -> None:
        self._path = path
        self._tilesets: dict[str, KeyedTileset] = {}
        self._templates: dict[str, _Template] = {}
        self._bytes_filled_in = 0
        self.of_the_map = self._tilesets_of(path, tilesets)

    def _tilesets_of(self, owner: Path, listed: Iterable[tiled.Tileset]) -> Tilesets:
        return Tilesets({tileset.firstgid: self._tileset(owner, tileset) for tileset in listed})

    def _tileset(self, owner: Path, listed: tiled.Tileset) -> KeyedTileset:
        if not listed.source:
            return KeyedTileset(listed)
        path, identity = _linked_file(owner, listed.source)
        if identity not in self._tilesets:
            self._tilesets[identity] = KeyedTileset(tiled.read_tileset(path))
        return self._tilesets[identity]

    def _template(self, source: str) -> _Template:
        path, identity = _linked_file(self._path, source)
        if identity not in self._templates:
            template = tiled.read_template(path)
            tilesets = self._tilesets_of(path, [template.tileset] if template.tileset else [])
            properties = [_from_the_maps_folder(entry, source) for entry in template.object.properties]
            thing = replace(template.object, properties=properties)
            self._templates[identity] = _Template(thing, tilesets, path.stat().st_size)
        return self._templates[identity]

    def filled_in(self, thing: tiled.Object) -> tuple[tiled.Object, Tilesets]:
        """Gives an object with all that it takes from its template, and the tilesets in which its gid counts."""
        if not thing.template:
            return thing, self.of_the_map
        template = self._template(thing.template)
        self._bytes_filled_in += template.size_in_bytes
        if self._bytes_filled_in > MOST_BYTES:
            raise LevelError(f"{self._path}: with its templates filled in, it is over {MOST_BYTES >> 20} MB.")
        inherited = {name: getattr(template.thing, name) for name in _INHERITED if not getattr(thing, name)}
        if thing.rotation is None:
            inherited["rotation"] = template.thing.rotation
        properties = {entry.name: entry for entry in (*template.thing.properties, *thing.properties)}
        tilesets = self.of_the_map if thing.gid else template.tilesets
        return replace(thing, properties=list(properties.values()), **inherited), tilesets


def _linked_file(owner: Path, source: str) -> tuple[Path, str]:
    """Gives the file's path, and a name that is the same however the link is spelled."""
    path = owner.parent / source.replace("\\", "/")
    try:
        return path, os.path.realpath(path)
    except ValueError as error:
        raise LevelError(f"{owner}: {source[:80]!r} is not the name of a file.") from error


def _from_the_maps_folder(entry: tiled.Property, template_source: str) -> tiled.Property:
    """A template's `file` properties count from the template's own folder."""
    value = str(entry.value or "")
    is_url_or_drive = ":" in value
    if entry.type != "file" or not value or is_url_or_drive:
        return entry
    return replace(entry, value=posixpath.normpath(posixpath.join(posixpath.dirname(template_source), value)))
