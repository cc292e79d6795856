"""Which files are listed as adventures, and what is said of those that cannot be played."""

import json
import re

import pytest

from game.dungeon.files.reading import floors_below
from game.dungeon.files.screening import LevelError
from game.model.blueprint import Heading
from game.session.adventures import listings, playable_floors, user_folder
from tests.breaking.samples import IMPORTS
from tests.levels import CATALOGUE, drawn
from tests.library import level_catalogue
from tools.importers import import_map
from tools.levels.checking import checked
from tools.levels.writing import write_level


def floor(below=""):
    return drawn("#####\n#@.>#\n#####", Heading(next=below))


def write_floors(floors):
    for name, below in floors.items():
        write_level(user_folder() / name, floor(below), CATALOGUE)


def own_listings():
    return {
        listing.path.relative_to(user_folder()).as_posix(): listing.trouble
        for listing in listings()
        if not listing.shipped
    }


@pytest.mark.parametrize(
    ("floors", "cause"),
    [
        ({"a.tmx": "a.tmx"}, "leads back"),
        ({"a.tmx": "a-2.tmx", "a-2.tmx": "a.tmx"}, "leads back"),
        ({"a.tmx": "deep/b.tmx", "deep/b.tmx": "../a.tmx"}, "leads back"),
        ({"top.tmx": "b.tmx", "b.tmx": "c.tmx", "c.tmx": "b.tmx"}, "leads back"),
        ({"a.tmx": "b.tmx", "b.tmx": "gone.tmx"}, "there is no file"),
    ],
)
def test_a_broken_chain_of_floors_gets_the_same_verdict_everywhere(floors, cause):
    write_floors(floors)
    top = next(iter(floors))
    path = user_folder() / top
    (verdict,) = checked(path, CATALOGUE)["problems"]
    assert cause in verdict
    assert own_listings() == {top: verdict}
    with pytest.raises(LevelError, match=re.escape(verdict)):
        playable_floors(path, level_catalogue())
    with pytest.raises(LevelError, match=re.escape(verdict)):
        floors_below(path, floor(floors[top]), CATALOGUE)


def test_a_loop_is_seen_before_its_first_floor_is_saved():
    write_floors({"b.tmx": "a.tmx"})
    with pytest.raises(LevelError, match="leads back"):
        floors_below(user_folder() / "a.tmx", floor("b.tmx"), CATALOGUE)


def test_levels_in_subfolders_are_listed_but_not_their_lower_floors_or_tilesets():
    write_floors({"keep/top.tmx": "..\\shared\\end.tmx", "shared/end.tmx": "", "a/b/C.TMX": "", ".git/old.tmx": ""})
    (user_folder() / "keep/tiles.json").write_text(json.dumps({"type": "tileset"}))
    assert own_listings() == {"a/b/C.TMX": "", "keep/top.tmx": ""}


@pytest.mark.parametrize(
    ("name", "content", "named"),
    [
        ("map.dd2vtt", b'{"resolution": {}, "line_of_sight": []}', "Universal VTT"),
        ("map.json", b'{"resolution": {}, "portals": []}', "Universal VTT"),
        ("fvtt-Scene.json", b'{"name": "Inn", "walls": [], "grid": {"size": 100}}', "Foundry"),
        ("map.PNG", b"\x89PNG\r\n\x1a\n", "an image"),
        ("map.svg", b'<svg xmlns="http://www.w3.org/2000/svg"/>', "an image"),
        ("map.pdf", b"%PDF-1.4", "PDF"),
        ("map.html", b'<!DOCTYPE html><html><br><map name="rooms"></map></html>', "web page"),
        ("map.xlsx", b"PK\x03\x04\xff", "workbook"),
        ("tiles.tsx", b'<tileset name="p"/>', "a Tiled tileset"),
        ("map.tmj", b'// Mine\n{"layers": []}', "line 1, column 1: the JSON is broken"),
        ("list.txt", b"eggs and ham", "The game reads Tiled maps"),
    ],
)
def test_a_format_that_is_not_supported_is_named_and_not_sent_to_import(tmp_path, name, content, named):
    (path := tmp_path / name).write_bytes(content)
    (verdict,) = checked(path, CATALOGUE)["problems"]
    assert named in verdict
    assert "pouches-tools import" not in verdict
    with pytest.raises(LevelError, match=named):
        import_map(path, CATALOGUE, 1, 0)


@pytest.mark.parametrize("name", IMPORTS)
def test_a_map_that_can_be_imported_is_sent_there_and_donjons_is_said_to_be_halved(tmp_path, name):
    (path := tmp_path / name).write_text(IMPORTS[name], encoding="utf-8")
    assert "pouches-tools import" in checked(path, CATALOGUE)["problems"][0]
    report = " ".join(import_map(path, CATALOGUE, 1, 0).report)
    assert ("10 feet" in report and "half" in report) == ("rects" not in IMPORTS[name])
