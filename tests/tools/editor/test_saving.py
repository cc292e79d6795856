"""Saving writes what was meant, where it was meant, and names first what it would leave out."""

import json
import stat

import pytest

from game.dungeon.files.reading import read_level
from tests.levels import CATALOGUE
from tests.tools.editor.editing import TWO_ROOMS, Editing
from tests.tools.editor.steps import erase_the_goblin, floors_with_a_goblin, said
from tools.editor.shipped import with_next
from tools.levels.generating import generated
from tools.levels.writing import write_level


def test_a_read_only_file_is_asked_about(game, editor):
    erase_the_goblin(editor)
    editor.path.chmod(stat.S_IRUSR)
    game.press("Ctrl+S")
    assert "read-only" in said(game)
    game.press("Enter")
    assert floors_with_a_goblin(editor.path) == [True]
    game.press("Ctrl+S", "Y")
    assert floors_with_a_goblin(editor.path) == [False]


@pytest.mark.parametrize("keys", [["Ctrl+S"], ["Ctrl+Shift+S", "Enter"]])
@pytest.mark.parametrize("name", ["lower.tmj", "lower.JSON"])
def test_edits_to_a_json_floor_are_played(game, tmp_path, name, keys):
    write_level(tmp_path / "top.tmx", with_next(TWO_ROOMS, name), CATALOGUE)
    write_level(tmp_path / name, TWO_ROOMS, CATALOGUE)
    erase_the_goblin(Editing(game, tmp_path / name))
    game.press(*keys)
    assert floors_with_a_goblin(tmp_path / "top.tmx") == [True, False]
    assert json.loads((tmp_path / name).read_bytes())["type"] == "map"
    assert [path.name for path in tmp_path.glob("lower*")] == [name]


def test_a_level_reads_back_from_json_as_from_tmx(tmp_path):
    level = generated(CATALOGUE, 3, 2)
    write_level(tmp_path / "level.tmj", level, CATALOGUE)
    write_level(tmp_path / "level.tmx", level, CATALOGUE)
    assert read_level(tmp_path / "level.tmj", CATALOGUE) == read_level(tmp_path / "level.tmx", CATALOGUE)


def test_the_copy_of_a_tiled_file_is_mentioned_before_the_editor_closes(game, tmp_path):
    path = tmp_path / "level.tmx"
    write_level(path, TWO_ROOMS, CATALOGUE)
    path.write_bytes(path.read_bytes().replace(b'name="rooms"', b'name="rooms" color="#ff0000"'))
    erase_the_goblin(Editing(game, path))
    game.press("Ctrl+Q", "S")
    assert "level.tmx.orig" in said(game)
    game.press("Enter")
    assert not game.app.screens


@pytest.mark.parametrize(
    ("name", "loss"), [("imagelayer_empty.tmx", "image layer"), ("template_tile.tmj", "goblin.tx")]
)
def test_what_a_save_would_leave_out_is_named_first_and_kept_in_a_copy(game, from_tiled, name, loss):
    before = (from_tiled / name).read_bytes()
    editor = Editing(game, from_tiled / name)
    game.press("Ctrl+S")
    assert loss in said(game)
    game.press("Esc")
    assert editor.path.read_bytes() == before
    game.press("Ctrl+S", "Enter", "Ctrl+S")
    assert game.screen is editor.screen
    assert [path.read_bytes() for path in from_tiled.glob("*.orig*")] == [before]
    assert read_level(editor.path, CATALOGUE) == editor.level


def test_properties_of_every_type_are_written_back_to_json(tmp_path):
    own = [
        {"name": "a", "type": "color", "value": "#ff102030"},
        {"name": "b", "type": "float", "value": 1.5},
        {"name": "c", "type": "bool", "value": False},
        {"name": "d", "type": "object", "value": 0},
        {"name": "e", "type": "file", "value": "../art.png"},
        {"name": "f", "type": "class", "propertytype": "Stats", "value": {"hp": 3, "in": {"x": 0.5, "y": "12"}}},
        {"name": "g", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "string", "value": "a\nb"}]},
        {"name": "h", "type": "string", "propertytype": "Mood", "value": "grim"},
    ]
    path = tmp_path / "level.tmj"
    write_level(path, TWO_ROOMS, CATALOGUE)
    level = json.loads(path.read_bytes())
    level["properties"] += own
    path.write_text(json.dumps(level))
    write_level(path, read_level(path, CATALOGUE), CATALOGUE)
    assert [entry for entry in json.loads(path.read_bytes())["properties"] if len(entry["name"]) == 1] == own
