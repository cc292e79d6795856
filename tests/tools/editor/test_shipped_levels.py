"""A shipped level is edited only as a copy."""

import pygame
import pytest

from game.dungeon.files.reading import read_floors, read_level
from game.session import adventures
from tests.levels import CATALOGUE
from tests.tools.editor.editing import TWO_ROOMS, Editing
from tests.tools.editor.steps import contents, erase_the_goblin, floors_with_a_goblin, said, save_as
from tools.editor.document import EditorDocument
from tools.editor.shipped import with_next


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
