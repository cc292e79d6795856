"""Parses Tiled's maps, tilesets and templates into typed records, with nothing unpacked or followed.

The records hold the fields that the game needs, under the names of Tiled's JSON format.
"""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct, field

from game.dungeon.files.other_formats import WHAT_IS_READ, is_donjon, is_donjon_table, is_watabou
from game.dungeon.files.screening import LevelError, parse_json, read_text, refusal
from game.dungeon.files.tmx import parse_xml

T = TypeVar("T")
Pixels: TypeAlias = Annotated[float, Meta(ge=-1e9, le=1e9)]
Coordinate: TypeAlias = Annotated[int, Meta(gt=-(2**31), lt=2**31)]
Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, lt=2**31)]
Gid: TypeAlias = Annotated[int, Meta(ge=0, lt=2**32)]
"""A gid is a tile's number among all of a map's tilesets, or 0 for none."""
Alignment: TypeAlias = Literal[
    "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"
]
_PLAIN_TYPE_NAMES = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "str": "text",
    "array": "a list",
    "object": "a set of fields",
    "null": "nothing",
}


class PropertyRecord(Struct):
    name: str = ""
    type: str = ""
    propertytype: str = ""
    value: Any = ""
    members: list["PropertyRecord"] = []


class TileRecord(Struct):
    id: Count
    imagewidth: Count = 0
    imageheight: Count = 0
    properties: list[PropertyRecord] = []


class TilesetRecord(Struct):
    """Holds a tileset. With a `source`, it only says which file holds the tileset."""

    firstgid: Positive = 1
    source: str = ""
    name: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    objectalignment: Alignment = "unspecified"
    tiles: list[TileRecord] = []
    properties: list[PropertyRecord] = []


class CornerRecord(Struct):
    x: Pixels
    y: Pixels


class TextRecord(Struct):
    text: str = ""


class ObjectRecord(Struct):
    """Holds an object. With a `template`, it has only the fields in which it differs from that."""

    id: Count = 0
    name: str = ""
    type: str = ""
    class_name: str = field(name="class", default="")
    """Tiled 1.9 alone writes this in place of `type`."""
    template: str = ""
    gid: Gid = 0
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels | None = None
    ellipse: bool = False
    capsule: bool = False
    point: bool = False
    polygon: list[CornerRecord] = []
    polyline: list[CornerRecord] = []
    text: TextRecord | None = None
    visible: bool = True
    properties: list[PropertyRecord] = []


class TemplateRecord(Struct):
    object: ObjectRecord
    tileset: TilesetRecord | None = None


class ChunkRecord(Struct):
    x: Coordinate
    y: Coordinate
    width: Count
    height: Count
    data: str | list[Gid]


class LayerRecord(Struct):
    type: str
    name: str = ""
    class_name: str = field(name="class", default="")
    offsetx: Pixels = 0
    offsety: Pixels = 0
    width: Count = 0
    height: Count = 0
    encoding: str = ""
    compression: str = ""
    data: str | list[Gid] = ""
    chunks: list[ChunkRecord] = []
    objects: list[ObjectRecord] = []
    layers: list["LayerRecord"] = []
    properties: list[PropertyRecord] = []


class MapRecord(Struct):
    orientation: str
    width: int
    height: int
    tilewidth: Positive
    tileheight: Positive
    infinite: bool = False
    class_name: str = field(name="class", default="")
    tilesets: list[TilesetRecord] = []
    layers: list[LayerRecord] = []
    properties: list[PropertyRecord] = []


def parse_xml_or_json(path: Path, text: str) -> Any:
    """Parses XML or JSON into the shape of Tiled's JSON. It gives None for any other text."""
    opening = text.lstrip()[:10]
    if not opening:
        raise LevelError(f"{path}: it is empty.")
    if opening.startswith("<"):
        try:
            return parse_xml(path, text)
        except RecursionError as error:
            raise LevelError(f"{path}: its groups or properties are nested too deeply.") from error
    # JSON under a comment or in a code fence is broken, and the error says at which line.
    if opening.startswith(("{", "[", "//", "/*", "```json")):
        return parse_json(path, text)
    return None


def is_a_map(root: object) -> bool:
    if not isinstance(root, dict):
        return False
    if "type" in root:
        return bool(root["type"] == "map")
    return "layers" in root and "tilewidth" in root


def is_part_of_a_map(path: Path) -> bool:
    """Says whether a file is a tileset or a template, which Tiled may also name .json."""
    try:
        root = parse_xml_or_json(path, read_text(path))
    except LevelError:
        return False
    return isinstance(root, dict) and root.get("type") in ("tileset", "template")


def read_map(path: Path, *, only_properties: bool = False) -> MapRecord:
    text = read_text(path)
    root = parse_xml_or_json(path, text)
    if is_a_map(root):
        if only_properties:
            root |= {"layers": [], "tilesets": []}
        return _as_record(path, root, MapRecord)
    if is_watabou(root):
        raise LevelError(f"{path}: it is a map from Watabou's One Page Dungeon, which needs `pouches-tools import`.")
    if is_donjon(root) or (root is None and is_donjon_table(text)):
        raise LevelError(f"{path}: it is a map from donjon, which needs `pouches-tools import`.")
    raise refusal(path, f"it is not a Tiled map. {WHAT_IS_READ}", root)


def read_tileset(path: Path) -> TilesetRecord:
    return _read_linked_file(path, "tileset", TilesetRecord)


def read_template(path: Path) -> TemplateRecord:
    return _read_linked_file(path, "template", TemplateRecord)


def _read_linked_file(path: Path, wanted: str, record: type[T]) -> T:
    root = parse_xml_or_json(path, read_text(path))
    if not isinstance(root, dict) or root.get("type", wanted) != wanted:
        raise LevelError(f"{path}: it is not a Tiled {wanted}.")
    return _as_record(path, root, record)


def _as_record(path: Path, root: Any, record: type[T]) -> T:
    try:
        # Not strictly, since XML gives numbers as text.
        return msgspec.convert(root, record, strict=False)
    except msgspec.ValidationError as error:
        cause, _, steps = str(error).partition(" - at `$")
        raise LevelError(f"{path}{_place_in_file(root, steps)}: {in_plain_words(cause)}.") from error
    except UnicodeError as error:
        raise LevelError(f"{path}: it holds a character that is not valid Unicode.") from error


def _place_in_file(root: Any, steps: str) -> str:
    """Turns msgspec's ".layers[2].objects[0].x" into ", layer 'things', object 7, 'x'"."""
    place = ""
    node = root
    for name, index in re.findall(r"\.(\w+)(?:\[(\d+)\])?", steps):
        node = node[name]
        if index:
            node = node[int(index)]
        if not isinstance(node, dict):
            place += f", {name!r}"
        elif name == "objects":
            place += f", object {node.get('id', index)!s:.20}"
        elif name in ("layers", "tilesets"):
            place += f", {name.removesuffix('s')} {node.get('name', index)!r:.40}"
    return place


def in_plain_words(cause: str) -> str:
    """Rewords msgspec's account of what is wrong with a value."""
    missing = re.fullmatch(r"Object missing required field `(\w+)`", cause)
    if missing:
        return f"{missing[1]!r} is missing"
    cause = re.sub(r"`(\w+)[^`]*`", lambda named: _PLAIN_TYPE_NAMES.get(named[1], named[1]), cause)
    cause = cause.replace("Invalid enum value", "Tiled has no value")
    cause = cause.replace("Expected", "expected")
    return cause[:120]
