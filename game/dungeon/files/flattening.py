"""Reads a Tiled map, with its tilesets and templates, as a Document. This is the first stage of reading a level."""

import math
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.dungeon.files import objects, tiled
from game.dungeon.files.cells import unpack_chunk
from game.dungeon.files.document import Document, Ignored, MapObject, TileLayer, place_of_tile
from game.dungeon.files.extras import Property, document_properties, is_blank, without_non_xml
from game.dungeon.files.keys import FIRST_WORDS, spell_key
from game.dungeon.files.linking import GID_BITS, Links, TileUsed
from game.dungeon.files.losses import FLIPS, losses_of
from game.dungeon.files.screening import MOST_CELLS, MOST_OBJECTS, LevelError, require_size
from game.formats.levels import tidy
from game.model.blueprint import LARGEST_SIDE, MOST_ROOMS, MOST_THINGS

MOST_DIFFERENT_TILES = 100_000
_NO_KEY = -1
_FORMAT_NUMBER = re.compile("[1-9][0-9]{0,8}")


def read_document(path: Path, *, only_properties: bool = False) -> Document:
    """Reads a map. With `only_properties`, nothing is unpacked or followed, and there are no layers or objects."""
    try:
        source = tiled.read_map(path, only_properties=only_properties)
        return _MapFlattener(path, source).document()
    except RecursionError as error:
        raise LevelError(f"{path}: its groups or properties are nested too deeply.") from error


def _with_offsets(
    layers: Iterable[tiled.LayerRecord], offset: complex = 0
) -> Iterator[tuple[tiled.LayerRecord, complex]]:
    """Gives each layer and group from the bottom up, with its offset in pixels as x + yj."""
    for layer in layers:
        own_offset = offset + complex(layer.offsetx, layer.offsety)
        yield layer, own_offset
        yield from _with_offsets(layer.layers, own_offset)


def _chunks_of(layer: tiled.LayerRecord) -> list[tiled.ChunkRecord]:
    """Returns a layer's tiles in chunks. A finite map's layer is one, and an infinite map's empty layer has none."""
    if layer.chunks or not layer.data:
        return layer.chunks
    return [tiled.ChunkRecord(0, 0, layer.width, layer.height, layer.data)]


def _format_number(place: str, properties: list[Property]) -> int:
    """Returns the map's `format`. A map that gives none is of the first."""
    for entry in properties:
        value = entry["value"]
        if tidy(entry["name"]) != "format" or is_blank(value):
            continue
        if not _FORMAT_NUMBER.fullmatch(value.strip()):
            raise LevelError(f"{place}: its format is {value[:20]!r}, and not a whole number from 1 up.")
        return int(value)
    return 1


