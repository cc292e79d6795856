"""Makes Tiled's JSON form of a level. It is a translation of the TMX, so the two forms cannot come to differ."""

from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, fromstring

import msgspec

JsonObject: TypeAlias = dict[str, Any]
_TEXT_ATTRIBUTES = "version", "tiledversion", "orientation", "renderorder", "backgroundcolor", "name", "type"
"""Every other attribute that `as_tmx` sets is a whole number."""


def json_of_tmx(tmx: bytes) -> bytes:
    """Translates a map that `as_tmx` made."""
    root = fromstring(tmx)
    level = _node(root) | {
        "type": "map",
        "infinite": False,
        "tilesets": [_tileset(element) for element in root.iterfind("tileset")],
        "layers": [_layer(element) for element in root if element.tag in ("layer", "objectgroup")],
    }
    return msgspec.json.encode(level) + b"\n"


def _node(element: Element) -> JsonObject:
    """Translates the attributes and the properties of any element."""
    node: JsonObject = {}
    for name, value in element.items():
        node[name] = value if name in _TEXT_ATTRIBUTES else int(value)
    properties = element.findall("properties/property")
    if properties:
        node["properties"] = [_property(entry) for entry in properties]
    return node


def _property(entry: Element) -> JsonObject:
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
    """Leaves as text what JSON cannot hold as a number, such as an empty link to an object."""
    try:
        return msgspec.json.decode(text, type=int | float)
    except msgspec.DecodeError:
        return text


def _tileset(element: Element) -> JsonObject:
    (image,) = element.findall("image")
    return _node(element) | {
        "image": image.attrib["source"],
        "imagewidth": int(image.attrib["width"]),
        "imageheight": int(image.attrib["height"]),
        "margin": 0,
        "spacing": 0,
        "tiles": [_node(tile) for tile in element.iterfind("tile")],
    }


def _layer(element: Element) -> JsonObject:
    # Tiled assumes these in TMX, but hides a layer or an object that lacks them in JSON.
    layer = {"x": 0, "y": 0, "opacity": 1, "visible": True} | _node(element)
    if element.tag == "layer":
        gids = [int(gid) for gid in element.findtext("data", "").split(",")]
        return layer | {"type": "tilelayer", "data": gids}
    objects = [_object(thing) for thing in element.iterfind("object")]
    return layer | {"type": "objectgroup", "draworder": "topdown", "objects": objects}


def _object(element: Element) -> JsonObject:
    return {"name": "", "rotation": 0, "visible": True} | _node(element)
