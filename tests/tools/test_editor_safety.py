"""The editor keeps what was meant, where it was meant, and changes nothing else."""

import ctypes
import errno
import json
import ntpath
import os
import shutil
import stat
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from game.dungeon.files.reading import read_floors, read_level
from game.session import adventures
from tests.levels import CATALOGUE
from tests.tools.test_editor import TWO_ROOMS, Editing
from tools.editor import browsing, checker, screen, shipped
from tools.editor.document import EditorDocument
from tools.editor.drafts import DraftFile
from tools.editor.shipped import with_next
from tools.levels.checking import checked
from tools.levels.generating import generated
from tools.levels.writing import write_level


@pytest.fixture(autouse=True)
def no_bot(monkeypatch):
    monkeypatch.setattr(checker, "QUIET_SECONDS", float("inf"))


@pytest.fixture
def editor(game, tmp_path):
    return Editing(game, tmp_path / "level.tmx", TWO_ROOMS)


@pytest.fixture
def installation(tmp_path, monkeypatch):
    """It ships an adventure of three floors, and the test fails if anything in it changes."""
    folder = tmp_path / "installation"
    for name, below in ("top", "middle.tmx"), ("middle", "bottom.tmx"), ("bottom", ""):
        write_level(folder / f"{name}.tmx", with_next(TWO_ROOMS, below), CATALOGUE)
    monkeypatch.setattr(shipped, "shipped_folder", lambda: folder)
    before = contents(folder)
    yield folder
    assert contents(folder) == before


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def erase_the_goblin(editor):
    editor.game.press("E")
    editor.drag((6, 2))


def floors_with_a_goblin(path):
    return [any(spot.at == (6, 2) for spot in floor.blueprint.spots) for floor in read_floors(path, CATALOGUE)]


def save_as(game, path):
    game.press("Ctrl+Shift+S")
    game.type(str(path))
    game.press("Enter")


def said(game):
    return " ".join(game.words())


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


# A file or a draft that goes


def drafts():
    """Returns the levels that the next editor would offer."""
    found = list(DraftFile.abandoned(CATALOGUE, pytest.fail))
    for draft, _ in found:
        draft.close()
    return [unsaved.blueprint for _, unsaved in found]


def wait_for_the_draft(editor):
    editor.screen.bench.document.draft._worker.submit(int).result()


@pytest.mark.parametrize(
    ("harm", "told"), [(Path.unlink, "has gone"), (lambda path: path.write_text(""), "has changed")]
)
@pytest.mark.parametrize("keys", [[], ["Ctrl+N", "B"]], ids=["closing", "beginning another"])
def test_saved_work_whose_file_is_lost_is_asked_about(game, editor, harm, told, keys):
    erase_the_goblin(editor)
    game.press("Ctrl+S")
    harm(editor.path)
    game.press(*keys) if keys else game.send(pygame.QUIT)
    assert f"level.tmx {told}" in said(game)
    game.press("S")
    if told == "has changed":
        game.press("Y")
    assert floors_with_a_goblin(editor.path) == [False]


def test_a_level_that_was_only_read_is_asked_about_if_it_goes_but_not_if_it_changes(game, editor):
    editor.path.unlink()
    game.send(pygame.QUIT)
    assert "Save first?" in game.words()
    game.press("Esc")
    write_level(editor.path, generated(CATALOGUE, 1, 1), CATALOGUE)
    game.send(pygame.QUIT)
    assert (game.app.screens, drafts()) == ([], [])


def test_a_level_whose_file_is_lost_can_be_discarded(game, editor):
    editor.path.unlink()
    game.press("Ctrl+Q", "D")
    assert (game.app.screens, drafts(), editor.path.exists()) == ([], [], False)


