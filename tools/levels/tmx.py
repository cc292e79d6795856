"""Makes a TMX map of a blueprint, which Tiled 1.8 opens and saves with nothing lost."""

from collections.abc import Iterator
from itertools import count
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
from msgspec import Struct, structs
from pygame import Rect

from game.dungeon.files.extras import ids_referred_to
from game.dungeon.files.losses import OUR_TILESET
from game.dungeon.files.stamps import GROUNDS, stamp_of
from game.dungeon.own_properties import properties_among
from game.formats.levels import LEVEL
from game.model.blueprint import Blueprint, Heading, Room, may_be_in_a_room, room_windows
from game.model.geometry import Mask, corner, grown
from game.model.level import Extras, NoteSpot, TiledIdentity
from game.model.terrain import open_ground
from game.ui.kit.sprites import TILE
from tools.levels.tileset import COLUMNS, LevelTileset
from tools.levels.tmx_properties import add_properties

_NO_TILE = 0
_NOT_PROPERTIES = "at", "extras"


def tmx_of(blueprint: Blueprint, tileset: LevelTileset) -> bytes:
    """Returns the content of the file: the tileset, and a layer each for the ground, the rooms and the things."""
    ids = _ObjectIds(blueprint)
    root = _map_element(blueprint)
    _add_tileset(root, tileset)
    _add_ground(root, blueprint, tileset)
    _add_rooms(root, blueprint, ids)
    _add_things(root, blueprint, tileset, ids)
    root.set("nextobjectid", str(ids.highest + 1))
    indent(root, " ")
    for tile in root.iterfind("tileset/tile"):
        _put_on_one_line(tile)
    return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"


class _ObjectIds:
    """Numbers the objects so that each property that points to one still points to the same."""

    def __init__(self, blueprint: Blueprint) -> None:
        extras = blueprint.extras
        self._unclaimed = {extra.id for extra in extras if isinstance(extra, TiledIdentity) and extra.id}
        # The id of an object that is gone must not pass to another.
        reserved = self._unclaimed | set(ids_referred_to(properties_among(extras)))
        self._fresh = (number for number in count(1) if number not in reserved)
        self.highest = max(self._unclaimed, default=0)

    def claim(self, extras: Extras) -> int:
        """Returns an object's own id. A copy of an object, or a second part of a room, gets a fresh one."""
        number = _identity_among(extras).id
        if number in self._unclaimed:
            self._unclaimed.remove(number)
        else:
            number = next(self._fresh)
        self.highest = max(self.highest, number)
        return number


def _identity_among(extras: Extras) -> TiledIdentity:
    return next((extra for extra in extras if isinstance(extra, TiledIdentity)), TiledIdentity())


def _as_text(**attributes: object) -> dict[str, str]:
    return {name: str(value) for name, value in attributes.items()}


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, _as_text(**attributes))


def _put_on_one_line(element: Element) -> None:
    for part in element.iter():
        part.text = None
        if part is not element:
            part.tail = None


def _differences(value: Struct, usual: Struct) -> dict[str, object]:
    """Returns the fields that need a property, which are those that differ from the usual value's."""
    differences = {}
    for name, field in structs.asdict(value).items():
        if name not in _NOT_PROPERTIES and field != getattr(usual, name):
            differences[name] = field
    return differences


def _map_element(blueprint: Blueprint) -> Element:
    width, height = blueprint.size
    attributes = _as_text(
        version="1.8",
        tiledversion="1.8.2",
        orientation="orthogonal",
        renderorder="right-down",
        width=width,
        height=height,
        tilewidth=TILE,
        tileheight=TILE,
        infinite=0,
        backgroundcolor="#06050a",
        nextlayerid=4,
    )
    root = Element("map", attributes)
    heading = blueprint.heading
    always_written = {"format": LEVEL.current, "title": heading.title, "theme": heading.theme, "tier": heading.tier}
    add_properties(root, always_written | _differences(heading, Heading()), heading.extras)
    return root


