"""Reads the JSON of donjon's random dungeon generators."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from game.dungeon.files.screening import LevelError
from game.model.blueprint import Heading, Room
from game.model.geometry import CARDINALS, Point, points
from game.model.level import NO_ROOM, DoorSpot, Fastening, TrapSpot
from game.model.terrain import Tile
from game.model.words import capital
from tools.importers.donjon_records import DonjonCell, DonjonContents, DonjonDoor, DonjonExport, DonjonRoom
from tools.importers.draft import OFF_THE_MAP, Draft, join_lines

_DIRECTIONS = dict(zip(("north", "east", "south", "west"), CARDINALS, strict=True))
_WORDS_FOR_TRAPS = {
    "gas": ("gas", "acid", "spray"),
    "fire": ("fire", "flame", "burn"),
    "rockfall": ("falling", "ceiling", "collaps"),
    "web": ("net ", "cage", "snare"),
    "hex": ("rune", "symbol", "glyph", "curse"),
    "dart": ("dart", "arrow", "needle", "poison", "bolt"),
}
"""The words of a door trap's name pick its kind. None of these lasts once sprung, since a doorway has no way round."""
USUAL_TRAP = "spikes"
HALF_SCALE = (
    "donjon's cells are 10 feet across. Each became one tile of 5 feet, so the map is half as wide and half as long."
)
_DEEPEST_PROSE = 4


def read(path: Path, export: DonjonExport) -> Draft:
    return _DonjonReader(path, export).read()


