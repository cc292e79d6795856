"""Works out what a Tiled object stands for, and where it lies."""

import cmath
import math

from game.dungeon.files import tiled
from game.dungeon.files.extras import Property
from game.dungeon.files.keys import DOOR_KINDS, SORTS_WITH_KINDS, spelled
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
"""The point of a tile object that its position gives, in fractions of its width and height."""
_ELLIPSE_CORNERS = 48


def key_of_shape(thing: tiled.Object, properties: list[Property]) -> tuple[str, str, list[Property]]:
    """Gives the key of an object that has no tile, with the name and the properties that did not go into it."""
    sort = spelled(thing.type or thing.class_name)
    if sort != "room" and (thing.text or not sort):
        return "note", thing.name, properties
    is_a_kind_of_door = sort == "door" and tidy(thing.name) in DOOR_KINDS
    if sort not in SORTS_WITH_KINDS and not is_a_kind_of_door:
        return sort, thing.name, properties
    for wanted in "kind", "name":
        for entry in properties:
            if tidy(entry["name"]) == wanted and entry["value"]:
                others = [other for other in properties if other is not entry]
                return spelled(f"{sort} {entry['value']}"), thing.name, others
    return spelled(f"{sort} {thing.name}"), "", properties


def middle(thing: tiled.Object, tile: TileUsed | None) -> complex:
    """Gives the object's middle in its layer's pixels, as x + yj."""
    if not tile:
        return _placed(thing, thing.width / 2, thing.height / 2)
    # A tile object that gives no size is as large as its tile.
    width = thing.width or tile.size[0]
    height = thing.height or tile.size[1]
    across, down = _ANCHORS[tile.of.tileset.objectalignment]
    return _placed(thing, width * (0.5 - across), height * (0.5 - down))


def outline(thing: tiled.Object) -> list[complex]:
    """Gives the corners of a shape in its layer's pixels."""
    width, height = thing.width, thing.height
    if listed := thing.polygon or thing.polyline:
        corners = [(corner.x, corner.y) for corner in listed]
    elif thing.ellipse:
        turns = [math.tau * step / (_ELLIPSE_CORNERS - 1) for step in range(_ELLIPSE_CORNERS)]
        corners = [(width / 2 * (1 + math.cos(turn)), height / 2 * (1 + math.sin(turn))) for turn in turns]
    else:
        corners = [(0, 0), (width, 0), (width, height), (0, height)]
    return [_placed(thing, x, y) for x, y in corners]


def _placed(thing: tiled.Object, x: float, y: float) -> complex:
    """An object turns clockwise about its position."""
    turn = cmath.rect(1, math.radians(thing.rotation or 0))
    return complex(thing.x, thing.y) + complex(x, y) * turn
