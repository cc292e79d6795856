"""Reads the JSON of donjon's random dungeon generators."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import numpy as np
from msgspec import Meta, Struct, field

from game.dungeon.files.screening import LevelError
from game.model.blueprint import Heading, Room
from game.model.geometry import CARDINALS, Point, points
from game.model.level import NO_ROOM, DoorSpot, Fastening, TrapSpot
from game.model.terrain import Tile
from game.model.words import capital, first_said
from tools.importers.draft import Draft, lines

Mask32: TypeAlias = Annotated[int, Meta(ge=-(2**31), lt=2**32)]
_WAYS = dict(zip(("north", "east", "south", "west"), CARDINALS, strict=True))
_TRAPS = {
    "gas": ("gas", "acid", "spray"),
    "fire": ("fire", "flame", "burn"),
    "rockfall": ("falling", "ceiling", "collaps"),
    "web": ("net ", "cage", "snare"),
    "hex": ("rune", "symbol", "glyph", "curse"),
    "dart": ("dart", "arrow", "needle", "poison", "bolt"),
}
"""By the words of its name. None lasts once sprung, since a doorway has no way round."""
USUAL_TRAP = "spikes"
HALF_SCALE = (
    "donjon's cells are 10 feet across. Each became one tile of 5 feet, so the map is half as wide and half as long."
)


class Bits(Struct):
    room: Mask32 = 0x2
    corridor: Mask32 = 0x4
    room_id: Annotated[int, Meta(ge=1, lt=2**32)] = 0xFFC0
    arch: Mask32 = 0x10000
    door: Mask32 = 0x20000
    locked: Mask32 = 0x40000
    trapped: Mask32 = 0x80000
    secret: Mask32 = 0x100000
    portcullis: Mask32 = 0x200000
    stair_down: Mask32 = 0x400000
    stair_up: Mask32 = 0x800000


class Cell(Struct):
    row: int
    col: int


class Door(Cell):
    desc: str | None = None
    trap: str | None = None
    secret: str | None = None


class Egress(Cell):
    dir: str | None = None


class Stair(Cell):
    key: str = "down"


class Contents(Struct):
    summary: str | None = None
    detail: Any = None
    """Prose, in a shape that depends on the game that the dungeon was made for."""


class Chamber(Struct):
    id: int | None = None
    shape: str | None = None
    composite: Any = None
    contents: Contents | None = None
    doors: dict[str, list[Door]] | None = None


class Feature(Struct):
    summary: str | None = None
    detail: Any = None
    marks: list[Cell] = []


class Settings(Struct):
    name: str | None = None
    bleed: int | None = None


class Export(Struct):
    cells: list[list[Mask32]]
    cell_bit: Bits = field(default_factory=Bits)
    settings: Settings = field(default_factory=Settings)
    rooms: list[Chamber | None] | None = None
    stairs: list[Stair] | None = None
    egress: list[Egress] | None = None
    corridor_features: dict[str, Feature] | None = None
    details: Any = None
    wandering_monsters: Any = None


def read(path: Path, export: Export) -> Draft:
    return _Reader(path, export).draft


def _prose(value: object, depth: int = 0) -> Iterator[str]:
    """A line for each part, with its label."""
    if isinstance(value, dict) and depth < 4:
        for label, part in value.items():
            if text := " ".join(_prose(part, depth + 1)):
                yield f"{capital(label.replace('_', ' '))}: {text}"
    elif isinstance(value, list) and depth < 4:
        yield from (line for part in value for line in _prose(part, depth + 1))
    elif isinstance(value, str | int | float) and (text := " ".join(str(value).split())) not in ("", "--"):
        yield text if text.endswith((".", "!", "?", '"')) else f"{text}."


class _Reader:
    def __init__(self, path: Path, export: Export) -> None:
        rows, self._export, self._bits = export.cells, export, export.cell_bit
        self.draft = draft = Draft(path, "donjon's JSON", len(rows[0]) if rows else 0, len(rows))
        for index, row in enumerate(rows):
            if len(row) != len(rows[0]):
                raise LevelError(
                    f"{path}, at cells[{index}]: it has {len(row)} cells, and the first row {len(rows[0])}."
                )
        draft.tell(HALF_SCALE)
        self._cells = np.array(rows, np.int64).T
        self._chambers = {room.id or index: room for index, room in enumerate(export.rooms or ()) if room}
        wanderers = lines(*_prose(export.wandering_monsters))
        note = lines(*_prose(export.details), wanderers and "Wandering monsters:", wanderers)
        draft.heading = Heading(export.settings.name or path.stem, note=note)
        self._dig()
        self._hang()
        self._find_stairs()
        for feature in (export.corridor_features or {}).values():
            # Unlike all else, a mark's place already allows for the bleed.
            for at in [Point(mark.col, mark.row) for mark in feature.marks] or [Point(-1, -1)]:
                draft.pin(at, lines(*_prose(feature.detail or feature.summary)))
        if any(room.note for room in draft.rooms) or draft.spots:
            draft.tell("The source's own monsters, treasure, and traps in rooms and corridors are kept as notes only.")

    def _tile(self, cell: Cell) -> Point:
        bleed = self._export.settings.bleed or 0
        return Point(cell.col + bleed, cell.row + bleed)

    def _with(self, bits: int) -> list[Point]:
        return list(filter(self.draft.is_open, points(self._cells & bits != 0)))

    def _dig(self) -> None:
        draft, bits = self.draft, self._bits
        indoors = self._cells & bits.room != 0
        draft.terrain[self._cells & bits.corridor != 0] = Tile.CORRIDOR
        draft.terrain[indoors] = Tile.FLOOR
        ids = (self._cells & bits.room_id) // (bits.room_id & -bits.room_id) * indoors
        numbers = np.unique(ids[ids > 0])
        draft.room_map[:] = np.where(ids > 0, np.searchsorted(numbers, ids), NO_ROOM)
        draft.rooms = [_room(self._chambers.get(number, Chamber())) for number in numbers.tolist()]
        for number in sorted(self._chambers.keys() - set(numbers.tolist())):
            draft.tell(f"Room {number} has no cells.")
            if note := _room(self._chambers[number]).note:
                draft.pin(Point(-1, -1), f"Room {number}: {note}")

    def _hang(self) -> None:
        draft, bits = self.draft, self._bits
        listed = (door for room in self._chambers.values() for side in (room.doors or {}).values() for door in side)
        described = {self._tile(door): door for door in listed}
        for at in self._with(bits.door | bits.locked | bits.trapped | bits.secret | bits.portcullis):
            cell, door = self._cells.item(at), described.pop(at, Door(0, 0))
            words = (door.desc or "").lower().split()
            # A cell has only one of the bits. That a secret or trapped door is also fast is said in words.
            fastenings: dict[Fastening, object] = {
                "portcullis": cell & bits.portcullis or "portcullis" in words,
                "locked": cell & bits.locked or "locked" in words,
                "stuck": "stuck" in words,
            }
            fastening = next((name for name, holds in fastenings.items() if holds), None)
            draft.hang(DoorSpot(at, secret=bool(cell & bits.secret), fastening=fastening, note=_door_note(door)))
            if cell & bits.trapped or door.trap:
                name = (door.trap or "").lower().partition(":")[0]
                kind = first_said(*(any(word in name for word in signs) and key for key, signs in _TRAPS.items()))
                draft.spots.append(TrapSpot(at, kind or USUAL_TRAP))
        draft.tell_of("door trap", [spot.at for spot in draft.spots], "became this game's nearest kind")
        draft.tell_of("arch", [at for at in self._with(bits.arch) if at not in draft.doors], "became open floor")
        for at, door in described.items():
            if (note := _door_note(door)) not in ("", "Archway."):
                draft.pin(at, note)

    def _find_stairs(self) -> None:
        draft, stairs = self.draft, self._export.stairs or ()
        draft.ways_in = self._with(self._bits.stair_up) or [self._tile(s) for s in stairs if s.key == "up"]
        draft.ways_on = self._with(self._bits.stair_down) or [self._tile(s) for s in stairs if s.key != "up"]
        for egress in self._export.egress or ():
            at, way = self._tile(egress), _WAYS.get(egress.dir or "")
            while way and draft.is_open(at.plus(way)):
                at = at.plus(way)
            draft.ways_in.append(at)


def _room(chamber: Chamber) -> Room:
    contents = chamber.contents or Contents()
    name = "cave" if chamber.composite and not chamber.shape else "rotunda" if chamber.shape == "circle" else "chamber"
    summary = "" if contents.summary == "Empty" else contents.summary or ""
    detail = lines(*_prose(contents.detail))
    return Room(name, note=detail or summary)


def _door_note(door: Door) -> str:
    return " ".join(_prose([door.desc, door.secret, door.trap]))
