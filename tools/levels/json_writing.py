"""Writes a level in Tiled's JSON form.

The JSON is a translation of the TMX that `writing` makes, so the two forms cannot come to differ.
"""

from pathlib import Path
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, fromstring

import msgspec

from game.dungeon.files.screening import MOST_BYTES, MOST_OBJECTS, LevelError
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.session.storage import write_safely
from tools.levels.writing import as_tmx, tileset

JSON_SUFFIXES = ".tmj", ".json"
Node: TypeAlias = dict[str, Any]
_TEXT_ATTRIBUTES = "version", "tiledversion", "orientation", "renderorder", "backgroundcolor", "name", "type"
"""Every other attribute that `writing` sets is a whole number."""


def write_json_level(path: Path, blueprint: Blueprint, catalogue: Catalogue) -> None:
    tmx = as_tmx(blueprint, catalogue)
    text = _translated(tmx)
    if len(text) > MOST_BYTES or tmx.count(b"<object ") > MOST_OBJECTS:
        raise LevelError(f"{path}: it could not be read back. Shorten its notes, or simplify its rooms' shapes.")
    picture = path.with_name(tileset(catalogue).file_name)
    if not picture.exists():
        write_safely(picture, tileset(catalogue).png)
    write_safely(path, text)


def as_json(blueprint: Blueprint, catalogue: Catalogue) -> bytes:
    return _translated(as_tmx(blueprint, catalogue))


def _translated(tmx: bytes) -> bytes:
    root = fromstring(tmx)
    level = _node(root) | {
        "type": "map",
        "infinite": False,
        "tilesets": [_tileset(element) for element in root.iterfind("tileset")],
        "layers": [_layer(element) for element in root if element.tag in ("layer", "objectgroup")],
    }
    return msgspec.json.encode(level) + b"\n"


def _node(element: Element) -> Node:
    """Translates the attributes and the properties of any element."""
    node: Node = {name: value if name in _TEXT_ATTRIBUTES else int(value) for name, value in element.items()}
    if properties := element.findall("properties/property"):
        node["properties"] = [_property(entry) for entry in properties]
    return node


def _property(entry: Element) -> Node:
    return {"type": "string", **entry.attrib, "value": _value(entry)}


def _value(entry: Element) -> object:
    text = entry.get("value", entry.text or "")
    match entry.get("type"):
        case "bool":
            return text in ("true", "1")
        case "int" | "object" | "float":
            return _number(text)
        case "class":
            return {member.get("name"): _value(member) for member in entry.iterfind("properties/property")}
        case "list":
            return [_property(item) for item in entry.iterfind("item")]
    return text


def _number(text: str) -> object:
    """What JSON cannot hold as a number, such as an empty link to an object, stays as text."""
    try:
        return msgspec.json.decode(text, type=int | float)
    except msgspec.DecodeError:
        return text


def _tileset(element: Element) -> Node:
    (image,) = element.findall("image")
    return _node(element) | {
        "image": image.attrib["source"],
        "imagewidth": int(image.attrib["width"]),
        "imageheight": int(image.attrib["height"]),
        "margin": 0,
        "spacing": 0,
        "tiles": [_node(tile) for tile in element.iterfind("tile")],
    }


def _layer(element: Element) -> Node:
    # Tiled assumes these in TMX, but hides a layer or an object that lacks them in JSON.
    layer = {"x": 0, "y": 0, "opacity": 1, "visible": True} | _node(element)
    if element.tag == "layer":
        return layer | {"type": "tilelayer", "data": [int(gid) for gid in element.findtext("data", "").split(",")]}
    objects = [{"name": "", "rotation": 0, "visible": True} | _node(thing) for thing in element.iterfind("object")]
    return layer | {"type": "objectgroup", "draworder": "topdown", "objects": objects}
