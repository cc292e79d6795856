"""The editor finds the problems that `check` does, and its bot stops when it does."""

import shutil
from unittest.mock import Mock

import pygame
import pytest

from tests.levels import CATALOGUE
from tests.tools.editor.editing import TWO_ROOMS, Editing
from tools.editor import checker
from tools.editor.shipped import with_next
from tools.levels.checking import checked
from tools.levels.writing import write_level


@pytest.mark.parametrize("name", ["margin_note.tmx", "hidden_decor.tmx"])
def test_what_the_game_ignores_is_a_warning_as_it_is_for_check(game, from_tiled, name):
    editor = Editing(game, from_tiled / name)
    warnings = [problem.text for problem in editor.screen.checker.problems]
    assert len(warnings) == len(checked(editor.path, CATALOGUE)["warnings"])
    assert any("ignores" in text for text in warnings)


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


def test_the_bot_takes_one_core_and_stops_with_the_editor(game, editor, monkeypatch):
    batch = Mock(**{"return_value.results": []})
    monkeypatch.setattr(checker, "Batch", batch)
    monkeypatch.setattr(checker, "QUIET_SECONDS", 0)
    game.settle()
    game.app.quit()
    assert batch.call_args.kwargs["workers"] == 1
    batch.return_value.stop.assert_called_once()
