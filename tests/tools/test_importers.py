import json
from random import Random

import pytest
from typer.testing import CliRunner

from game.dungeon.files.reading import read_level
from game.dungeon.files.screening import LevelError
from game.dungeon.problems import problems
from game.dungeon.ways import WINCH, Ways
from game.model.geometry import Point, grown
from game.model.level import DoorSpot, LootSpot, NoteSpot, PropSpot, StairsSpot, TrapSpot
from game.model.terrain import Tile
from tests.levels import CATALOGUE
from tools.cli import app
from tools.importers import import_map, is_importable
from tools.levels.checking import figures
from tools.levels.writing import write_level

ROOM, CORRIDOR, ARCH, DOOR, LOCKED, TRAPPED, SECRET, PORTCULLIS, DOWN, UP = 2, 4, *(1 << bit for bit in range(16, 24))
_FIRST, _SECOND = ROOM | 1 << 6, ROOM | 2 << 6 | ord("2") << 24
DONJON_CELLS = [
    [0, CORRIDOR, 16, 16, 0, 0, 0],
    [0, _FIRST, _FIRST, CORRIDOR | TRAPPED, _SECOND, _SECOND, CORRIDOR | DOWN],
    [0, _FIRST, _FIRST, CORRIDOR | SECRET, _SECOND, _SECOND, 0],
]
TABLE = "\n".join(
    row.replace(" ", "\t").replace("-", "")
    for row in (
        "- - - - - - - - - -",
        "- SUU SU F DL F F F - -",
        "- - - - - F F F - -",
        "- - - - - DST - DPB - -",
        "- - F F F F - F SD SDD",
        "- - F F - - - - - -",
    )
)


