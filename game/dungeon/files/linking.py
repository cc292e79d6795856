"""Follows a map's links to its tilesets and templates, and reads each of those files once."""

import os
import posixpath
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.files import tiled
from game.dungeon.files.keys import looks_like_a_key, spell_key
from game.dungeon.files.screening import MOST_BYTES, LevelError
from game.formats.levels import tidy

GID_BITS = 0x0FFFFFFF
"""These bits of a gid number its tile. The others say how the tile is flipped."""
_INHERITED_FIELDS = ("name", "type", "class_name", "gid", "width", "height", "ellipse", "polygon", "polyline", "text")


class KeyedTileset:
    """Holds a tileset, with the key of each tile that has one."""

    def __init__(self, record: tiled.TilesetRecord) -> None:
        self.record = record
        self.tiles = {tile.id: tile for tile in record.tiles}
        self.keys: dict[int, str] = {}
        self.misnamed: dict[int, str] = {}
        """For a tile with no key, this names the property that seems meant to be it."""
        for tile in record.tiles:
            self._read_key(tile)

    def _read_key(self, tile: tiled.TileRecord) -> None:
        # They are read backwards so that the first of two wins.
        for entry in reversed(tile.properties):
            value = "" if entry.value is None else spell_key(str(entry.value))
            if not value:
                continue
            if tidy(entry.name) == "key":
                self.keys[tile.id] = value
            elif looks_like_a_key(value):
                self.misnamed[tile.id] = entry.name


class TileUsed(NamedTuple):
    """Identifies a tile that a cell or an object shows."""

    tileset: KeyedTileset
    id: int
    """This is its number within its tileset."""
    gid: int

    def key(self, place: str) -> str:
        """Returns the tile's key, or "" if the tile is only a picture."""
        if self.id in self.tileset.keys:
            return self.tileset.keys[self.id]
        if self.tileset.keys and self.id in self.tileset.misnamed:
            name = self.tileset.misnamed[self.id][:40]
            raise LevelError(f"{place}: tile {self.gid} has no 'key' property. Should its {name!r} be named 'key'?")
        return ""

    @property
    def size(self) -> tuple[int, int]:
        tile = self.tileset.tiles.get(self.id)
        if tile and tile.imagewidth and tile.imageheight:
            return tile.imagewidth, tile.imageheight
        return self.tileset.record.tilewidth, self.tileset.record.tileheight

    @property
    def has_other_properties(self) -> bool:
        return self.id in self.tileset.keys and len(self.tileset.tiles[self.id].properties) > 1


class Tilesets:
    """Holds the tilesets of one map or template, which share out its gids."""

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


class _LinkedTemplate(NamedTuple):
    thing: tiled.ObjectRecord
    tilesets: Tilesets
    size_in_bytes: int


class Links:
    """Reads the files that one map links to, and remembers each by its real path."""

    def __init__(self, path: Path, tilesets: Iterable[tiled.TilesetRecord]) -> None:
        self._path = path
        self._tilesets: dict[str, KeyedTileset] = {}
        self._templates: dict[str, _LinkedTemplate] = {}
        self._bytes_filled_in = 0
        self.map_tilesets = self._tilesets_of(path, tilesets)

    def _tilesets_of(self, owner: Path, listed: Iterable[tiled.TilesetRecord]) -> Tilesets:
        return Tilesets({tileset.firstgid: self._tileset(owner, tileset) for tileset in listed})

    def _tileset(self, owner: Path, listed: tiled.TilesetRecord) -> KeyedTileset:
        if not listed.source:
            return KeyedTileset(listed)
        path, real_path = _linked_file(owner, listed.source)
        if real_path not in self._tilesets:
            self._tilesets[real_path] = KeyedTileset(tiled.read_tileset(path))
        return self._tilesets[real_path]

    def _template(self, source: str) -> _LinkedTemplate:
        path, real_path = _linked_file(self._path, source)
        if real_path not in self._templates:
            template = tiled.read_template(path)
            listed_tilesets = [template.tileset] if template.tileset else []
            tilesets = self._tilesets_of(path, listed_tilesets)
            properties = [_relative_to_the_map(entry, source) for entry in template.object.properties]
            thing = replace(template.object, properties=properties)
            self._templates[real_path] = _LinkedTemplate(thing, tilesets, path.stat().st_size)
        return self._templates[real_path]

    def fill_in_template(self, thing: tiled.ObjectRecord) -> tuple[tiled.ObjectRecord, Tilesets]:
        """Returns an object with all that it takes from its template, and the tilesets in which its gid counts."""
        if not thing.template:
            return thing, self.map_tilesets
        template = self._template(thing.template)
        self._bytes_filled_in += template.size_in_bytes
        if self._bytes_filled_in > MOST_BYTES:
            raise LevelError(f"{self._path}: with its templates filled in, it is over {MOST_BYTES >> 20} MB.")
        inherited = {}
        for field in _INHERITED_FIELDS:
            if not getattr(thing, field):
                inherited[field] = getattr(template.thing, field)
        # A rotation of 0 is the object's own, and overrides the template's.
        if thing.rotation is None:
            inherited["rotation"] = template.thing.rotation
        properties = {entry.name: entry for entry in (*template.thing.properties, *thing.properties)}
        tilesets = self.map_tilesets if thing.gid else template.tilesets
        return replace(thing, properties=list(properties.values()), **inherited), tilesets


def _linked_file(owner: Path, source: str) -> tuple[Path, str]:
    """Returns the file's path, and a name that is the same however the link is spell_key."""
    path = owner.parent / source.replace("\\", "/")
    try:
        return path, os.path.realpath(path)
    except ValueError as error:
        raise LevelError(f"{owner}: {source[:80]!r} is not the name of a file.") from error


def _relative_to_the_map(entry: tiled.PropertyRecord, template_source: str) -> tiled.PropertyRecord:
    """Makes a template's `file` property count from the map's folder, and not from the template's."""
    value = str(entry.value or "")
    is_url_or_drive = ":" in value
    if entry.type != "file" or not value or is_url_or_drive:
        return entry
    template_folder = posixpath.dirname(template_source)
    return replace(entry, value=posixpath.normpath(posixpath.join(template_folder, value)))
