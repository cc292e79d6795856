"""Puts Tiled's XML files into the shape of its JSON files, so that the rest of the reader knows only one."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring

from game.dungeon.files.screening import LevelError, refusal

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def parse_xml(path: Path, text: str) -> dict[str, Any]:
    """Parses a map, a tileset or a template. Its numbers are left as text."""
    if "<!ENTITY" in text:
        raise refusal(path, "it declares XML entities, which Tiled never does.")
    try:
        root = fromstring(text)
    except ParseError as error:
        line, column = error.position
        cause = str(error).partition(":")[0]
        if path.suffix.lower() in (".html", ".htm"):  # A web page is seldom well-formed XML.
            return {"type": "html"}
        raise LevelError(
            f"{path}, line {line}, column {column + 1}: the XML is broken or cut short ({cause})."
        ) from error
    readers = {"map": _map, "tileset": _tileset, "template": _template}
    content = readers[root.tag](root) if root.tag in readers else {}
    tag_without_namespace = root.tag.rpartition("}")[2]
    return content | {"type": tag_without_namespace}


def _attributes_and_properties(element: Element) -> dict[str, Any]:
    properties = [_property(entry) for entry in element.iterfind("properties/property")]
    return {**element.attrib, "properties": properties}


def _property(element: Element) -> dict[str, Any]:
    """Reads a property. Unlike JSON, XML gives the type of each member of a class, so those go under `members`."""
    members = [*element.iterfind("properties/property"), *element.iterfind("item")]
    # Text of several lines is the element's content.
    content = ""
    if element.text and not members:
        content = element.text
    return {"value": content, **element.attrib, "members": [_property(member) for member in members]}


def _map(element: Element) -> dict[str, Any]:
    tilesets = [_tileset(tileset) for tileset in element.iterfind("tileset")]
    return _attributes_and_properties(element) | {"tilesets": tilesets, "layers": _layers(element)}


def _tileset(element: Element) -> dict[str, Any]:
    return _attributes_and_properties(element) | {"tiles": [_tile(tile) for tile in element.iterfind("tile")]}


def _tile(element: Element) -> dict[str, Any]:
    tile = _attributes_and_properties(element)
    for image in element.iterfind("image"):
        tile["imagewidth"] = image.get("width", 0)
        tile["imageheight"] = image.get("height", 0)
    return tile


def _template(element: Element) -> dict[str, Any]:
    template = {}
    for tileset in element.iterfind("tileset"):
        template["tileset"] = _tileset(tileset)
    for thing in element.iterfind("object"):
        template["object"] = _object(thing)
    return template


def _layers(parent: Element) -> list[dict[str, Any]]:
    return [_layer(child) for child in parent if child.tag in _LAYER_TYPES]


def _layer(element: Element) -> dict[str, Any]:
    layer = _attributes_and_properties(element)
    layer["type"] = _LAYER_TYPES[element.tag]
    layer["layers"] = _layers(element)
    layer["objects"] = [_object(thing) for thing in element.iterfind("object")]
    for data in element.iterfind("data"):
        layer["encoding"] = data.get("encoding", "")
        layer["compression"] = data.get("compression", "")
        layer["data"] = _cells(data)
        layer["chunks"] = [{**chunk.attrib, "data": _cells(chunk)} for chunk in data.iterfind("chunk")]
    return layer


def _cells(element: Element) -> str | list[str]:
    """Returns a list of gids if each cell is an element of its own, and otherwise the text that encodes them."""
    gids = [tile.get("gid", "0") for tile in element.iterfind("tile")]
    if gids:
        return gids
    return (element.text or "").strip()


def _object(element: Element) -> dict[str, Any]:
    thing = _attributes_and_properties(element)
    for shape in element:
        if shape.tag in ("ellipse", "point", "capsule"):
            thing[shape.tag] = True
        elif shape.tag in ("polygon", "polyline"):
            thing[shape.tag] = _corners(shape)
        elif shape.tag == "text":
            thing["text"] = {"text": shape.text or ""}
    return thing


def _corners(shape: Element) -> list[dict[str, str]]:
    corners = []
    for pair in shape.get("points", "").split():
        x, _, y = pair.partition(",")
        corners.append({"x": x, "y": y})
    return corners
