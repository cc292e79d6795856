"""Unpacks the tiles of a layer, and never more of them than its size calls for."""

import base64
import gzip
import io
import zlib

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.dungeon.files.screening import LevelError
from game.dungeon.files.tiled import ChunkRecord, LayerRecord

_BYTES_IN_A_CELL = 4
_COMPRESSIONS = ("", "zlib", "gzip", "zstd")


def unpack_chunk(place: str, chunk: ChunkRecord, layer: LayerRecord) -> NDArray[np.uint32]:
    """Returns the chunk's gids, indexed by column and then row."""
    wanted = chunk.width * chunk.height
    # One cell more than is wanted is enough to show that there are too many.
    most = wanted + 1
    if isinstance(chunk.data, list):
        gids = np.array(chunk.data, np.uint32)
    elif layer.encoding == "base64":
        gids = _from_base64(place, chunk.data, layer.compression, most)
    else:
        gids = _from_csv(place, chunk.data, most)
    if len(gids) > wanted:
        raise LevelError(f"{place}: it has too many tiles for its size.")
    if len(gids) < wanted:
        raise LevelError(f"{place}: it has too few tiles for its size.")
    return gids.reshape(chunk.height, chunk.width).T


def _from_csv(place: str, text: str, most: int) -> NDArray[np.uint32]:
    cells = text.split(",", most)[:most]
    try:
        return np.array(cells, np.uint32)
    except (ValueError, OverflowError) as error:
        raise LevelError(f"{place}: its tiles are not all tiles' numbers, with commas between.") from error


def _from_base64(place: str, text: str, compression: str, most: int) -> NDArray[np.uint32]:
    if compression not in _COMPRESSIONS:
        raise LevelError(f"{place}: its tiles are packed with {compression[:20]!r}, and not zlib, gzip or zstd.")
    try:
        cell_bytes = _decompress(base64.b64decode(text), compression, most * _BYTES_IN_A_CELL)
        return np.frombuffer(cell_bytes, "<u4")
    except (ValueError, OSError, EOFError, zlib.error, zstandard.ZstdError) as error:
        raise LevelError(f"{place}: its packed tiles are damaged.") from error


def _decompress(packed: bytes, compression: str, most_bytes: int) -> bytes:
    if compression == "zlib":
        return zlib.decompressobj().decompress(packed, most_bytes)
    if compression == "gzip":
        return gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most_bytes)
    if compression == "zstd":
        reader = zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True)
        return reader.read(most_bytes)
    return packed
