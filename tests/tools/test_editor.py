import errno
import os
from pathlib import Path
from random import Random

import pygame
import pytest

from game.dungeon.files.reading import read_level
from game.model.blueprint import Blueprint
from game.model.geometry import Point
from game.model.level import DoorSpot, LootSpot, MonsterSpot
from game.model.terrain import Tile, open_ground
from tests.levels import CATALOGUE
from tests.tools.editor.editing import TWO_ROOMS, Editing
from tests.ui.driver import Driver
from tools.editor import checker
from tools.editor.screen import start_editor
from tools.editor.shelves import filled_shelves
from tools.editor.toolbox import TOOLS
from tools.levels.generating import generated
from tools.levels.writing import as_tmx, write_level


@pytest.fixture
def editing(game, tmp_path, monkeypatch):
    monkeypatch.setattr(checker, "QUIET_SECONDS", float("inf"))
    return lambda blueprint=TWO_ROOMS: Editing(game, tmp_path / "level.tmx", blueprint)


def test_from_nothing_to_a_saved_playable_level_by_mouse(game, editing):
    editor = editing(None)
    editor.drag((2, 2), (6, 5))
    editor.drag((16, 12), (12, 9))
    game.press("C")
    editor.drag((6, 3), (14, 9))
    assert (len(editor.level.rooms), open_ground(editor.level.terrain).sum()) == (2, 20 + 20 + 13)
    for problem, at in ("There is no entrance.", (3, 3)), ("There is no exit.", (15, 11)):
        game.click(game.labelled(problem))
        editor.drag(at)
    game.press("K", "Ctrl+S")
    assert "Playable" in game.words()
    assert read_level(editor.path, CATALOGUE) == editor.level
    assert editor.level.gold > 0


def test_a_room_is_drawn_and_a_door_locked_by_keyboard_alone(game, editing):
    editor = editing(None)
    game.press("Space", "Right", "Right", "Down", "Space", "2", "/")
    game.type("door")
    game.press("Enter", "Right", "Enter", "Tab", "Down", "Right", "Down", "Right")
    assert open_ground(editor.level.terrain).sum() == 7
    assert editor.level.spots == (DoorSpot(editor.screen.bench.cursor, fastening="locked", key="iron_key"),)


def test_an_area_moves_with_its_room_and_things_and_is_copied_with_them(game, editing):
    editor = editing()
    editor.drag((5, 1), (8, 3))
    editor.drag((6, 2), (11, 2))
    assert (editor.at(11, 2), editor.level.terrain[6, 2], len(editor.level.rooms)) == (
        [MonsterSpot(Point(11, 2), "goblin", True)],
        Tile.WALL,
        2,
    )
    game.press("Ctrl+C", "Ctrl+V")
    editor.drag((17, 5))
    assert (editor.at(16, 5), len(editor.level.rooms)) == ([MonsterSpot(Point(16, 5), "goblin", True)], 3)


def test_erase_takes_things_before_ground_and_pick_keeps_every_setting(game, editing):
    editor = editing()
    game.press("P")
    editor.drag((7, 2))
    editor.drag((2, 1))
    assert editor.at(2, 1) == [LootSpot(Point(2, 1), ("rope",), chest="chest")]
    game.press("E")
    editor.drag((2, 1))
    assert (editor.at(2, 1), editor.level.terrain[2, 1]) == ([], Tile.FLOOR)
    editor.drag((2, 1))
    assert editor.level.terrain[2, 1] == Tile.WALL


def test_fill_stops_at_other_ground(game, editing):
    editor = editing()
    editor.place("carpet", (19, 7))
    game.press("F")
    editor.drag((2, 2))
    assert (editor.level.terrain == Tile.CARPET).sum() == 1 + 9


