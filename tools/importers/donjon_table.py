"""Reads donjon's tab-separated export, also as a spreadsheet saves it again.

Each cell holds a code. F is floor. D is a door, and is followed by S if it is secret or P if it is a portcullis.
SU and SUU are the two cells of stairs up, and SD and SDD those of stairs down.
"""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from game.dungeon.files.other_formats import DONJON_CELL
from game.dungeon.files.screening import LevelError, require_size
from game.model.blueprint import LARGEST_SIDE, Heading, Room
from game.model.geometry import CARDINALS, Mask, Point
from game.model.level import DoorSpot
from game.model.terrain import Tile
from tools.importers.donjon import HALF_SCALE
from tools.importers.draft import Draft, with_margin
from tools.levels.regions import indices, regions

_DELIMITERS = "\t,;"
_ADDED_TO_THE_FILE_NAME = re.compile(r"( \d+)? \(tsv\).*")


def read(path: Path, text: str) -> Draft:
    codes = dict(_filled_cells(path, text))
    width = max((at.x + 1 for at in codes), default=0)
    height = max((at.y + 1 for at in codes), default=0)
    draft = Draft(path, "donjon's TSV", with_margin(width, 1), with_margin(height, 1))
    draft.tell(HALF_SCALE)
    title = _ADDED_TO_THE_FILE_NAME.sub("", path.stem)
    draft.heading = Heading(title or path.stem)

    floor = np.zeros(draft.terrain.shape, dtype=bool)
    for at, code in codes.items():
        draft.terrain[at] = Tile.CORRIDOR
        if code == "F":
            floor[at] = True
        elif code.startswith("D"):
            draft.add_door(DoorSpot(at, secret="S" in code, fastening="portcullis" if "P" in code else None))
        elif _is_far_end_of_stairs(codes, at):
            stairs = draft.entrances if "U" in code else draft.exits
            stairs.append(at)
    _guess_rooms(draft, floor)
    return draft


def _is_far_end_of_stairs(codes: dict[Point, str], at: Point) -> bool:
    """Says whether a cell of stairs is their last. The cell with the doubled letter comes after the other."""
    code = codes[at]
    next_code = code + code[-1]
    return all(codes.get(at.plus(direction)) != next_code for direction in CARDINALS)


def _guess_rooms(draft: Draft, floor: Mask) -> None:
    # A tile is in a room if it is part of any square of two by two that is all floor.
    is_top_left_of_square = floor[:-1, :-1] & floor[1:, :-1] & floor[:-1, 1:] & floor[1:, 1:]
    indoors = np.zeros_like(floor)
    indoors[:-1, :-1] |= is_top_left_of_square
    indoors[1:, :-1] |= is_top_left_of_square
    indoors[:-1, 1:] |= is_top_left_of_square
    indoors[1:, 1:] |= is_top_left_of_square
    draft.terrain[indoors] = Tile.FLOOR
    for index, tiles in enumerate(regions(indoors)):
        draft.room_map[indices(tiles)] = index
        draft.rooms.append(Room("chamber"))
    draft.tell("The format has no rooms, so each stretch of floor at least two tiles wide was taken for one.")


def _filled_cells(path: Path, text: str) -> Iterator[tuple[Point, str]]:
    """Gives the place and the code of each cell that is not empty."""
    commonest_delimiter = max(_DELIMITERS, key=text.count)
    rows = csv.reader(text.splitlines(), delimiter=commonest_delimiter)
    try:
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                code = cell.strip().upper()
                if not code:
                    continue
                if not DONJON_CELL.fullmatch(code):
                    raise LevelError(
                        f"{path}, line {rows.line_num}, column {x + 1}: {cell[:40]!r} is not one of donjon's cells. "
                        "Those are empty, F, a door such as DL, DSL or DPL, and the stairs SU, SUU, SD and SDD."
                    )
                if max(x, y) >= LARGEST_SIDE:
                    require_size(path, len(row), len(text.rstrip().splitlines()))
                yield Point(x, y), code
    except csv.Error as error:
        raise LevelError(f"{path}, line {rows.line_num}: it cannot be read as a table ({error}).") from error
