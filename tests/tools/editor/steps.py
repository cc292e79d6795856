"""Holds the steps and checks that the editor's tests share."""

from game.dungeon.files.reading import read_floors
from tests.levels import CATALOGUE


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
