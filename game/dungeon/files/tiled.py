"""Parses Tiled's maps, tilesets and templates into typed records, with nothing unpacked or followed.

The records hold the fields that the game needs, under the names of Tiled's JSON format.
"""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct, field

from game.dungeon.files.other_formats import WHAT_IS_READ, is_donjon, is_donjon_table, is_watabou
from game.dungeon.files.screening import LevelError, json_in, refusal, text_of
from game.dungeon.files.tmx import xml_in

T = TypeVar("T")
Pixels: TypeAlias = Annotated[float, Meta(ge=-1e9, le=1e9)]
Coordinate: TypeAlias = Annotated[int, Meta(gt=-(2**31), lt=2**31)]
Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, lt=2**31)]
Gid: TypeAlias = Annotated[int, Meta(ge=0, lt=2**32)]
"""A tile's number among all of a map's tilesets, or 0 for none."""
Alignment: TypeAlias = Literal[
    "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"
]
_PLAINER = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "str": "text",
    "array": "a list",
    "object": "a set of fields",
    "null": "nothing",
}


class Property(Struct):
    name: str = ""
    type: str = ""
    propertytype: str = ""
    value: Any = ""
    members: list["Property"] = []


class Tile(Struct):
    id: Count
    imagewidth: Count = 0
    imageheight: Count = 0
    properties: list[Property] = []


class Tileset(Struct):
    """With a `source`, it only says which file holds the tileset."""

    firstgid: Positive = 1
    source: str = ""
    name: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    objectalignment: Alignment = "unspecified"
    tiles: list[Tile] = []
    properties: list[Property] = []


class Corner(Struct):
    x: Pixels
    y: Pixels


class Text(Struct):
    text: str = ""


class Object(Struct):
    """With a `template`, it has only the fields in which it differs from that."""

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
    polygon: list[Corner] = []
    polyline: list[Corner] = []
    text: Text | None = None
    visible: bool = True
    properties: list[Property] = []


class Template(Struct):
    object: Object
    tileset: Tileset | None = None


class Chunk(Struct):
    x: Coordinate
    y: Coordinate
    width: Count
    height: Count
    data: str | list[Gid]


class Layer(Struct):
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
    chunks: list[Chunk] = []
    objects: list[Object] = []
    layers: list["Layer"] = []
    properties: list[Property] = []


class Map(Struct):
    orientation: str
    width: int
    height: int
    tilewidth: Positive
    tileheight: Positive
    infinite: bool = False
    class_name: str = field(name="class", default="")
    tilesets: list[Tileset] = []
    layers: list[Layer] = []
    properties: list[Property] = []


def parsed(path: Path, text: str) -> Any:
    """Parses XML or JSON into the shape of Tiled's JSON. It gives None for any other text."""
    opening = text.lstrip()[:10]
    if not opening:
        raise LevelError(f"{path}: it is empty.")
    if opening.startswith("<"):
        try:
            return xml_in(path, text)
        except RecursionError as error:
            raise LevelError(f"{path}: its groups or properties are nested too deeply.") from error
    # JSON under a comment or in a code fence is broken, and the error says at which line.
    return json_in(path, text) if opening.startswith(("{", "[", "//", "/*", "```json")) else None


def is_a_map(root: object) -> bool:
    if not isinstance(root, dict):
        return False
    return root["type"] == "map" if "type" in root else {"layers", "tilewidth"} <= root.keys()


def is_part_of_a_map(path: Path) -> bool:
    """Says whether a file is a tileset or a template, which Tiled may also name .json."""
    try:
        root = parsed(path, text_of(path))
    except LevelError:
        return False
    return isinstance(root, dict) and root.get("type") in ("tileset", "template")


def read_map(path: Path, *, only_properties: bool = False) -> Map:
    text = text_of(path)
    root = parsed(path, text)
    if is_a_map(root):
        if only_properties:
            root |= {"layers": [], "tilesets": []}
        return _typed(path, root, Map)
    if is_watabou(root):
        raise LevelError(f"{path}: it is a map from Watabou's One Page Dungeon, which needs `pouches-tools import`.")
    if is_donjon(root) or (root is None and is_donjon_table(text)):
        raise LevelError(f"{path}: it is a map from donjon, which needs `pouches-tools import`.")
    raise refusal(path, f"it is not a Tiled map. {WHAT_IS_READ}", root)


def read_tileset(path: Path) -> Tileset:
    return _linked(path, "tileset", Tileset)


def read_template(path: Path) -> Template:
    return _linked(path, "template", Template)


def _linked(path: Path, wanted: str, record: type[T]) -> T:
    root = parsed(path, text_of(path))
    if not isinstance(root, dict) or root.get("type", wanted) != wanted:
        raise LevelError(f"{path}: it is not a Tiled {wanted}.")
    return _typed(path, root, record)


def _typed(path: Path, root: Any, record: type[T]) -> T:
    try:
        # Not strictly, since XML gives numbers as text.
        return msgspec.convert(root, record, strict=False)
    except msgspec.ValidationError as error:
        cause, _, steps = str(error).partition(" - at `$")
        raise LevelError(f"{path}{_place(root, steps)}: {in_plain_words(cause)}.") from error
    except UnicodeError as error:
        raise LevelError(f"{path}: it holds a character that is not valid Unicode.") from error


def _place(root: Any, steps: str) -> str:
    """Turns msgspec's ".layers[2].objects[0].x" into ", layer 'things', object 7, 'x'"."""
    place = ""
    node = root
    for name, index in re.findall(r"\.(\w+)(?:\[(\d+)\])?", steps):
        node = node[name][int(index)] if index else node[name]
        if not isinstance(node, dict):
            place += f", {name!r}"
        elif name == "objects":
            place += f", object {node.get('id', index)!s:.20}"
        elif name in ("layers", "tilesets"):
            place += f", {name.removesuffix('s')} {node.get('name', index)!r:.40}"
    return place


def in_plain_words(cause: str) -> str:
    """Rewords msgspec's account of what is wrong with a value."""
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", cause):
        return f"{missing[1]!r} is missing"
    cause = re.sub(r"`(\w+)[^`]*`", lambda named: _PLAINER.get(named[1], named[1]), cause)
    return cause.replace("Invalid enum value", "Tiled has no value").replace("Expected", "expected")[:120]