@pytest.fixture
def saved(tmp_path):
    def save(content, name="map.dat"):
        content = json.dumps(content) if isinstance(content, dict) else content
        (path := tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def one_page(*door_types, **more):
    """Rooms of 3 by 3 in a row from x = -4, with a door before each and after the last. (-5, 0) becomes (1, 2)."""
    doors = [{"x": 4 * index - 5, "y": 0, "type": sort} for index, sort in enumerate(door_types)]
    rooms = [{"x": door["x"] + 1, "y": -1, "w": 3, "h": 3} for door in doors[:-1]]
    return {"rects": rooms + [{"x": door["x"], "y": 0, "w": 1, "h": 1} for door in doors], "doors": doors} | more


def spots(blueprint, sort):
    return [spot for spot in blueprint.spots if isinstance(spot, sort)]


def stairs(blueprint):
    return [(spot.leads, spot.at) for spot in spots(blueprint, StairsSpot)]


def doors(blueprint):
    return {spot.at: (spot.secret, spot.fastening) for spot in spots(blueprint, DoorSpot)}


def counts(blueprint):
    return [figures(blueprint)[name] for name in ("floor_tiles", "rooms", "secret_doors")]


def troubles(blueprint):
    return [problem.text for problem in problems(blueprint, CATALOGUE) if "cut off" not in problem.text]


def test_watabous_doors_stairs_and_story_are_kept(saved):
    level, _ = import_map(
        saved(one_page(3, 0, 1, 2, 4, 5, 6, 9, 8, 7, 3, title="Pit", story="It is deep.")), CATALOGUE, 2, 0
    )
    assert counts(level) == [10 * 9 + 11, 10, 1]
    assert doors(level) == {
        (9, 2): (False, None),
        (17, 2): (False, "portcullis"),
        (21, 2): (False, "locked"),
        (25, 2): (True, None),
        (37, 2): (False, "stuck"),
    }
    assert stairs(level) == [("start", (1, 2)), ("down", (33, 2)), ("up", (41, 2))]
    assert (level.heading.title, level.heading.text, level.heading.tier) == ("Pit", "It is deep.", 2)
    assert troubles(level) == []


def test_watabous_notes_water_and_columns_are_kept(saved):
    notes = [("A key on a hook.", -2.5), ("A draught.", -0.5), ("Far away.", 90)]
    source = one_page(3, 1, 5, 8, notes=[{"text": text, "ref": "1", "pos": {"x": x, "y": 0.5}} for text, x in notes])
    source |= {"water": [{"x": 0, "y": -1}, {"x": 50, "y": 0}], "columns": [{"x": -3, "y": 0}, {"x": -5, "y": 0}]}
    level, report = import_map(saved(source), CATALOGUE, 1, 0)
    assert "A key on a hook." in level.rooms[0].note
    assert [(pin.at, pin.note) for pin in spots(level, NoteSpot)] == [((5, 2), "Note 1: A draught.")]
    assert "Far away." in level.heading.note
    assert level.terrain[6, 1] == Tile.WATER
    assert PropSpot(Point(2, 1), "pillar") in level.spots
    assert [level.room_map[spot.at] for spot in spots(level, LootSpot) if "iron_key" in spot.items] == [0]
    assert sum("1 of 2" in line for line in report) == 2


def test_a_missing_exit_goes_in_the_last_room_and_is_reported(saved):
    source = one_page(3, 1, 1, 0)
    source["rects"][1]["ending"] = True
    level, report = import_map(saved(source), CATALOGUE, 1, 0)
    assert level.room_map[at := stairs(level)[1][1]] == 1
    assert f"The map has no exit, so one was put at {tuple(at)}." in report


def test_doors_and_stairs_that_share_a_cell_are_all_kept(saved):
    source = one_page(3, 5, 8)
    source["doors"] += [{"x": -1, "y": 0, "type": 6}, {"x": 3, "y": 0, "type": 6}]
    level, _ = import_map(saved(source), CATALOGUE, 1, 0)
    assert doors(level) == {(5, 2): (True, "locked"), (9, 2): (True, None)}
    assert stairs(level)[1] == ("down", (8, 2))


def test_a_donjon_export_is_read_by_its_bits_its_words_and_its_bleed(saved):
    described = [
        {"row": 0, "col": 2, "desc": "Trapped and Stuck Door", "trap": "Poison Gas Trap: DC 10"},
        {"row": 1, "col": 2, "desc": "Secret Locked Door", "secret": "Behind a rug"},
    ]
    contents = {"detail": {"monster": ["2 x Orc", "--", "Treasure:\n  5 gp"], "room_features": "Mould"}}
    source = {
        "cells": DONJON_CELLS,
        "settings": {"name": "Keep", "bleed": 1},
        "rooms": [None, {"id": "1", "contents": contents, "doors": {"east": described}}, {"id": 2}],
        "egress": [{"row": 0, "col": 0, "dir": "north"}],
        "corridor_features": {"a": {"detail": "A smell", "marks": [{"row": 0, "col": 1}]}},
        "details": {"history": "Dwarves dug it.", "special": None},
        "wandering_monsters": {"1": "A cube"},
    }
    level, report = import_map(saved(source), CATALOGUE, 1, 0)
    assert counts(level) == [12, 2, 1]
    assert stairs(level) == [("start", (1, 0)), ("down", (6, 1))]
    assert doors(level) == {(3, 1): (False, "stuck"), (3, 2): (True, "locked")}
    assert "Behind a rug" in spots(level, DoorSpot)[1].note
    assert TrapSpot(Point(3, 1), "gas") in level.spots
    assert (level.rooms[0].text, level.rooms[0].note) == (
        "",
        "Monster: 2 x Orc. Treasure: 5 gp.\nRoom features: Mould.",
    )
    assert spots(level, NoteSpot) == [NoteSpot(Point(1, 0), note="A smell.")]
    assert level.heading.note == "History: Dwarves dug it.\nWandering monsters:\n1: A cube."
    assert any(line.startswith("A key for the lock at (3, 2)") for line in report)
    assert troubles(level) == []


def test_a_table_is_read_and_its_rooms_are_inferred(saved):
    level, _ = import_map(saved(TABLE, "The Pit 01 (tsv).txt"), CATALOGUE, 1, 0)
    assert counts(level) == [21, 2, 1]
    assert stairs(level) == [("start", (1, 1)), ("down", (9, 4))]
    assert doors(level) == {(4, 1): (False, None), (5, 3): (True, None), (7, 3): (False, "portcullis")}
    assert level.heading.title == "The Pit"


@pytest.mark.parametrize(
    "resaved",
    [
        "\ufeff" + TABLE.replace("\n", "\r\n") + "\r\n\t\t\r\n",
        TABLE.lower().replace("f", " f "),
        TABLE.replace("\t", ";").replace("F", '"F"'),
        "\n".join(row.rstrip() for row in TABLE.splitlines()),
        TABLE.encode("utf-16"),
    ],
)
def test_a_table_that_was_saved_again_gives_the_same_level(saved, resaved):
    assert import_map(saved(resaved), CATALOGUE, 1, 0) == import_map(saved(TABLE), CATALOGUE, 1, 0)


@pytest.mark.parametrize(
    ("content", "message", "recognised"),
    [
        (" \n", "it is empty", False),
        (b"\x89PNG\r\n\x1a\n\xff", "not text", False),
        ("Dear diary", "not a map that can be imported", False),
        ("[1, 2]", "not a map that can be imported", False),
        ('<?xml version="1.0"?><map/>', "it is a Tiled map", False),
        ({"layers": [], "tilewidth": 16}, "it is a Tiled map", False),
        ('{"rects": [\n{"x"', "line 2, column 5: the JSON is broken or cut short", False),
        ({"rects": [{"x": 0, "y": 0, "w": 2}]}, "at rects[0]: 'h' is missing", True),
        (one_page(3, 8, water=[{"x": float("nan"), "y": 0}]), "at water[0].x", True),
        ({"rects": []}, "no floor", True),
        ({"rects": [{"x": 0, "y": 0, "w": 10**9, "h": 10**9}]}, "the limit is 512 by 512", True),
        ({"cells": [[4, 4], [4]]}, "at cells[1]: it has 1 cells", True),
        ({"cells": [[4, "wall"]]}, "at cells[0][1]", True),
        ({"cells": [[4, 0, 4]]}, "too little floor", True),
        ("F\tF\nF\tX", "line 2, column 2: 'X' is not one of donjon's cells", True),
        ("F\t" * 513, "the limit is 512 by 512", True),
    ],
)
def test_a_bad_file_gets_a_message(saved, content, message, recognised):
    with pytest.raises(LevelError) as raised:
        import_map(path := saved(content), CATALOGUE, 1, 0)
    assert str(raised.value).startswith(str(path))
    assert message in str(raised.value)
    assert is_importable(path) == recognised


def test_unruly_text_is_tamed_and_reads_back(saved, tmp_path):
    unruly = "<b>\x00\x1b\ud800 &\r\n\t" + "long " * 5000
    notes = [{"text": unruly, "pos": {"x": x, "y": 0}} for x in (-3, -5)]
    level, report = import_map(saved(one_page(3, 8, title=unruly, story=unruly, notes=notes)), CATALOGUE, 1, 0)
    write_level(tmp_path / "level.tmx", level, CATALOGUE)
    assert read_level(tmp_path / "level.tmx", CATALOGUE) == level
    assert sum("cut short" in line for line in report) == 5


def random_export(rng):
    """Rooms and passages dropped anywhere, with doors and stairs on any cell at all."""
    side = rng.randint(4, 16)
    cells = [[0] * side for _ in range(side)]
    for number in range(1, rng.randint(2, 2 * side)):
        x, y, is_room = rng.randrange(side - 1), rng.randrange(side - 1), rng.random() < 0.25
        across, down = (rng.randint(2, 4), rng.randint(2, 4)) if is_room else rng.sample((1, rng.randint(2, side)), 2)
        for row in cells[y : y + down]:
            row[x : x + across] = [ROOM | number << 6 if is_room else CORRIDOR] * len(row[x : x + across])
    described = []
    for _ in range(side * side // 4):
        x, y = rng.randrange(side), rng.randrange(side)
        cells[y][x] |= rng.choice((ARCH, DOOR, DOOR, LOCKED, LOCKED, TRAPPED, SECRET, PORTCULLIS))
        described.append({"row": y, "col": x, "desc": rng.choice(("Stuck", "Locked", "Plain", "Plain"))})
    for bit in rng.choices((UP, DOWN), k=rng.randrange(4)):
        rng.choice(cells)[rng.randrange(side)] |= bit
    cells[0][:2] = CORRIDOR, CORRIDOR
    return {"cells": cells, "rooms": [None, {"doors": {"north": described}}]}


def reaches_the_exit_spending_keys_at_random(level, rng):
    ways, spent = Ways(level, CATALOGUE, level.start), 0
    shut = [door for door in ways.doors if door.fastening]
    while not (reached := ways.reach(shut))[stairs(level)[1][1]]:
        keys = sum(spot.items.count("iron_key") for spot in ways.loot if reached[spot.at]) - spent
        near = [door for door in shut if grown(reached)[door.at] and ways.reach(set(shut) - {door})[door.at]]
        if locks := [door for door in near if door.key and keys]:
            shut.remove(rng.choice(locks))
            spent += 1
        elif WINCH in ways.finds(reached) and any(door.fastening == "portcullis" for door in shut):
            shut = [door for door in shut if door.fastening != "portcullis"]
        else:
            return False
    return True


@pytest.mark.parametrize("seed", range(60))
def test_any_map_is_imported_playable(saved, seed):
    rng = Random(seed)
    source = random_export(rng)
    level, _ = import_map(saved(source), CATALOGUE, rng.randint(1, 5), seed)
    floor = [cell for row in source["cells"] for cell in row if cell & (ROOM | CORRIDOR)]
    assert counts(level)[::2] == [len(floor), sum(bool(cell & SECRET) for cell in floor)]
    assert troubles(level) == []
    assert reaches_the_exit_spending_keys_at_random(level, rng)


def test_the_command_reports_and_overwrites_only_when_told(saved, tmp_path):
    command = ["import", str(saved(TABLE)), "-o", str(output := tmp_path / "level.tmx"), "--tier", "3"]
    assert "21 floor tiles, 2 rooms and 3 doors (1 secret)" in CliRunner().invoke(app, command).output
    assert CliRunner().invoke(app, ["check", str(output)]).exit_code == 0
    assert "exists already" in CliRunner().invoke(app, command).output
    assert CliRunner().invoke(app, [*command, "--force"]).exit_code == 0
