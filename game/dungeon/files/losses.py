"""Lists what a map from Tiled has that the game has no place for when it writes the level again."""

from collections.abc import Iterator, Sequence

from game.dungeon.files import tiled
from game.dungeon.files.linking import GID_BITS
from game.formats.levels import tidy

OUR_TILESET = "pouches"
OUR_LAYERS = ("tilelayer", "ground"), ("objectgroup", "rooms"), ("objectgroup", "things")
FLIPS = "the flips and turns of tiles"


def losses_of(source: tiled.Map, layers: Sequence[tiled.Layer]) -> Iterator[str]:
    """Gives a phrase for each, and may repeat one. `layers` has those within groups too."""
    for layer in layers:
        if (layer.type, layer.name) not in OUR_LAYERS:
            noun = {"group": "group", "imagelayer": "image layer"}.get(layer.type, "separate layer")
            yield f"the {noun} {layer.name[:40]!r}"
        elif layer.properties or layer.class_name:
            yield f"the class and properties of the layer {layer.name!r}"
        for thing in layer.objects:
            yield from _losses_of_object(thing)
    for tileset in source.tilesets:
        if tileset.source or tileset.name != OUR_TILESET:
            yield f"the tileset {(tileset.source or tileset.name)[-60:]!r}"
        elif tileset.properties or any(_has_more_than_a_key(tile) for tile in tileset.tiles):
            yield "the properties added to the tileset"
    if source.class_name:
        yield f"the map's class {source.class_name[:40]!r}"
    if source.infinite:
        yield "the map's being infinite"


def _has_more_than_a_key(tile: tiled.Tile) -> bool:
    return [tidy(entry.name) for entry in tile.properties] != ["key"]


def _losses_of_object(thing: tiled.Object) -> Iterator[str]:
    if thing.template:
        yield f"the links to the template {thing.template[-60:]!r}"
    if thing.gid > GID_BITS or thing.rotation:
        yield FLIPS if thing.gid else "the exact shapes of objects"
    if thing.ellipse or thing.capsule or thing.polygon or thing.polyline:
        yield "the exact shapes of objects"
    if thing.text:
        yield "the lettering of text, which becomes a note"
    if not thing.visible:
        yield "which objects are hidden in Tiled"