def test_edit_play_test_and_undo_everything_gives_the_same_file_and_no_save(game, editing, home):
    editor, rng = editing(generated(CATALOGUE, 1, 1)), Random(1)
    before, bench = editor.path.read_bytes(), editor.screen.bench
    options = [option for shelf in filled_shelves(game.app.library.default, "crypt").values() for option in shelf]
    while len(bench.document.undoable) <= 20:
        bench.choose(rng.choice(options[:200]).value)
        bench.take(rng.choice(list(TOOLS)))
        start = Point(*map(rng.randrange, editor.level.size))
        bench.point_at(start)
        bench.press()
        bench.point_at(start.plus(Point(rng.randint(-6, 6), rng.randint(-6, 6))))
        bench.release()
    edited = editor.level
    for key, title in ("F5", "Scrolls & Pouches"), ("F6", "d18 house rules"):
        game.press(key)
        assert game.screen.controller.view.rules.title == title
        game.press("W")
        if game.showing == "Picker":  # Wanderers have come, and want an answer.
            game.press("Esc")
        game.press("Esc", "T")
    assert (game.screen, editor.level, (home / "saves").exists()) == (editor.screen, edited, False)
    assert len(bench.document.undoable) > 20
    while bench.document.undoable:
        bench.undo()
    assert (as_tmx(editor.level, CATALOGUE), bench.document.is_saved) == (before, True)
    while bench.document.redoable:
        bench.redo()
    assert editor.level == edited


def test_a_play_test_begins_at_the_cursor(game, editing):
    editor = editing()
    game.hover(editor.pixel((8, 1)))
    game.press("F6")
    view = game.screen.controller.view
    assert view.leader.who.at.minus(view.monsters[0].who.at) == (2, -1)


def test_closing_the_window_asks_before_dropping_work(game, editing, home):
    editor = editing()
    editor.place("wolf", (2, 1))
    game.send(pygame.QUIT)
    game.press("Esc")
    assert game.screen is editor.screen
    game.send(pygame.QUIT)
    game.press("S")
    assert (game.app.screens, list((home / "drafts").iterdir())) == ([], [])
    assert read_level(editor.path, CATALOGUE) == editor.level != TWO_ROOMS


def test_unsaved_work_is_offered_after_a_crash_but_not_while_its_editor_runs(game, editing):
    editor = editing()
    editor.place("wolf", (2, 1))
    editor.screen.bench.document.draft._worker.submit(int).result()
    second = Driver()
    assert Editing(second, editor.path).level == TWO_ROOMS
    assert second.showing == "EditorScreen"
    second.app.quit()
    game.app.quit()
    after = Editing(game, editor.path)
    game.press("R")
    assert (after.level, after.screen.bench.document.path) == (editor.level, editor.path)


@pytest.mark.parametrize(
    "damage",
    [("}", ""), ('"rope"', '"grue"'), ('"room_tiles":"', '"room_tiles":"AAAA'), ("[9,2]", "[9,-2]")],
    ids=["broken", "unknown item", "wrong size", "off the map"],
)
def test_a_damaged_draft_is_named_and_left_alone(game, home, damage):
    text = (Path(__file__).parents[1] / "fixtures/format-1/draft.json").read_text(encoding="utf-8").replace(*damage, 1)
    (home / "drafts").mkdir(parents=True)
    (draft := home / "drafts/work.json").write_text(text, encoding="utf-8")
    start_editor(game.app, None, None)
    game.press("Esc")
    assert "work.json will not open" in " ".join(game.words())
    assert draft.read_text(encoding="utf-8") == text


