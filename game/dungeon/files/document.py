"""The shape of a level's document: the plain data that a Tiled map is read into, and that migrations rewrite.

A level is read in three stages:

1. `flattening.read_document` makes a Document of a file. Groups, offsets, tilesets, templates, alignments and the
   difference between XML and JSON are all gone from it. No key or property has been checked against the game's.
2. `reading.upgraded_document` brings it to today's format.
3. `building.build` makes a Blueprint of it.

To rename a key, rewrite each layer's `keys` and each object's `key`. Keys are spelled as `keys.spelled` gives them,
as in "monster bone_warlock". The names and values of properties are as the user typed them, so compare them through
`tidy`. A property is a dict such as
`{"name": "items", "type": "string", "value": "rope, spear+flame", "propertytype": "", "members": []}`,
whose value is always text. Places are in tiles, counted as Tiled counts them, and may be negative.
"""

from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from game.dungeon.files.extras import Property


class TileLayer(TypedDict):
    """The cells of a layer that hold a tile with a key. Cell n is at (xs[n], ys[n]) and has keys[tiles[n]]."""

    name: str
    keys: list[str]
    tiles: NDArray[np.int64]
    xs: NDArray[np.int64]
    ys: NDArray[np.int64]


class MapObject(TypedDict):
    id: int
    key: str
    """Its tile's key, or else what its class and name make: "monster goblin", "room", "note" or the user's own word."""
    name: str
    """It is empty if the name went into the key."""
    own_class: str
    """The class that the user gave it, if that is not what its key came from."""
    text: str | None
    """The words of a text object."""
    properties: list[Property]
    middle: tuple[float, float]
    outline: list[tuple[float, float]]
    """Only a room has one."""


class Ignored(TypedDict):
    """Something in the file that means nothing to the game."""

    place: str
    what: str
    count: int


class Document(TypedDict):
    format: int
    """The map's `format` property, which is not among its `properties`."""
    size: tuple[int, int] | None
    """An infinite map has none."""
    properties: list[Property]
    layers: list[TileLayer]
    """From the bottom up."""
    objects: list[MapObject]
    ignored: list[Ignored]
    losses: list[str]
    """How the file is arranged, where the game would write it otherwise: "the layer 'decor'"."""
