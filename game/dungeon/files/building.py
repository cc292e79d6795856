"""Makes a blueprint of a level's document, and checks every name in it. This is the last stage of reading a level."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec.structs import replace

from game.dungeon.files.document import Document, MapObject, TileLayer, place_of_object, place_of_tile, tile_under
from game.dungeon.files.extras import Property, as_tiled_property, ids_referred_to, is_blank
from game.dungeon.files.ignored import IgnoredThings
from game.dungeon.files.properties import OWN_TYPES, check_heading, check_spot, with_properties
from game.dungeon.files.room_outlines import RoomOutlines
from game.dungeon.files.screening import LevelError, require_size
from game.dungeon.files.stamps import GROUNDS
from game.dungeon.files.vocabulary import Vocabulary
from game.dungeon.spots import is_hung
from game.formats.levels import tidy
from game.model.blueprint import LONGEST_TITLE, MOST_THINGS, Blueprint, Heading, Room
from game.model.catalogue import Catalogue
from game.model.geometry import Point, inside
from game.model.level import AnySpot, Extras, LootSpot, NoteSpot, TiledIdentity, TiledProperty
from game.model.terrain import Tile
from game.model.words import plain

_PropertiesByName: TypeAlias = dict[str, TiledProperty | str]


class LevelFile(NamedTuple):
    """Holds a level that was read, with what the game made no use of in its file."""

    path: Path
    blueprint: Blueprint
    warnings: list[str]
    """Each of these sentences begins with a place in the file, and says what is ignored there."""
    losses: list[str]
    """Each of these phrases, such as "the image layer 'sky'", names what the file has and the blueprint has not."""


def build(path: Path, document: Document, catalogue: Catalogue) -> LevelFile:
    return _BlueprintBuilder(path, document, catalogue).build()


class _BlueprintBuilder:
    """Gathers the ground, the rooms and the things of one document."""

    def __init__(self, path: Path, document: Document, catalogue: Catalogue) -> None:
        self._path = path
        self._document = document
        self._catalogue = catalogue
        self._vocabulary = Vocabulary(path, catalogue)
        self._ignored = IgnoredThings(document["ignored"])
        self._layers = [self._without_foreign_tiles(layer) for layer in document["layers"]]
        self._corner, size = self._top_left_and_size()
        self._terrain = np.full(size, Tile.WALL, np.uint8)
        self._rooms = RoomOutlines(path, self._corner, size)
        self._spots: list[AnySpot] = []
        self._all_properties = _all_properties(document)
        self._ids_referred_to = set(ids_referred_to(self._all_properties))

    def build(self) -> LevelFile:
        heading = self._heading()
        for layer in self._layers:
            self._paint_layer(layer)
        for thing in self._document["objects"]:
            if thing["key"] == "room" and thing["outline"]:
                self._add_room(thing)
            else:
                self._add_thing(thing)
        for place in self._rooms.places_without_floor(self._terrain):
            self._ignored.add(place, "a room that has no floor of its own")

        blueprint = Blueprint.of(self._terrain, self._rooms.room_map, self._rooms.rooms, self._spots, heading)
        losses = [*self._ignored.losses(), *self._document["losses"], *self._lost_property_types(blueprint)]
        return LevelFile(self._path, blueprint, self._ignored.warnings(), [plain(loss) for loss in losses])

    def _lost_property_types(self, blueprint: Blueprint) -> list[str]:
        """Names the game's own properties that the user made enums or files of. The game writes those plainly."""
        kept = set(blueprint.extras)
        typed = [entry for entry in self._all_properties if entry.propertytype or entry.type == "file"]
        names = dict.fromkeys(entry.name for entry in typed if entry not in kept)
        return [f"the type of the property {name[:40]!r}" for name in names]

    def _heading(self) -> Heading:
        place = f"{self._path}, map properties"
        named_after_file = Heading(plain(self._path.stem)[:LONGEST_TITLE])
        heading = with_properties(place, named_after_file, _by_name(self._document["properties"]))
        check_heading(place, heading, self._catalogue)
        return heading

    def _without_foreign_tiles(self, layer: TileLayer) -> TileLayer:
        """Leaves out the tiles whose keys are the user's own, and notes them as ignored."""
        is_ours = np.ones(len(layer["keys"]), dtype=bool)
        used, first_cells, counts = np.unique(layer["tiles"], return_index=True, return_counts=True)
        for index, first_cell, count in zip(used.tolist(), first_cells.tolist(), counts.tolist(), strict=True):
            key = layer["keys"][index]
            place = place_of_tile(layer["name"], layer["xs"][first_cell], layer["ys"][first_cell])
            if self._vocabulary.meaning_of_key(place, key) is None:
                is_ours[index] = False
                self._ignored.add(place, f"a tile with the key {self._vocabulary.quote_foreign(key)}", count)
        kept = is_ours[layer["tiles"]]
        return layer | {"tiles": layer["tiles"][kept], "xs": layer["xs"][kept], "ys": layer["ys"][kept]}

    def _top_left_and_size(self) -> tuple[Point, tuple[int, int]]:
        """Measures the map. An infinite one reaches as far as its tiles and things do."""
        if self._document["size"]:
            return Point(0, 0), self._document["size"]
        # A note beyond all else is a caption, which does not widen the map.
        placed_keys = (GROUNDS.keys() | self._vocabulary.stamps.keys()) - {"note"}
        thing_tiles = [tile_under(thing) for thing in self._document["objects"] if thing["key"] in placed_keys]
        xs = np.concatenate([[at.x for at in thing_tiles], *(layer["xs"] for layer in self._layers)])
        ys = np.concatenate([[at.y for at in thing_tiles], *(layer["ys"] for layer in self._layers)])
        if len(xs) == 0:
            return Point(0, 0), (1, 1)
        width = int(np.ptp(xs)) + 1
        height = int(np.ptp(ys)) + 1
        require_size(self._path, width, height)
        return Point(int(xs.min()), int(ys.min())), (width, height)

    def _paint_layer(self, layer: TileLayer) -> None:
        xs = layer["xs"] - self._corner.x
        ys = layer["ys"] - self._corner.y
        width, height = self._terrain.shape
        is_outside = (xs < 0) | (ys < 0) | (xs >= width) | (ys >= height)
        if is_outside.any():
            raise LevelError(f"{self._path}, layer {layer['name'][:40]!r}: it has tiles outside the map.")
        for index in np.unique(layer["tiles"]).tolist():
            key = layer["keys"][index]
            has_key = layer["tiles"] == index
            if key in GROUNDS:
                self._terrain[xs[has_key], ys[has_key]] = GROUNDS[key]
            else:
                tiles = map(Point, xs[has_key].tolist(), ys[has_key].tolist())
                self._paint_things(self._vocabulary.stamps[key], tiles)

    def _paint_things(self, stamp: AnySpot, tiles: Iterable[Point]) -> None:
        hangs_on_a_wall = is_hung(stamp, self._catalogue)
        for at in tiles:
            # A thing that is painted over the floor has taken the floor's place in its layer.
            if self._terrain[at] == Tile.WALL and not hangs_on_a_wall:
                self._terrain[at] = Tile.FLOOR
            self._add_spot(replace(stamp, at=at))

    def _add_spot(self, spot: AnySpot) -> None:
        if len(self._spots) == MOST_THINGS:
            raise LevelError(f"{self._path}: it has more than the limit of {MOST_THINGS:,} things.")
        self._spots.append(spot)

    def _identity(self, thing: MapObject, name: str) -> Extras:
        """Returns the extra that holds an object's id, name and class, if it has any worth keeping."""
        # An id is kept only if a property points to it, so that a level reads back as it was written.
        kept_id = thing["id"] if thing["id"] in self._ids_referred_to else 0
        identity = TiledIdentity(kept_id, name, thing["own_class"])
        if identity == TiledIdentity():
            return ()
        return (identity,)

    def _add_thing(self, thing: MapObject) -> None:
        place = place_of_object(thing)
        meaning = self._vocabulary.meaning_of_object(thing)
        if meaning is None:
            self._ignored.add(place, f"an object of the class {self._vocabulary.quote_foreign(thing['key'])}")
            return
        at = tile_under(thing).minus(self._corner)
        if not inside(self._terrain.shape, at):
            if not isinstance(meaning, NoteSpot):
                raise LevelError(f"{self._path}, {place}: it lies outside the map.")
            self._ignored.add(place, "a caption or note that lies outside the map")
            return
        if not isinstance(meaning, Tile):
            self._stamp_thing(thing, replace(meaning, at=at))
            return
        self._terrain[at] = meaning
        # Ground can hold no name and no property, so a note on its tile keeps them.
        if thing["name"] or not all(_is_blank_note(entry) for entry in thing["properties"]):
            self._stamp_thing(thing, NoteSpot(at))

    def _stamp_thing(self, thing: MapObject, stamp: AnySpot) -> None:
        """Adds a stamp that is already in its place, as the object's properties change it."""
        properties = _by_name(thing["properties"])
        name = thing["name"]
        if isinstance(stamp, NoteSpot):
            words = _take_words_of_note(thing, properties)
            if words is None:
                # The name serves as the note, and so is not also kept as a name.
                words = name
                name = ""
            properties["note"] = words
        place = f"{self._path}, {place_of_object(thing)}"
        spot = with_properties(place, stamp, properties)
        check_spot(place, spot, self._catalogue)
        if isinstance(spot, LootSpot) and spot.chest:
            spot = replace(spot, hidden=False)
        self._add_spot(replace(spot, extras=spot.extras + self._identity(thing, name)))

    def _add_room(self, thing: MapObject) -> None:
        properties = _by_name(thing["properties"])
        part_of = _take(properties, "part_of") or None
        name_property = properties.get("name")
        if isinstance(name_property, TiledProperty) and _is_left_empty(name_property):
            del properties["name"]
        if thing["name"]:
            # A `name` property outranks the object's own name.
            properties = {"name": thing["name"], **properties}
        room = with_properties(f"{self._path}, {place_of_object(thing)}", Room(), properties)
        self._rooms.add(thing, room, part_of, self._identity(thing, name=""))


