"""Opens the editor, with its bot kept quiet, on files that a test may change."""

import shutil
from pathlib import Path

import pytest

from tests.levels import CATALOGUE
from tests.tools.editor.editing import TWO_ROOMS, Editing
from tests.tools.editor.steps import contents
from tools.editor import checker, shipped
from tools.editor.shipped import with_next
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


@pytest.fixture
def from_tiled(tmp_path):
    return shutil.copytree(Path(__file__).parents[2] / "fixtures/faults/tiled", tmp_path / "tiled")