class _MapFlattener:
    """Makes the document of one map."""

    def __init__(self, path: Path, source: tiled.MapRecord) -> None:
        self._path = path
        self._source = source
        self._layers = list(_with_offsets(source.layers))
        self._require_within_limits()
        self._links = Links(path, source.tilesets)
        self._different_tiles = 0
        self._ignored: list[Ignored] = []
        self._losses = list(losses_of(source, [layer for layer, _ in self._layers]))

    def _require_within_limits(self) -> None:
        source = self._source
        if source.orientation != "orthogonal":
            raise LevelError(f"{self._path}: the map is {source.orientation[:20]}, and a level must be orthogonal.")
        if not source.infinite:
            require_size(self._path, source.width, source.height)
        self._require_few_enough_cells()
        self._require_few_enough_objects()

    def _require_few_enough_cells(self) -> None:
        cells = 0
        for layer, _ in self._layers:
            cells += sum(chunk.width * chunk.height for chunk in _chunks_of(layer))
            if cells > MOST_CELLS:
                raise LevelError(
                    f"{self._path}, layer {layer.name[:40]!r}: "
                    f"the layers hold more tiles than eight of {LARGEST_SIDE} by {LARGEST_SIDE}."
                )

    def _require_few_enough_objects(self) -> None:
        count = sum(len(layer.objects) for layer, _ in self._layers)
        if count > MOST_OBJECTS:
            raise LevelError(
                f"{self._path}: it has {count:,} objects, "
                f"past the limit for {MOST_THINGS:,} things and {MOST_ROOMS:,} rooms."
            )

    def document(self) -> Document:
        source = self._source
        place = f"{self._path}, map properties"
        properties = document_properties(place, source.properties)
        layers = [self._tile_layer(layer, offset) for layer, offset in self._layers if _chunks_of(layer)]
        things = self._objects()
        return Document(
            format=_format_number(place, properties),
            size=None if source.infinite else (source.width, source.height),
            properties=[entry for entry in properties if tidy(entry["name"]) != "format"],
            layers=layers,
            objects=things,
            ignored=self._ignored,
            losses=list(dict.fromkeys(self._losses)),
        )

    def _pixels_to_tiles(self, pixels: complex) -> tuple[float, float]:
        return pixels.real / self._source.tilewidth, pixels.imag / self._source.tileheight

    def _key_of_tile(self, place: str, tile: TileUsed, count: int) -> str:
        """Returns a tile's key, and notes what is ignored of the `count` tiles like it."""
        key = tile.key(f"{self._path}, {place}")
        if not key:
            what = f"a tile with no 'key', from the tileset {tile.tileset.record.name[:40]!r}"
            self._ignored.append(Ignored(place=place, what=what, count=count))
        elif tile.has_other_properties:
            what = f"what the tile {key!r} has in its tileset besides its 'key'"
            self._ignored.append(Ignored(place=place, what=what, count=count))
        return key

    def _filled_cells(self, layer: tiled.LayerRecord, offset: complex) -> NDArray[np.int64]:
        """Returns three rows: the xs, the ys and the gids of the cells that are not empty."""
        left, top = self._pixels_to_tiles(offset)
        parts = []
        for chunk in _chunks_of(layer):
            gids_with_flips = unpack_chunk(f"{self._path}, layer {layer.name[:40]!r}", chunk, layer)
            if (gids_with_flips > GID_BITS).any():
                self._losses.append(FLIPS)
            gids = gids_with_flips & GID_BITS
            columns, rows = np.nonzero(gids)
            xs = columns + round(chunk.x + left)
            ys = rows + round(chunk.y + top)
            parts.append(np.array([xs, ys, gids[columns, rows]], np.int64))
        return np.concatenate(parts, axis=1)

    def _tile_layer(self, layer: tiled.LayerRecord, offset: complex) -> TileLayer:
        xs, ys, gids = self._filled_cells(layer, offset)
        # Each different gid is looked up once, however many cells have it.
        used_gids, first_cells, gid_of_cell, counts = np.unique(
            gids, return_index=True, return_inverse=True, return_counts=True
        )
        self._different_tiles += len(used_gids)
        if self._different_tiles > MOST_DIFFERENT_TILES:
            raise LevelError(f"{self._path}: its layers use more than {MOST_DIFFERENT_TILES:,} different tiles.")

        index_of_key: dict[str, int] = {}
        key_index_of_gid = []
        for gid, first_cell, count in zip(used_gids.tolist(), first_cells.tolist(), counts.tolist(), strict=True):
            place = place_of_tile(layer.name, xs[first_cell], ys[first_cell])
            tile = self._links.map_tilesets.tile(f"{self._path}, {place}", gid)
            key = self._key_of_tile(place, tile, count)
            if key:
                index_of_key.setdefault(key, len(index_of_key))
            key_index_of_gid.append(index_of_key.get(key, _NO_KEY))

        tiles = np.array(key_index_of_gid, np.int64)[gid_of_cell]
        has_key = tiles != _NO_KEY
        return TileLayer(name=layer.name, keys=list(index_of_key), tiles=tiles[has_key], xs=xs[has_key], ys=ys[has_key])

    def _objects(self) -> list[MapObject]:
        things = []
        for layer, offset in self._layers:
            for listed in layer.objects:
                thing = self._object(listed, offset)
                if thing:
                    things.append(thing)
        return things

    def _object(self, listed: tiled.ObjectRecord, offset: complex) -> MapObject | None:
        """Flattens an object. Returns None for one whose tile is only a picture."""
        thing, tilesets = self._links.fill_in_template(listed)
        place = f"{self._path}, object {thing.id}"
        properties = document_properties(place, thing.properties)
        tile = tilesets.tile(place, thing.gid) if thing.gid else None
        x, y = self._pixels_to_tiles(objects.middle(thing, tile) + offset)
        if tile:
            key = self._key_of_tile(f"object {thing.id} at ({math.floor(x)}, {math.floor(y)})", tile, count=1)
            name = thing.name
        else:
            key, name, properties = objects.key_of_shape(thing, properties)
        if not key:
            return None

        given_class = thing.type or thing.class_name
        class_as_key = spell_key(given_class)
        class_went_into_key = class_as_key == key or class_as_key in FIRST_WORDS
        corners = objects.outline(thing) if key == "room" else []
        return MapObject(
            id=thing.id,
            key=key,
            key_is_class=tile is None and class_as_key == key and key not in FIRST_WORDS,
            name=without_non_xml(name),
            own_class="" if class_went_into_key else without_non_xml(given_class),
            text=thing.text.text if thing.text and key == "note" else None,
            properties=properties,
            middle=(x, y),
            outline=[self._pixels_to_tiles(corner + offset) for corner in corners],
        )