def _add_tileset(root: Element, tileset: LevelTileset) -> None:
    element = _add(
        root,
        "tileset",
        firstgid=1,
        name=OUR_TILESET,
        tilewidth=TILE,
        tileheight=TILE,
        tilecount=len(tileset.gids),
        columns=COLUMNS,
    )
    _add(element, "image", source=tileset.file_name, width=tileset.picture.width, height=tileset.picture.height)
    for key, gid in tileset.gids.items():
        tile = _add(element, "tile", id=gid - 1)
        add_properties(tile, {"key": key})


def _add_ground(root: Element, blueprint: Blueprint, tileset: LevelTileset) -> None:
    gid_by_tile = np.array([_NO_TILE, *(tileset.gids[key] for key in GROUNDS)])
    is_near_floor = grown(open_ground(blueprint.terrain))
    gids = np.where(is_near_floor, gid_by_tile[blueprint.terrain], _NO_TILE)
    rows = [",".join(map(str, row)) for row in gids.T.tolist()]
    width, height = blueprint.size
    layer = _add(root, "layer", id=1, name="ground", width=width, height=height)
    data = _add(layer, "data", encoding="csv")
    data.text = "\n" + ",\n".join(rows) + "\n"


def _add_rooms(root: Element, blueprint: Blueprint, ids: _ObjectIds) -> None:
    layer = _add(root, "objectgroup", id=2, name="rooms")
    for number, (room, boxes) in enumerate(zip(blueprint.rooms, _room_boxes(blueprint), strict=True), 1):
        properties = _differences(room, Room(room.name or "room"))
        if len(boxes) > 1:
            properties["part_of"] = number
        for box in boxes:
            element = _add(
                layer,
                "object",
                id=ids.claim(room.extras),
                name=room.name,
                type="room",
                x=box.x * TILE,
                y=box.y * TILE,
                width=box.width * TILE,
                height=box.height * TILE,
            )
            add_properties(element, properties, room.extras)


def _add_things(root: Element, blueprint: Blueprint, tileset: LevelTileset, ids: _ObjectIds) -> None:
    layer = _add(root, "objectgroup", id=3, name="things")
    for spot in blueprint.spots:
        key = stamp_of(spot)
        identity = _identity_among(spot.extras)
        element = _add(
            layer,
            "object",
            id=ids.claim(spot.extras),
            type=identity.own_class or key.split()[0],
            gid=tileset.gids[key],
            x=spot.at.x * TILE,
            y=(spot.at.y + 1) * TILE,  # Tiled places a tile object by its foot.
            width=TILE,
            height=TILE,
        )
        if identity.name:
            element.set("name", identity.name)
        properties = _differences(spot, tileset.stamps[key])
        if isinstance(spot, NoteSpot) and spot.extras:  # Without this, an empty note would be read as its name.
            properties["note"] = spot.note
        add_properties(element, properties, spot.extras)


def _room_boxes(blueprint: Blueprint) -> Iterator[list[Rect]]:
    """Yields, for each room, rectangles that hold all of it and no floor but its own. Most need only one."""
    indoors = may_be_in_a_room(blueprint.terrain)
    for index, window in enumerate(room_windows(blueprint)):
        own = blueprint.room_map[window] == index
        allowed = own | ~indoors[window]
        yield [box.move(corner(window)) for box in _boxes_covering(own, allowed)]


def _boxes_covering(wanted: Mask, allowed: Mask) -> Iterator[Rect]:
    if allowed.all():
        yield Rect(0, 0, *allowed.shape)
        return
    uncovered = wanted.copy()
    while uncovered.any():
        x, y = divmod(int(uncovered.argmax()), uncovered.shape[1])
        down = _leading_trues(allowed[x, y:])
        whole_columns = np.asarray(allowed[x:, y : y + down].all(axis=1))
        across = _leading_trues(whole_columns)
        uncovered[x : x + across, y : y + down] = False
        yield Rect(x, y, across, down)


def _leading_trues(line: Mask) -> int:
    return len(line) if line.all() else int(line.argmin())