@pytest.mark.parametrize("lost", ["level", "drafts folder", "draft", "draft's content"])
@pytest.mark.parametrize("stop", ["quit", "abandon"])
def test_an_editor_that_is_stopped_leaves_a_draft_whatever_has_gone(game, editor, home, lost, stop):
    erase_the_goblin(editor)
    wait_for_the_draft(editor)
    (draft,) = home.glob("drafts/*.json")
    if lost == "level":
        game.press("Ctrl+S")
        editor.path.unlink()
    elif lost == "drafts folder":
        if os.name == "nt":
            pytest.skip("Windows does not let a held lock be removed")
        shutil.rmtree(draft.parent)
    elif lost == "draft":
        draft.unlink()
    else:
        draft.write_text("")
    getattr(game.app, stop)()
    assert drafts() == [editor.level]


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let a held lock be removed")
def test_a_running_editor_puts_its_draft_back_and_locks_it_again(game, editor, home, monkeypatch):
    erase_the_goblin(editor)
    wait_for_the_draft(editor)
    shutil.rmtree(home / "drafts")
    monkeypatch.setattr(screen, "DISK_CHECK_SECONDS", 0)
    game.settle()
    wait_for_the_draft(editor)
    (draft,) = home.glob("drafts/*.json")
    written = draft.stat()
    game.settle()
    wait_for_the_draft(editor)
    assert (draft.stat().st_ino, draft.stat().st_mtime_ns) == (written.st_ino, written.st_mtime_ns)
    assert drafts() == []


def test_a_running_editor_notices_its_file_go_and_come_back(game, editor, home, tmp_path, monkeypatch):
    monkeypatch.setattr(screen, "DISK_CHECK_SECONDS", 0)
    moves = (editor.path, tmp_path / "aside"), (tmp_path / "aside", editor.path)
    for (source, target), is_lost in zip(moves, (True, False), strict=True):
        source.rename(target)
        game.settle()
        wait_for_the_draft(editor)
        assert editor.screen.bench.document.is_saved != is_lost
        assert any(home.glob("drafts/*.json")) == is_lost


# Shipped levels


@pytest.mark.parametrize("depth", range(3))
def test_saving_any_shipped_floor_copies_its_whole_adventure(game, installation, home, depth):
    editor = Editing(game, installation / f"{('top', 'middle', 'bottom')[depth]}.tmx")
    erase_the_goblin(editor)
    game.press("Ctrl+S", "Enter")
    (listing,) = (listing for listing in adventures.listings() if not listing.shipped)
    assert floors_with_a_goblin(listing.path) == [floor != depth for floor in range(3)]
    assert {floor.path.parent for floor in read_floors(listing.path, CATALOGUE)} == {home / "levels"}


@pytest.mark.parametrize("route", ["drop", "link", "draft"])
def test_a_shipped_level_is_a_copy_by_every_route(game, installation, tmp_path, home, route):
    path = installation / "bottom.tmx"
    if route == "draft":
        EditorDocument(TWO_ROOMS, CATALOGUE, path, saved=False).close(discarding=False)
    if route == "link":
        (tmp_path / "shortcut").symlink_to(installation)
        path = tmp_path / "shortcut/bottom.tmx"
    Editing(game, tmp_path / "new.tmx")
    if route == "draft":
        game.press("R")
    else:
        game.send(pygame.DROPFILE, file=str(path))
    game.press("Ctrl+S", "Enter")
    assert (home / "levels/bottom-copy.tmx").exists()


def test_save_as_refuses_the_installation(game, editor, installation):
    save_as(game, installation / "mine.tmx")
    assert "belongs to the game" in said(game)


def test_a_second_copy_leaves_the_first_alone_even_after_undo(game, installation, home):
    EditorDocument(
        read_level(installation / "top.tmx", CATALOGUE), CATALOGUE, installation / "top.tmx", saved=True
    ).save(home / "levels/first.tmx")
    first = contents(home / "levels")
    editor = Editing(game, installation / "top.tmx")
    erase_the_goblin(editor)
    game.press("Ctrl+S", "Enter", "Ctrl+Z", "Ctrl+S")
    assert contents(home / "levels").items() > first.items()
    floors = [floor.path.name for floor in read_floors(home / "levels/top-copy.tmx", CATALOGUE)]
    assert floors == ["top-copy.tmx", "middle-copy-2.tmx", "bottom-copy-2.tmx"]


