"""Looks a file over before pytiled-parser unpacks it, which it would do at any size."""

import base64
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeAlias
from xml.etree import ElementTree

import zstandard

from game.model.blueprint import LARGEST_SIDE, MOST_ROOMS, MOST_THINGS
from game.model.words import abridged, plain

MOST_BYTES = 32 * 2**20
MOST_CELLS = 8 * (LARGEST_SIDE + 32) ** 2
"""In all layers: eight full ones, with the ragged edges of an infinite map's chunks."""
MOST_OBJECTS = MOST_THINGS + 4 * MOST_ROOMS
Node: TypeAlias = Mapping[str, Any]
NOT_A_MAP = "it is not a Tiled map. A map from Watabou or donjon needs `pouches-tools import`."
_PARTS = "layers", "chunks", "objects", "tilesets"


class LevelError(ValueError):
    """Its message names the file, the place and the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(abridged(plain(message)))


def text_of(path: Path) -> str:
    try:
        if not path.is_file():
            raise LevelError(f"{path}: {'it is not a file' if path.exists() else 'there is no such file'}.")
        if path.stat().st_size > MOST_BYTES:
            raise LevelError(f"{path}: it is over the limit of {MOST_BYTES >> 20} MB.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise LevelError(f"{path}: it cannot be read ({error.strerror}).") from error
    except UnicodeError as error:
        raise LevelError(f"{path}: it is not text saved as UTF-8.") from error


def json_in(path: Path, text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise LevelError(
            f"{path}, line {error.lineno}, column {error.colno}: the JSON is broken or cut short ({error.msg})."
        ) from error
    except (RecursionError, ValueError) as error:
        raise LevelError(f"{path}: the JSON is nested too deeply, or holds a number too long to read.") from error


def document(path: Path) -> Node:
    """TMX or JSON, in the shape of Tiled's JSON, with nothing unpacked."""
    text = text_of(path)
    if text.lstrip().startswith("{"):
        found: Node = json_in(path, text)
        return found
    if not text.lstrip().startswith("<"):
        raise LevelError(f"{path}: {NOT_A_MAP if text.strip() else 'it is empty.'}")
    if "<!ENTITY" in text:
        raise LevelError(f"{path}: it declares XML entities, which Tiled never does.")
    try:
        return _as_json(ElementTree.fromstring(text))
    except ElementTree.ParseError as error:
        (line, column), cause = error.position, str(error).partition(":")[0]
        raise LevelError(
            f"{path}, line {line}, column {column + 1}: the XML is broken or cut short ({cause})."
        ) from error
    except RecursionError as error:
        raise LevelError(f"{path}: its groups are nested too deeply.") from error


def _as_json(element: ElementTree.Element) -> Node:
    node: dict[str, Any] = {"type": element.tag, **element.attrib}
    node["properties"] = [
        {"name": entry.get("name"), "value": entry.get("value", entry.text), "type": entry.get("type")}
        for entry in element.iterfind("properties/property")
    ]
    if (data := element.find("data")) is not None:
        node |= {**data.attrib, "data": (data.text or "").strip(), "by_tile": data.find(".//tile") is not None}
        node["chunks"] = [{**chunk.attrib, "data": chunk.text} for chunk in data.iterfind("chunk")]
    node["layers"] = [_as_json(child) for child in element if child.tag in ("layer", "objectgroup", "group")]
    return node | {
        "objects": [_as_json(child) if len(child) else child.attrib for child in element.iterfind("object")],
        "tilesets": [child.attrib for child in element.iterfind("tileset")],
    }


def is_a_map(root: Node) -> bool:
    return "layers" in root and "tilewidth" in root and root.get("type", "map") == "map"


def screen(path: Path) -> None:
    root, cells, objects, linked = document(path), 0, 0, set[Path]()
    if not is_a_map(root):
        raise LevelError(f"{path}: {NOT_A_MAP}")
    if root.get("orientation") != "orthogonal":
        raise LevelError(f"{path}: the map is {root.get('orientation')}, and a level must be orthogonal.")
    if str(root.get("infinite")) not in ("1", "True"):
        require_size(path, int(root["width"]), int(root["height"]))
    for node, layer in _walk(root, root):
        objects += len(node.get("objects", ()))
        linked |= {path.parent / node[link] for link in ("source", "template") if link in node}
        place = f"{path}, layer {str(layer.get('name'))[:40]!r}"
        for entry in node.get("properties", ()):
            if entry.get("type") in ("int", "float") and not re.fullmatch(
                r"\s*[-+]?[\d.]+(e[-+]?\d+)?\s*", str(entry.get("value"))
            ):
                owner = "map properties" if node is root else f"object {node.get('id')}"
                raise LevelError(
                    f"{path}, {owner}, property {entry['name']!r}: {str(entry['value'])[:40]!r} is not a number."
                )
        if node.get("by_tile"):
            raise LevelError(f"{place}: its tiles are stored as XML. In Tiled, set Tile Layer Format to CSV.")
        if node.get("data"):
            wanted = int(node["width"]) * int(node["height"])
            if (cells := cells + abs(wanted)) > MOST_CELLS:
                raise LevelError(f"{place}: the layers hold more tiles than eight of {LARGEST_SIDE} by {LARGEST_SIDE}.")
            if (found := _cells_in(place, node["data"], layer, wanted)) != wanted:
                raise LevelError(f"{place}: it has too {'many' if found > wanted else 'few'} tiles for its size.")
    if objects > MOST_OBJECTS:
        raise LevelError(
            f"{path}: it has {objects:,} objects, past the limit for {MOST_THINGS:,} things and {MOST_ROOMS:,} rooms."
        )
    for link in linked:
        for tileset in (part := document(link)).get("tilesets", ()) or filter(None, [part.get("tileset")]):
            document(link.parent / tileset["source"])


def require_size(path: Path, width: int, height: int) -> None:
    if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE):
        raise LevelError(
            f"{path}: the map is {width} by {height} tiles, and the limit is {LARGEST_SIDE} by {LARGEST_SIDE}."
        )


def _walk(node: Node, layer: Node) -> Iterator[tuple[Node, Node]]:
    """Each part, with the layer that says how its data is packed."""
    yield node, layer
    for part in _PARTS:
        for child in node.get(part, ()):
            yield from _walk(child, child if part == "layers" else layer)


def _cells_in(place: str, data: str | list[int], layer: Node, wanted: int) -> int:
    if isinstance(data, list):
        return len(data)
    if layer.get("encoding") != "base64":
        return data.count(",") + 1
    most = 4 * max(0, wanted) + 4
    try:
        packed = base64.b64decode(data)
        match layer.get("compression"):
            case "zlib":
                packed = zlib.decompressobj().decompress(packed, most)
            case "gzip":
                packed = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most)
            case "zstd":
                packed = zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True).read(most)
    except (ValueError, OSError, EOFError, zlib.error, zstandard.ZstdError) as error:
        raise LevelError(f"{place}: its packed tiles are damaged.") from error
    return len(packed) // 4
