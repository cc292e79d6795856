"""Lists what a map from Tiled has that the game has no place for when it writes the level again."""

from collections.abc import Iterator, Sequence

from game.dungeon.files import tiled
from game.dungeon.files.linking import GID_BITS
from game.formats.levels import tidy

OUR_TILESET = "pouches"
OUR_LAYERS = (("tilelayer", "ground"), ("objectgroup", "rooms"), ("objectgroup", "things"))
"""The game writes these layers, each given by its type and its name."""
FLIPS = "the flips and turns of tiles"
_SHAPES = "the exact shapes of objects"
_LAYER_NOUNS = {"group": "group", "imagelayer": "image layer"}


def losses_of(source: tiled.MapRecord, layers: Sequence[tiled.LayerRecord]) -> Iterator[str]:
    """Gives a phrase for each loss, and may repeat one. `layers` has those within groups too."""
    for layer in layers:
        yield from _losses_of_layer(layer)
    for tileset in source.tilesets:
        yield from _losses_of_tileset(tileset)
    if source.class_name:
        yield f"the map's class {source.class_name[:40]!r}"
    if source.infinite:
        yield "the map's being infinite"


def _losses_of_layer(layer: tiled.LayerRecord) -> Iterator[str]:
    if (layer.type, layer.name) not in OUR_LAYERS:
        noun = _LAYER_NOUNS.get(layer.type, "separate layer")
        yield f"the {noun} {layer.name[:40]!r}"
    elif layer.properties or layer.class_name:
        yield f"the class and properties of the layer {layer.name!r}"
    for thing in layer.objects:
        yield from _losses_of_object(thing)


def _losses_of_tileset(tileset: tiled.TilesetRecord) -> Iterator[str]:
    if tileset.source or tileset.name != OUR_TILESET:
        name = tileset.source or tileset.name
        yield f"the tileset {name[-60:]!r}"
    elif tileset.properties or any(_has_more_than_a_key(tile) for tile in tileset.tiles):
        yield "the properties added to the tileset"


def _has_more_than_a_key(tile: tiled.TileRecord) -> bool:
    names = [tidy(entry.name) for entry in tile.properties]
    return names != ["key"]


def _losses_of_object(thing: tiled.ObjectRecord) -> Iterator[str]:
    if thing.template:
        yield f"the links to the template {thing.template[-60:]!r}"
    is_flipped = thing.gid > GID_BITS
    if is_flipped or thing.rotation:
        yield FLIPS if thing.gid else _SHAPES
    if thing.ellipse or thing.capsule or thing.polygon or thing.polyline:
        yield _SHAPES
    if thing.text:
        yield "the lettering of text, which becomes a note"
    if not thing.visible:
        yield "which objects are hidden in Tiled"