def test_a_next_floor_in_the_installation_is_copied_before_it_is_edited(game, installation, tmp_path):
    editor = Editing(game, tmp_path / "mine.tmx", with_next(TWO_ROOMS, "installation/bottom.tmx"))
    game.click(game.labelled("Edit the next floor"))
    erase_the_goblin(editor)
    game.press("Ctrl+S")
    assert floors_with_a_goblin(tmp_path / "mine.tmx") == [True, False]


def test_a_copy_that_cannot_be_saved_leaves_no_floors_and_keeps_its_next(game, installation, home):
    editor = Editing(game, installation / "top.tmx")
    (home / "levels/taken.tmx").mkdir(parents=True)
    save_as(game, "taken")
    game.press("Y")
    assert "It is not saved" in game.words()
    assert [path.name for path in home.glob("levels/*.tmx")] == ["taken.tmx"]
    assert editor.level.heading.next == "middle.tmx"


# Other files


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


@pytest.fixture
def from_tiled(tmp_path):
    return shutil.copytree(Path(__file__).parents[1] / "fixtures/faults/tiled", tmp_path / "tiled")


@pytest.mark.parametrize("name", ["margin_note.tmx", "hidden_decor.tmx"])
def test_what_the_game_ignores_is_a_warning_as_it_is_for_check(game, from_tiled, name):
    editor = Editing(game, from_tiled / name)
    warnings = [problem.text for problem in editor.screen.checker.problems]
    assert len(warnings) == len(checked(editor.path, CATALOGUE)["warnings"])
    assert any("ignores" in text for text in warnings)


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


def test_a_full_disk_is_warned_of_after_each_edit_and_over_every_box(game, editor, monkeypatch):
    monkeypatch.setattr(os, "fsync", disk_full)
    erase_the_goblin(editor)
    editor.drag((7, 2))
    editor.screen.bench.document.draft._worker.submit(int).result()
    for key in "Ctrl+Z", "Z", "Esc", "F5":
        game.press(key)
        assert "No space left" in said(game)
    game.send(pygame.QUIT)
    assert "Save first?" in game.words()
    game.app.quit()
    assert "No space left" in game.app.parting_words


@pytest.mark.parametrize("keys", [["Ctrl+S"], ["Ctrl+Q", "D"]])
def test_the_warning_about_backups_goes_once_the_work_is_saved_or_discarded(game, editor, home, keys):
    home.mkdir(exist_ok=True)
    (home / "drafts").touch()
    erase_the_goblin(editor)
    editor.screen.bench.document.draft._worker.submit(int).result()
    assert game.app.warnings
    game.press(*keys)
    assert not game.app.warnings
    assert not game.app.parting_words


@pytest.mark.parametrize("loop", [["a"], ["a", "b"], ["a", "b", "c"]])
def test_a_loop_of_floors_is_a_problem_as_it_is_for_check(game, tmp_path, loop):
    for name, below in zip(loop, [*loop[1:], "a"], strict=True):
        write_level(tmp_path / f"{name}.tmx", with_next(TWO_ROOMS, f"{below}.tmx"), CATALOGUE)
    Editing(game, tmp_path / "a.tmx")
    assert not checked(tmp_path / "a.tmx", CATALOGUE)["ok"]
    assert "1 problem" in game.words()


def test_a_loop_is_a_problem_before_it_is_saved(game, editor, tmp_path):
    write_level(tmp_path / "lower.tmx", with_next(TWO_ROOMS, "level.tmx"), CATALOGUE)
    game.click(game.labelled("none"))
    game.click(game.labelled("lower.tmx"))
    assert "1 problem" in game.words()


def test_a_deep_floor_that_another_program_removed_is_noticed(game, installation, tmp_path):
    mine = shutil.copytree(installation, tmp_path / "mine")
    Editing(game, mine / "top.tmx")
    (mine / "bottom.tmx").unlink()
    game.send(pygame.WINDOWFOCUSGAINED)
    game.settle()
    assert "1 problem" in game.words()


# The browser, and Windows