class _DonjonReader:
    """Makes the draft of one export."""

    def __init__(self, path: Path, export: DonjonExport) -> None:
        rows = export.cells
        width = len(rows[0]) if rows else 0
        self._draft = Draft(path, "donjon's JSON", width, len(rows))
        for index, row in enumerate(rows):
            if len(row) != width:
                raise LevelError(f"{path}, at cells[{index}]: it has {len(row)} cells, and the first row {width}.")
        self._export = export
        self._bits = export.cell_bit
        self._cells = np.array(rows, np.int64).T
        self._rooms_by_number: dict[int, DonjonRoom] = {}
        for index, room in enumerate(export.rooms or ()):
            if room:
                self._rooms_by_number[room.id or index] = room

    def read(self) -> Draft:
        draft = self._draft
        draft.tell(HALF_SCALE)
        draft.heading = self._heading()
        self._dig()
        self._add_doors()
        self._find_stairs()
        self._add_corridor_features()
        if any(room.note for room in draft.rooms) or draft.spots:
            draft.tell("The source's own monsters, treasure, and traps in rooms and corridors are kept as notes only.")
        return draft

    def _heading(self) -> Heading:
        note = _prose(self._export.details)
        wanderers = _prose(self._export.wandering_monsters)
        if wanderers:
            note = join_lines(note, "Wandering monsters:", wanderers)
        return Heading(self._export.settings.name or self._draft.path.stem, note=note)

    def _tile_of(self, cell: DonjonCell) -> Point:
        bleed = self._export.settings.bleed or 0
        return Point(cell.col + bleed, cell.row + bleed)

    def _open_tiles_with(self, bits: int) -> list[Point]:
        """Returns the open tiles whose cells have any of the bits."""
        has_bits = (self._cells & bits) != 0
        return [at for at in points(has_bits) if self._draft.is_open(at)]

    def _dig(self) -> None:
        draft = self._draft
        is_corridor = (self._cells & self._bits.corridor) != 0
        is_indoors = (self._cells & self._bits.room) != 0
        draft.terrain[is_corridor] = Tile.CORRIDOR
        draft.terrain[is_indoors] = Tile.FLOOR

        # Dividing by the mask's lowest bit shifts a room's number down to the units.
        lowest_bit = self._bits.room_id & -self._bits.room_id
        number_map = np.where(is_indoors, (self._cells & self._bits.room_id) // lowest_bit, 0)
        has_number = number_map > 0
        numbers = np.unique(number_map[has_number])
        draft.room_map[:] = np.where(has_number, np.searchsorted(numbers, number_map), NO_ROOM)
        draft.rooms = [_as_room(self._rooms_by_number.get(number, DonjonRoom())) for number in numbers.tolist()]

        for number in sorted(self._rooms_by_number.keys() - set(numbers.tolist())):
            draft.tell(f"Room {number} has no cells.")
            note = _as_room(self._rooms_by_number[number]).note
            if note:
                draft.add_note(OFF_THE_MAP, f"Room {number}: {note}")

    def _add_doors(self) -> None:
        draft = self._draft
        bits = self._bits
        descriptions = self._door_descriptions()
        for at in self._open_tiles_with(bits.door | bits.locked | bits.trapped | bits.secret | bits.portcullis):
            undescribed = DonjonDoor(0, 0)
            self._add_door(at, descriptions.pop(at, undescribed))
        draft.tell_of("door trap", [spot.at for spot in draft.spots], "became this game's nearest kind")
        arches = [at for at in self._open_tiles_with(bits.arch) if at not in draft.doors]
        draft.tell_of("arch", arches, "became open floor")
        # The descriptions that are left belong to no door of ours, and are kept as notes.
        for at, door in descriptions.items():
            note = _door_note(door)
            if note not in ("", "Archway."):
                draft.add_note(at, note)

    def _door_descriptions(self) -> dict[Point, DonjonDoor]:
        descriptions = {}
        for room in self._rooms_by_number.values():
            for doors_on_one_side in (room.doors or {}).values():
                for door in doors_on_one_side:
                    descriptions[self._tile_of(door)] = door
        return descriptions

    def _add_door(self, at: Point, door: DonjonDoor) -> None:
        cell = self._cells.item(at)
        is_secret = (cell & self._bits.secret) != 0
        fastening = self._fastening_of(cell, door)
        self._draft.add_door(DoorSpot(at, secret=is_secret, fastening=fastening, note=_door_note(door)))
        if cell & self._bits.trapped or door.trap:
            self._draft.spots.append(TrapSpot(at, _nearest_trap(door.trap or "")))

    def _fastening_of(self, cell: int, door: DonjonDoor) -> Fastening | None:
        # A cell has only one of the bits. That a secret or trapped door is also fastened is said in words.
        words = (door.desc or "").lower().split()
        if cell & self._bits.portcullis or "portcullis" in words:
            return "portcullis"
        if cell & self._bits.locked or "locked" in words:
            return "locked"
        if "stuck" in words:
            return "stuck"
        return None

    def _find_stairs(self) -> None:
        draft = self._draft
        listed = self._export.stairs or ()
        listed_up = [self._tile_of(stair) for stair in listed if stair.key == "up"]
        listed_down = [self._tile_of(stair) for stair in listed if stair.key != "up"]
        draft.entrances = self._open_tiles_with(self._bits.stair_up) or listed_up
        draft.exits = self._open_tiles_with(self._bits.stair_down) or listed_down
        for egress in self._export.egress or ():
            at = self._tile_of(egress)
            outward = _DIRECTIONS.get(egress.dir or "")
            while outward and draft.is_open(at.plus(outward)):
                at = at.plus(outward)
            draft.entrances.append(at)

    def _add_corridor_features(self) -> None:
        for feature in (self._export.corridor_features or {}).values():
            note = _prose(feature.detail or feature.summary)
            # Unlike all else, a mark's place already allows for the bleed.
            places = [Point(mark.col, mark.row) for mark in feature.marks]
            for at in places or [OFF_THE_MAP]:
                self._draft.add_note(at, note)


def _as_room(room: DonjonRoom) -> Room:
    contents = room.contents or DonjonContents()
    note = _prose(contents.detail)
    if not note and contents.summary and contents.summary != "Empty":
        note = contents.summary
    return Room(_name_of_room(room), note=note)


def _name_of_room(room: DonjonRoom) -> str:
    if room.composite and not room.shape:
        return "cave"
    if room.shape == "circle":
        return "rotunda"
    return "chamber"


def _nearest_trap(description: str) -> str:
    """Returns the kind of trap that is most like one of donjon's, which gives its name before a colon."""
    name = description.lower().partition(":")[0]
    for kind, words in _WORDS_FOR_TRAPS.items():
        if any(word in name for word in words):
            return kind
    return USUAL_TRAP


def _door_note(door: DonjonDoor) -> str:
    return " ".join(_sentences([door.desc, door.secret, door.trap]))


def _prose(value: object) -> str:
    """Writes out nested lists and fields of text, with a line for each part."""
    return join_lines(*_sentences(value))


def _sentences(value: object, depth: int = 0) -> Iterator[str]:
    """Gives a sentence for each part of a value. A field's name becomes its label."""
    if isinstance(value, dict) and depth < _DEEPEST_PROSE:
        for name, part in value.items():
            text = " ".join(_sentences(part, depth + 1))
            if text:
                label = capital(name.replace("_", " "))
                yield f"{label}: {text}"
    elif isinstance(value, list) and depth < _DEEPEST_PROSE:
        for part in value:
            yield from _sentences(part, depth + 1)
    elif isinstance(value, str | int | float):
        text = " ".join(str(value).split())
        # donjon parts the entries of a list with two hyphens.
        if text not in ("", "--"):
            yield text if text.endswith((".", "!", "?", '"')) else f"{text}."
