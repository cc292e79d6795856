"""Works out what a Tiled object stands for, and where it lies."""

import cmath
import math

from game.dungeon.files import tiled
from game.dungeon.files.extras import Property, is_blank
from game.dungeon.files.keys import DOOR_KINDS, SORTS_WITH_KINDS, spell_key
from game.dungeon.files.linking import TileUsed
from game.formats.levels import tidy

_ANCHORS: dict[tiled.Alignment, tuple[float, float]] = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
    "unspecified": (0, 1),
}
"""A tile object's position gives this point of it, in fractions of its width and height."""
_ELLIPSE_CORNERS = 48


def key_of_shape(thing: tiled.ObjectRecord, properties: list[Property]) -> tuple[str, str, list[Property]]:
    """Returns the key of an object that has no tile, with the name and the properties that did not go into it."""
    sort = spell_key(thing.type or thing.class_name)
    if sort != "room" and (thing.text or not sort):
        return "note", thing.name, properties
    is_a_kind_of_door = sort == "door" and tidy(thing.name) in DOOR_KINDS
    if sort not in SORTS_WITH_KINDS and not is_a_kind_of_door:
        return sort, thing.name, properties
    kind = _property_with_the_kind(properties)
    if kind is None:
        return spell_key(f"{sort} {thing.name}"), "", properties
    others = [entry for entry in properties if entry is not kind]
    return spell_key(f"{sort} {kind['value']}"), thing.name, others


def _property_with_the_kind(properties: list[Property]) -> Property | None:
    for wanted in ("kind", "name"):
        for entry in properties:
            if tidy(entry["name"]) == wanted and not is_blank(entry["value"]):
                return entry
    return None


def middle(thing: tiled.ObjectRecord, tile: TileUsed | None) -> complex:
    """Returns the object's middle in its layer's pixels, as x + yj."""
    if not tile:
        return _in_layer_pixels(thing, thing.width / 2, thing.height / 2)
    # A tile object that gives no size is as large as its tile.
    tile_width, tile_height = tile.size
    width = thing.width or tile_width
    height = thing.height or tile_height
    across, down = _ANCHORS[tile.tileset.record.objectalignment]
    return _in_layer_pixels(thing, width * (0.5 - across), height * (0.5 - down))


def outline(thing: tiled.ObjectRecord) -> list[complex]:
    """Returns the corners of a shape in its layer's pixels."""
    listed_corners = thing.polygon or thing.polyline
    if listed_corners:
        corners = [(corner.x, corner.y) for corner in listed_corners]
    elif thing.ellipse:
        corners = _ellipse_corners(thing.width, thing.height)
    else:
        corners = [(0, 0), (thing.width, 0), (thing.width, thing.height), (0, thing.height)]
    return [_in_layer_pixels(thing, x, y) for x, y in corners]


def _ellipse_corners(width: float, height: float) -> list[tuple[float, float]]:
    corners = []
    for step in range(_ELLIPSE_CORNERS):
        angle = math.tau * step / (_ELLIPSE_CORNERS - 1)
        x = width / 2 * (1 + math.cos(angle))
        y = height / 2 * (1 + math.sin(angle))
        corners.append((x, y))
    return corners


def _in_layer_pixels(thing: tiled.ObjectRecord, x: float, y: float) -> complex:
    """Places a point of an object in its layer. An object turns clockwise about its position."""
    turn = cmath.rect(1, math.radians(thing.rotation or 0))
    return complex(thing.x, thing.y) + complex(x, y) * turn
