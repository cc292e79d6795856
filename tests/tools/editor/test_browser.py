"""Every file and drive can be reached from the editor."""

import ctypes
import ntpath
import os
from types import SimpleNamespace

from tests.levels import CATALOGUE
from tests.tools.editor.editing import TWO_ROOMS
from tests.tools.editor.steps import floors_with_a_goblin, save_as
from tools.editor import browsing
from tools.levels.writing import write_level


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
