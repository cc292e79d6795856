"""Reads a Tiled map, with its tilesets and templates, as a Document. This is the first stage of reading a level."""

import math
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.dungeon.files import objects, tiled
from game.dungeon.files.cells import unpacked
from game.dungeon.files.document import Document, Ignored, MapObject, TileLayer
from game.dungeon.files.extras import Property, plain_properties, writable
from game.dungeon.files.keys import looks_like_a_key, spelled
from game.dungeon.files.linking import GID_BITS, Links, TileUsed
from game.dungeon.files.losses import FLIPS, losses_of
from game.dungeon.files.screening import MOST_CELLS, MOST_OBJECTS, LevelError, require_size
from game.formats.levels import tidy
from game.model.blueprint import LARGEST_SIDE, MOST_ROOMS, MOST_THINGS

MOST_DIFFERENT_TILES = 100_000
_NO_KEY = -1


def read_document(path: Path, *, only_properties: bool = False) -> Document:
    """With `only_properties`, nothing is unpacked or followed, and the document has no layers or objects."""
    try:
        return _Flattener(path, tiled.read_map(path, only_properties=only_properties)).document()
    except RecursionError as error:
        raise LevelError(f"{path}: its groups or properties are nested too deeply.") from error


def _with_offsets(layers: Iterable[tiled.Layer], offset: complex = 0) -> Iterator[tuple[tiled.Layer, complex]]:
    """Gives each layer and group from the bottom up, with its offset in pixels as x + yj."""
    for layer in layers:
        own_offset = offset + complex(layer.offsetx, layer.offsety)
        yield layer, own_offset
        yield from _with_offsets(layer.layers, own_offset)


def _chunks_of(layer: tiled.Layer) -> list[tiled.Chunk]:
    """A finite map's layer is one chunk, and an infinite map's empty layer has none."""
    if layer.chunks or not layer.data:
        return layer.chunks
    return [tiled.Chunk(0, 0, layer.width, layer.height, layer.data)]


def _format_in(place: str, properties: list[Property]) -> int:
    for entry in properties:
        if tidy(entry["name"]) == "format":
            if not re.fullmatch("[1-9][0-9]{0,8}", entry["value"].strip()):
                raise LevelError(f"{place}: its format is {entry['value'][:20]!r}, and not a whole number from 1 up.")
            return int(entry["value"])
    return 1


class _Flattener:
    def __init__(self, path: Path, source: tiled.Map) -> None:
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
        cells = 0
        for layer, _ in self._layers:
            cells += sum(chunk.width * chunk.height for chunk in _chunks_of(layer))
            if cells > MOST_CELLS:
                raise LevelError(
                    f"{self._path}, layer {layer.name[:40]!r}: "
                    f"the layers hold more tiles than eight of {LARGEST_SIDE} by {LARGEST_SIDE}."
                )
        count = sum(len(layer.objects) for layer, _ in self._layers)
        if count > MOST_OBJECTS:
            raise LevelError(
                f"{self._path}: it has {count:,} objects, "
                f"past the limit for {MOST_THINGS:,} things and {MOST_ROOMS:,} rooms."
            )

    def document(self) -> Document:
        source = self._source
        place = f"{self._path}, map properties"
        properties = plain_properties(place, source.properties)
        layers = [self._tile_layer(layer, offset) for layer, offset in self._layers if _chunks_of(layer)]
        things = [self._object(thing, offset) for layer, offset in self._layers for thing in layer.objects]
        return Document(
            format=_format_in(place, properties),
            size=None if source.infinite else (source.width, source.height),
            properties=[entry for entry in properties if tidy(entry["name"]) != "format"],
            layers=layers,
            objects=[thing for thing in things if thing],
            ignored=self._ignored,
            losses=list(dict.fromkeys(self._losses)),
        )

    def _in_tiles(self, pixels: complex) -> tuple[float, float]:
        return pixels.real / self._source.tilewidth, pixels.imag / self._source.tileheight

    def _key(self, place: str, tile: TileUsed, count: int) -> str:
        """Gives a tile's key, and notes what is ignored of so many tiles like it."""
        key = tile.key(f"{self._path}, {place}")
        if not key:
            what = f"a tile with no 'key', from the tileset {tile.of.tileset.name[:40]!r}"
            self._ignored.append(Ignored(place=place, what=what, count=count))
        elif tile.has_other_properties:
            what = f"what the tile {key!r} has in its tileset besides its 'key'"
            self._ignored.append(Ignored(place=place, what=what, count=count))
        return key

    def _filled_cells(self, layer: tiled.Layer, offset: complex) -> NDArray[np.int64]:
        """Gives three rows: the columns, the rows and the gids of the cells that are not empty."""
        left, top = self._in_tiles(offset)
        parts = []
        for chunk in _chunks_of(layer):
            flagged = unpacked(f"{self._path}, layer {layer.name[:40]!r}", chunk, layer)
            if (flagged > GID_BITS).any():
                self._losses.append(FLIPS)
            gids = flagged & GID_BITS
            xs, ys = np.nonzero(gids)
            parts.append(np.array([xs + round(chunk.x + left), ys + round(chunk.y + top), gids[xs, ys]], np.int64))
        return np.concatenate(parts, axis=1)

    def _tile_layer(self, layer: tiled.Layer, offset: complex) -> TileLayer:
        xs, ys, gids = self._filled_cells(layer, offset)
        used, firsts, which, counts = np.unique(gids, return_index=True, return_inverse=True, return_counts=True)
        self._different_tiles += len(used)
        if self._different_tiles > MOST_DIFFERENT_TILES:
            raise LevelError(f"{self._path}: its layers use more than {MOST_DIFFERENT_TILES:,} different tiles.")
        keys: dict[str, int] = {}
        indices = []
        for gid, first, count in zip(used.tolist(), firsts.tolist(), counts.tolist(), strict=True):
            place = f"layer {layer.name[:40]!r}, tile ({xs[first]}, {ys[first]})"
            key = self._key(place, self._links.of_the_map.tile(f"{self._path}, {place}", gid), count)
            indices.append(keys.setdefault(key, len(keys)) if key else _NO_KEY)
        tiles = np.array(indices, np.int64)[which]
        keyed = tiles != _NO_KEY
        return TileLayer(name=layer.name, keys=list(keys), tiles=tiles[keyed], xs=xs[keyed], ys=ys[keyed])

    def _object(self, listed: tiled.Object, offset: complex) -> MapObject | None:
        thing, tilesets = self._links.filled_in(listed)
        place = f"{self._path}, object {thing.id}"
        properties = plain_properties(place, thing.properties)
        tile = tilesets.tile(place, thing.gid) if thing.gid else None
        x, y = self._in_tiles(objects.middle(thing, tile) + offset)
        given_class = thing.type or thing.class_name
        if tile:
            key = self._key(f"object {thing.id} at ({math.floor(x)}, {math.floor(y)})", tile, 1)
            name = thing.name
        else:
            key, name, properties = objects.key_of_shape(thing, properties)
        if not key:
            return None
        is_own_class = spelled(given_class) != key and not looks_like_a_key(spelled(given_class))
        corners = objects.outline(thing) if key == "room" else []
        return MapObject(
            id=thing.id,
            key=key,
            name=writable(name),
            own_class=writable(given_class) if is_own_class else "",
            text=thing.text.text if thing.text and key == "note" else None,
            properties=properties,
            middle=(x, y),
            outline=[self._in_tiles(corner + offset) for corner in corners],
        )
