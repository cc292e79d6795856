"""Unpacks the tiles of a layer, and never more of them than its size calls for."""

import base64
import gzip
import io
import zlib

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.dungeon.files.screening import LevelError
from game.dungeon.files.tiled import Chunk, Layer

_BYTES_IN_A_CELL = 4


def unpacked(place: str, chunk: Chunk, layer: Layer) -> NDArray[np.uint32]:
    """Gives the chunk's gids, indexed by column and then row."""
    wanted = chunk.width * chunk.height
    if isinstance(chunk.data, list):
        gids = np.array(chunk.data, np.uint32)
    elif layer.encoding == "base64":
        gids = _from_base64(place, chunk.data, layer.compression, wanted + 1)
    else:
        gids = _from_csv(place, chunk.data, wanted + 1)
    if len(gids) != wanted:
        raise LevelError(f"{place}: it has too {'many' if len(gids) > wanted else 'few'} tiles for its size.")
    return gids.reshape(chunk.height, chunk.width).T


def _from_csv(place: str, text: str, most: int) -> NDArray[np.uint32]:
    cells = text.split(",", most)[:most]
    try:
        return np.array(cells, np.uint32)
    except (ValueError, OverflowError) as error:
        raise LevelError(f"{place}: its tiles are not all tiles' numbers, with commas between.") from error


def _from_base64(place: str, text: str, compression: str, most: int) -> NDArray[np.uint32]:
    if compression not in ("", "zlib", "gzip", "zstd"):
        raise LevelError(f"{place}: its tiles are packed with {compression[:20]!r}, and not zlib, gzip or zstd.")
    most_bytes = most * _BYTES_IN_A_CELL
    try:
        packed = base64.b64decode(text)
        if compression == "zlib":
            packed = zlib.decompressobj().decompress(packed, most_bytes)
        elif compression == "gzip":
            packed = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most_bytes)
        elif compression == "zstd":
            packed = zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True).read(most_bytes)
        return np.frombuffer(packed, "<u4")
    except (ValueError, OSError, EOFError, zlib.error, zstandard.ZstdError) as error:
        raise LevelError(f"{place}: its packed tiles are damaged.") from error
