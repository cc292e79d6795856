"""Defines a level's document: the plain data that a Tiled map is read into, and that migrations rewrite.

A level is read in three stages:

1. `flattening.read_document` makes a Document of a file. Groups, offsets, tilesets, templates, alignments and the
   difference between XML and JSON are all gone from it. No key or property has been checked against the game's.
2. `reading.upgraded_document` brings it to today's format.
3. `building.build` makes a Blueprint of it.

To rename a key, rewrite each layer's `keys` and each object's `key`. Keys are spelled as `keys.spell_key` gives them,
as in "monster bone_warlock". The names and values of properties are as the user typed them, so compare them through
`tidy`. A property is a dict such as
`{"name": "items", "type": "string", "value": "rope, spear+flame", "propertytype": "", "members": []}`,
whose value is always text. Places are in tiles, counted as Tiled counts them, and may be negative.
"""

import math
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from game.dungeon.files.extras import Property
from game.model.geometry import Point


class TileLayer(TypedDict):
    """Holds the cells of a layer that hold a tile with a key. Cell n is at (xs[n], ys[n]) and has keys[tiles[n]]."""

    name: str
    keys: list[str]
    tiles: NDArray[np.int64]
    xs: NDArray[np.int64]
    ys: NDArray[np.int64]


class MapObject(TypedDict):
    """Holds one object, with all that it takes from its template."""

    id: int
    key: str
    """This is its tile's key, or else what its class and name make: "monster goblin", "room" or the user's own word."""
    key_is_class: bool
    """This is true if the key is only the object's class, which the user may have chosen for ends of their own."""
    name: str
    """It is empty if the name went into the key."""
    own_class: str
    """This is the class that the user gave it, if that is not what its key came from."""
    text: str | None
    """A text object has these words."""
    properties: list[Property]
    middle: tuple[float, float]
    outline: list[tuple[float, float]]
    """Only a room has one."""


class Ignored(TypedDict):
    """Describes something in the file that means nothing to the game."""

    place: str
    what: str
    count: int


class Document(TypedDict):
    """Holds all of a map that the game reads."""

    format: int
    """This is the map's `format` property, which is not among its `properties`."""
    size: tuple[int, int] | None
    """An infinite map has none."""
    properties: list[Property]
    layers: list[TileLayer]
    """They are listed from the bottom up."""
    objects: list[MapObject]
    ignored: list[Ignored]
    losses: list[str]
    """These phrases say how the file is arranged, where the game would write it otherwise: "the layer 'decor'"."""


def tile_under(thing: MapObject) -> Point:
    x, y = thing["middle"]
    return Point(math.floor(x), math.floor(y))


def place_of_object(thing: MapObject) -> str:
    """Names an object for a message, as in "object 7 at (3, 2)"."""
    at = tile_under(thing)
    return f"object {thing['id']} at ({at.x}, {at.y})"


def place_of_tile(layer_name: str, x: int, y: int) -> str:
    """Names a cell for a message, as in "layer 'ground', tile (3, 2)"."""
    return f"layer {layer_name[:40]!r}, tile ({x}, {y})"