def test_every_file_can_be_found_in_the_browser(game, editor, tmp_path):
    for name in "map.csv", "MAP.TSV", "map.odd":
        (tmp_path / name).touch()
    game.press("Ctrl+O")
    assert {"map.csv", "MAP.TSV", "level.tmx"} <= set(game.words())
    game.click(game.labelled("Show every file"))
    assert "map.odd" in game.words()


def test_the_browser_lists_the_drives_of_windows(game, editor, monkeypatch):
    kernel = SimpleNamespace(GetLogicalDrives=lambda: 0b1100)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(browsing, "sys", SimpleNamespace(platform="win32"))
    game.press("Ctrl+O")
    assert [words for words in game.words() if words.startswith("Drive")] == ["Drive C:", "Drive D:"]


def test_floors_on_different_drives_are_linked_and_saved(game, editor, tmp_path, monkeypatch):
    write_level(tmp_path / "lower.tmx", TWO_ROOMS, CATALOGUE)
    monkeypatch.setattr(os.path, "relpath", lambda *_: ntpath.relpath("C:\\lower.tmx", "D:\\"))
    game.click(game.labelled("none"))
    game.click(game.labelled("lower.tmx"))
    save_as(game, tmp_path / "stick/level.tmx")
    assert floors_with_a_goblin(tmp_path / "stick/level.tmx") == [True, True]


# Input


@pytest.mark.parametrize(("field", "downs"), [("title", 0), ("text", 1), ("note", 2)])
def test_ctrl_s_while_typing_saves_what_is_typed(game, editor, field, downs):
    game.press("Tab", *["Down"] * downs, "Enter")
    game.type("Mind the gap")
    game.press("Ctrl+S")
    assert getattr(read_level(editor.path, CATALOGUE).heading, field) == "Mind the gap"


def test_ctrl_s_saves_a_number_only_when_it_will_do(game, editor):
    editor.drag((7, 2))
    game.click(game.labelled("0 gp"))
    game.type("lots")
    game.press("Ctrl+S", "Ctrl+A")
    game.type("75")
    game.press("Ctrl+S")
    assert read_level(editor.path, CATALOGUE).gold == 75


@pytest.mark.parametrize("keys", [["/"], ["Z"], ["Z", "Z"], ["Ctrl+O", "Enter"]])
def test_ctrl_s_saves_from_a_search_a_size_or_a_path(game, editor, keys):
    erase_the_goblin(editor)
    game.press(*keys, "Ctrl+S")
    assert floors_with_a_goblin(editor.path) == [False]


@pytest.mark.parametrize("keys", [["Ctrl+Z"], ["Ctrl+Y"], ["Ctrl+Shift+Z"], ["Ctrl+S"], ["Ctrl+O", "Esc"]])
def test_a_command_in_mid_drag_drops_only_the_drag(game, editor, keys):
    erase_the_goblin(editor)
    editor.drag((7, 2))
    game.press("Ctrl+Z", "R")
    before = editor.level
    game.send(pygame.MOUSEBUTTONDOWN, pos=editor.pixel((12, 2)), button=1)
    game.hover(editor.pixel((15, 5)))
    game.press(*keys)
    game.send(pygame.MOUSEBUTTONUP, pos=editor.pixel((15, 5)), button=1)
    assert editor.level == before


@pytest.mark.parametrize("part", [0.125, 0.5])
def test_a_touchpad_pans_as_far_slowly_as_quickly(game, editor, part):
    """Of the events that make up a notch, pygame passes on only the last."""
    viewport = editor.screen.pane.viewport
    game.hover(viewport.area.center)
    before = viewport.centre.copy()
    game.send(pygame.MOUSEWHEEL, x=1, y=-1, precise_x=part, precise_y=-part)
    assert (viewport.centre - before) * viewport.scale == (48, 48)


def test_the_bot_takes_one_core_and_stops_with_the_editor(game, editor, monkeypatch):
    batch = Mock(**{"return_value.results": []})
    monkeypatch.setattr(checker, "Batch", batch)
    monkeypatch.setattr(checker, "QUIET_SECONDS", 0)
    game.settle()
    game.app.quit()
    assert batch.call_args.kwargs["workers"] == 1
    batch.return_value.stop.assert_called_once()
