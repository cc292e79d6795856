"""Work is kept when its file or its draft goes, and a draft that cannot be written is warned of."""

import errno
import os
import shutil
from pathlib import Path

import pygame
import pytest

from tests.levels import CATALOGUE
from tests.tools.editor.steps import erase_the_goblin, floors_with_a_goblin, said
from tools.editor import screen
from tools.editor.drafts import DraftFile
from tools.levels.generating import generated
from tools.levels.writing import write_level


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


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