def test_a_save_that_fails_leaves_the_file_whole_and_says_so(game, editing, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    editor = editing()
    editor.place("wolf", (2, 1))
    monkeypatch.setattr(os, "fsync", disk_full)
    game.press("Ctrl+S")
    assert "No space left" in " ".join(game.words())
    assert (read_level(editor.path, CATALOGUE), editor.screen.bench.document.is_saved) == (TWO_ROOMS, False)


def test_a_file_changed_by_someone_else_is_not_overwritten_unasked(game, editing):
    editor = editing()
    editor.place("wolf", (2, 1))
    write_level(editor.path, theirs := Blueprint.blank(3, 3), CATALOGUE)
    game.press("Ctrl+S", "Enter")
    assert read_level(editor.path, CATALOGUE).size == theirs.size


def test_a_dropped_map_is_imported(game, editing, tmp_path):
    editor = editing()
    (source := tmp_path / "map (tsv).txt").write_text("F\tF\tF\t\tF\tF\nF\tF\tF\tDL\tF\tF\nF\tF\tF\t\tF\tF\n")
    game.send(pygame.DROPFILE, file=str(source))
    game.press("2")
    assert (open_ground(editor.level.terrain).sum(), editor.level.heading.tier) == (16, 2)


def test_a_problem_jumps_to_its_place(game, editing):
    editor = editing()
    editor.place("pillar", (4, 2))
    game.press("N")
    assert editor.screen.bench.selected_tile == (8, 2)


@pytest.mark.parametrize(("turn", "zooms"), [((0.0, 1.0), True), ((0.4, -1.2), False)])
def test_a_wheel_zooms_and_a_touchpad_pans(game, editing, turn, zooms):
    editor = editing()
    viewport = editor.screen.pane.viewport
    game.hover(viewport.area.center)
    scale, centre = viewport.scale, viewport.centre.copy()
    game.send(pygame.MOUSEWHEEL, precise_x=turn[0], precise_y=turn[1], x=int(turn[0]), y=int(turn[1]))
    assert (viewport.scale != scale, viewport.centre != centre) == (zooms, not zooms)


def test_a_note_of_several_lines_is_written_and_mended(game, editing):
    editor = editing()
    editor.drag((2, 2))
    game.press("Tab", "Down", "Down", "Enter")
    game.type("one")
    game.press("Enter")
    game.type("tw")
    game.press("Left", "Del", "Up", "End")
    game.type("!")
    game.press("Ctrl+Enter")
    assert editor.level.rooms[0].note == "one!\nt"


def test_a_note_being_typed_as_the_window_closes_is_saved_with_the_rest(game, editing):
    editor = editing()
    game.press("Tab", "Down", "Down", "Enter")
    game.type("half a thought")
    game.send(pygame.QUIT)
    game.press("S")
    assert read_level(editor.path, CATALOGUE).heading.note == "half a thought"


def test_a_dragged_chest_takes_its_trap_and_like_things_do_not_merge(game, editing):
    editor = editing()
    editor.place("needle", (7, 2))
    editor.place("iron key", (1, 1))
    editor.drag((2, 1))
    game.press("S")
    editor.drag((7, 2), (7, 3))
    editor.drag((1, 1), (2, 1))
    assert (editor.at(7, 2), len(editor.at(7, 3)), len(editor.at(2, 1))) == ([], 2, 2)


def test_a_file_that_tiled_changed_is_copied_before_it_is_saved_over(game, editing, tmp_path):
    theirs = as_tmx(TWO_ROOMS, CATALOGUE).replace(b"</map>", b'<objectgroup id="9" name="sketches"/></map>')
    (tmp_path / "level.tmx").write_bytes(theirs)
    editing(None).place("wolf", (2, 1))
    game.press("Ctrl+S", "Ctrl+S")
    assert [path.read_bytes() for path in tmp_path.glob("*.orig*")] == [theirs]


def test_a_new_floor_is_begun_below_this_one(game, editing, tmp_path):
    editor = editing()
    game.click(game.labelled("none"))
    game.press("Enter", "Ctrl+S")
    assert read_level(tmp_path / "level.tmx", CATALOGUE).heading.next == "level-2.tmx"
    assert read_level(tmp_path / "level-2.tmx", CATALOGUE) == editor.level


def test_resizing_in_the_middle_of_a_stroke_gives_the_stroke_up(game, editing):
    editor = editing()
    editor.place("goblin", (2, 1))
    game.hover(editor.pixel((18, 7)))
    game.press("Space", "Z", "T", "Esc")
    assert (editor.level.size, editor.screen.bench.path) == ((10, 5), [])


def test_typing_is_undone_a_word_at_a_time_and_redone(game, editing):
    editor = editing()
    editor.drag((2, 2))
    game.press("Tab", "Down", "Down", "Enter")
    for letter in "one two three":
        game.type(letter)
    game.press("Ctrl+A")
    game.type("x")
    game.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Enter")
    assert editor.level.rooms[0].note == "one two"
