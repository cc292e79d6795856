"""Reads donjon's tab-separated export, also as a spreadsheet saves it again."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from game.dungeon.files.other_formats import DONJON_CELL
from game.dungeon.files.screening import LevelError, require_size
from game.model.blueprint import LARGEST_SIDE, Heading, Room
from game.model.geometry import CARDINALS, Point
from game.model.level import DoorSpot
from game.model.terrain import Tile
from tools.importers.donjon import HALF_SCALE
from tools.importers.draft import Draft, with_margin
from tools.levels.regions import indices, regions


def read(path: Path, text: str) -> Draft:
    codes = dict(_cells(path, text))
    size = (with_margin(max((at[axis] + 1 for at in codes), default=0), 1) for axis in (0, 1))
    draft = Draft(path, "donjon's TSV", *size)
    draft.tell(HALF_SCALE)
    draft.heading = Heading(re.sub(r"( \d+)? \(tsv\).*", "", path.stem) or path.stem)
    floor = np.zeros(draft.terrain.shape, dtype=bool)
    for at, code in codes.items():
        draft.terrain[at], floor[at] = Tile.CORRIDOR, code == "F"
        if code.startswith("D"):
            draft.hang(DoorSpot(at, secret="S" in code, fastening="portcullis" if "P" in code else None))
        # A staircase is two cells long, and its far end has the doubled letter.
        elif code.startswith("S") and not any(codes.get(at.plus(way)) == code + code[-1] for way in CARDINALS):
            (draft.ways_in if "U" in code else draft.ways_on).append(at)
    squares, indoors = floor[:-1, :-1] & floor[1:, :-1] & floor[:-1, 1:] & floor[1:, 1:], np.zeros_like(floor)
    for x, y in np.ndindex(2, 2):
        indoors[x : x + squares.shape[0], y : y + squares.shape[1]] |= squares
    draft.terrain[indoors] = Tile.FLOOR
    for index, tiles in enumerate(regions(indoors)):
        draft.room_map[indices(tiles)] = index
        draft.rooms.append(Room("chamber"))
    draft.tell("The format has no rooms, so each stretch of floor at least two tiles wide was taken for one.")
    return draft


def _cells(path: Path, text: str) -> Iterator[tuple[Point, str]]:
    rows = csv.reader(text.splitlines(), delimiter=max("\t,;", key=text.count))
    try:
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if not (code := cell.strip().upper()):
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
