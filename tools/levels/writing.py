"""Writes a blueprint as a TMX map that Tiled 1.8 opens and saves with nothing lost."""

import hashlib
import io
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
import pygame
from msgspec import Struct, structs

from game.dungeon.files.extras import ids_referred_to, properties_among
from game.dungeon.files.losses import OUR_TILESET
from game.dungeon.files.properties import NOTHING
from game.dungeon.files.screening import MOST_BYTES, MOST_OBJECTS, LevelError
from game.dungeon.files.stamps import GROUNDS, stamp_of, stamps
from game.formats.levels import LEVEL
from game.model.blueprint import Blueprint, Heading, Room, may_be_in_a_room, room_windows
from game.model.catalogue import Catalogue
from game.model.geometry import corner, grown
from game.model.level import Extras, NoteSpot, TiledIdentity, TiledProperty
from game.model.terrain import open_ground
from game.session.storage import write_safely
from game.ui.kit.sprites import TILE, sprite
from tools.levels.picture import ground_sprite, spot_sprite, without_a_window

COLUMNS = 16


class Tileset(NamedTuple):
    gids: dict[str, int]
    png: bytes
    file_name: str


def tileset(catalogue: Catalogue) -> Tileset:
    """Its picture is only for Tiled to show, and is named by its content so that levels can share it."""
    without_a_window()
    sprites = {key: ground_sprite(tile, Heading().theme) for key, tile in GROUNDS.items()}
    sprites |= {key: spot_sprite(stamp, catalogue) for key, stamp in stamps(catalogue).items()}
    sheet, png = pygame.Surface((COLUMNS * TILE, -(-len(sprites) // COLUMNS) * TILE), pygame.SRCALPHA), io.BytesIO()
    sheet.fblits(
        (sprite(name), (index % COLUMNS * TILE, index // COLUMNS * TILE)) for index, name in enumerate(sprites.values())
    )
    pygame.image.save(sheet, png, "png")
    digest = hashlib.sha256(pygame.image.tobytes(sheet, "RGBA")).hexdigest()[:8]
    return Tileset({key: gid for gid, key in enumerate(sprites, 1)}, png.getvalue(), f"pouches-tiles-{digest}.png")


def write_level(path: Path, blueprint: Blueprint, catalogue: Catalogue) -> None:
    if len(text := as_tmx(blueprint, catalogue)) > MOST_BYTES or text.count(b"<object ") > MOST_OBJECTS:
        raise LevelError(f"{path}: it could not be read back. Shorten its notes, or simplify its rooms' shapes.")
    if not (picture := path.with_name(tileset(catalogue).file_name)).exists():
        write_safely(picture, tileset(catalogue).png)
    write_safely(path, text)


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _add_properties(parent: Element, values: Mapping[str, object], extras: Extras = ()) -> None:
    by_name = {entry.name: entry for entry in properties_among(extras)}
    by_name |= {name: _as_property(name, value) for name, value in values.items()}
    if by_name:
        listed = _add(parent, "properties")
        for name in sorted(by_name):
            _add_property(listed, by_name[name])


def _as_property(name: str, value: object) -> TiledProperty:
    if isinstance(value, int):
        return TiledProperty(name, type(value).__name__, str(value).lower())
    if isinstance(value, tuple):
        return TiledProperty(name, "string", ", ".join(value) or NOTHING)
    return TiledProperty(name, "string", NOTHING if value is None else str(value))


def _add_property(parent: Element, entry: TiledProperty, *, in_a_list: bool = False) -> None:
    element = _add(parent, "item") if in_a_list else _add(parent, "property", name=entry.name)
    if entry.type != "string":
        element.set("type", entry.type)
    if entry.propertytype:
        element.set("propertytype", entry.propertytype)
    if entry.type == "list":
        for member in entry.members:
            _add_property(element, member, in_a_list=True)
    elif entry.members:
        members = _add(element, "properties")
        for member in entry.members:
            _add_property(members, member)
    elif entry.type != "class":
        element.set("value", entry.value)


def _identity_among(extras: Extras) -> TiledIdentity:
    return next((extra for extra in extras if isinstance(extra, TiledIdentity)), TiledIdentity())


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
        """A copy of an object, or a second part of a room, gets a fresh id."""
        number = _identity_among(extras).id
        if number in self._unclaimed:
            self._unclaimed.remove(number)
        else:
            number = next(self._fresh)
        self.highest = max(self.highest, number)
        return number


def _changed(value: Struct, usual: Struct) -> dict[str, object]:
    return {
        name: field
        for name, field in structs.asdict(value).items()
        if name not in ("at", "extras") and field != getattr(usual, name)
    }


def as_tmx(blueprint: Blueprint, catalogue: Catalogue) -> bytes:
    width, height = blueprint.size
    heading = blueprint.heading
    gids = tileset(catalogue).gids
    ids = _ObjectIds(blueprint)
    root = _add(
        Element(""),
        "map",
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
    _add_properties(
        root,
        {"format": LEVEL.current, "title": heading.title, "theme": heading.theme, "tier": heading.tier}
        | _changed(heading, Heading()),
        heading.extras,
    )
    tiles = _add(
        root,
        "tileset",
        firstgid=1,
        name=OUR_TILESET,
        tilewidth=TILE,
        tileheight=TILE,
        tilecount=len(gids),
        columns=COLUMNS,
    )
    _add(
        tiles,
        "image",
        source=tileset(catalogue).file_name,
        width=COLUMNS * TILE,
        height=-(-len(gids) // COLUMNS) * TILE,
    )
    for key, gid in gids.items():
        _add_properties(_add(tiles, "tile", id=gid - 1), {"key": key})

    by_tile = np.array([0, *(gids[key] for key in GROUNDS)])
    rows = (by_tile[blueprint.terrain] * grown(open_ground(blueprint.terrain))).T.tolist()
    data = _add(_add(root, "layer", id=1, name="ground", width=width, height=height), "data", encoding="csv")
    data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"

    rooms = _add(root, "objectgroup", id=2, name="rooms")
    for number, (room, boxes) in enumerate(zip(blueprint.rooms, _boxes(blueprint), strict=True), 1):
        for x, y, across, down in boxes:
            box = _add(
                rooms,
                "object",
                id=ids.claim(room.extras),
                name=room.name,
                type="room",
                x=x * TILE,
                y=y * TILE,
                width=across * TILE,
                height=down * TILE,
            )
            _add_properties(
                box,
                _changed(room, Room(room.name or "room")) | ({"part_of": number} if len(boxes) > 1 else {}),
                room.extras,
            )

    things, known = _add(root, "objectgroup", id=3, name="things"), stamps(catalogue)
    for spot in blueprint.spots:
        key = stamp_of(spot)
        identity = _identity_among(spot.extras)
        thing = _add(
            things,
            "object",
            id=ids.claim(spot.extras),
            type=identity.own_class or key.split()[0],
            gid=gids[key],
            x=spot.at.x * TILE,
            y=(spot.at.y + 1) * TILE,
            width=TILE,
            height=TILE,
        )
        changed = _changed(spot, known[key])
        if identity.name:
            thing.set("name", identity.name)
        if isinstance(spot, NoteSpot) and spot.extras:  # Without this, an empty note would be read as its name.
            changed["note"] = spot.note
        _add_properties(thing, changed, spot.extras)
    root.set("nextobjectid", str(ids.highest + 1))
    indent(root, " ")
    for tile in tiles.iterfind("tile"):  # A line each.
        tile.text = tile[0].text = tile[0].tail = tile[0][0].tail = None
    return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"


def _boxes(blueprint: Blueprint) -> Iterator[list[tuple[int, int, int, int]]]:
    """For each room, rectangles that hold all of it and no floor but its own. Most need only one."""
    indoors = may_be_in_a_room(blueprint.terrain)
    for index, window in enumerate(room_windows(blueprint)):
        left_over = blueprint.room_map[window] == index
        allowed, (left, top), boxes = left_over | ~indoors[window], corner(window), list[Any]()
        if allowed.all():
            boxes, left_over = [(left, top, *allowed.shape)], ~allowed
        while left_over.any():
            x, y = divmod(int(left_over.argmax()), left_over.shape[1])
            down = _run(allowed[x, y:])
            across = _run(allowed[x:, y : y + down].all(axis=1))
            left_over[x : x + across, y : y + down] = False
            boxes.append((left + x, top + y, across, down))
        yield boxes


def _run(line: Any) -> int:
    return len(line) if line.all() else int(line.argmin())