def _all_properties(document: Document) -> list[TiledProperty]:
    properties = list(document["properties"])
    for thing in document["objects"]:
        properties += thing["properties"]
    return [as_tiled_property(entry) for entry in properties]


def _by_name(properties: Iterable[Property]) -> _PropertiesByName:
    return {entry["name"]: as_tiled_property(entry) for entry in properties}


def _is_left_empty(entry: TiledProperty) -> bool:
    return not entry.value and entry.type not in OWN_TYPES


def _is_blank_note(entry: Property) -> bool:
    return tidy(entry["name"]) == "note" and is_blank(entry["value"])


def _take(properties: _PropertiesByName, wanted: str) -> str | None:
    """Removes a property, however its name is spelled. Returns its value, or None if it is missing."""
    for name in properties:
        if tidy(name) == wanted:
            taken = properties.pop(name)
            return taken if isinstance(taken, str) else taken.value
    return None


def _take_words_of_note(thing: MapObject, properties: _PropertiesByName) -> str | None:
    """Returns what a note says, if its text or a property gives that, and removes the property."""
    note = _take(properties, "note")
    if thing["text"] is not None:
        return f"{thing['text']}\n{note or ''}"
    # Here an empty property counts, since that is how the editor saves a note that has a name and no words.
    if note is not None:
        return note
    return _take(properties, "name") or None
