"""Keys and the pointer do what is meant, even in the middle of typing or dragging."""

import pygame
import pytest

from game.dungeon.files.reading import read_level
from tests.levels import CATALOGUE
from tests.tools.editor.steps import erase_the_goblin, floors_with_a_goblin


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
