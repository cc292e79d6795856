"""Asks what size a level is to be."""

import re
from collections.abc import Callable
from functools import partial

from game.model.blueprint import LARGEST_SIDE, Blueprint
from game.model.geometry import EAST, NORTH, SOUTH, WEST
from game.model.terrain import open_ground
from game.model.words import counted
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from tools.editor import edits
from tools.editor.edits import Box
from tools.editor.overlays import FieldBox, OverEditor
from tools.editor.workbench import Workbench

TILES_ADDED = 8
LONGEST_SIZE_TEXT = 12
_SIDES = ("north", NORTH, "N"), ("south", SOUTH, "S"), ("west", WEST, "W"), ("east", EAST, "E")
"""Each side has a name, a direction and a key."""


class ResizeScreen(OverEditor, Dialog):
    """Stays open while the level is resized, and calls `refit` after each change."""

    def __init__(self, app: App, bench: Workbench, refit: Callable[[], object]) -> None:
        super().__init__(app, "Resize")
        self._bench = bench
        self._refit = refit
        self._news = ""

    def choices(self) -> list[Choice]:
        whole = edits.whole_box(self._bench.blueprint)
        self.text = [f"The level is {whole.width} by {whole.height} tiles. {self._news}"]
        choices = [Choice("Done", key=Action.CANCEL)]
        for side, way, key in _SIDES:
            larger = whole.union(whole.move(way.x * TILES_ADDED, way.y * TILES_ADDED))
            choices.append(Choice(f"Add {TILES_ADDED} to the {side}", partial(self._crop, larger), key, closes=False))
        choices.append(Choice("Trim the empty rock", self._trim, "T", closes=False))
        choices.append(Choice("Type a size", self._ask_size, "Z", closes=False))
        return choices

    def _trim(self) -> None:
        self._crop(edits.used_box(self._bench.blueprint))

    def _ask_size(self) -> None:
        def keep(typed: str) -> None:
            self._crop(Box((0, 0), _numbers_in(typed)))

        width, height = self._bench.blueprint.size
        size = f"{width} x {height}"
        note = "The north-west corner stays put."
        self.app.push(FieldBox(self.app, "Width by height", LONGEST_SIZE_TEXT, _objection_to, keep, size, note=note))

    def _crop(self, box: Box) -> None:
        bench = self._bench
        old = bench.blueprint
        if not bench.edit("resize", partial(edits.cropped, old, box)):
            self._news = f"It can be {LARGEST_SIDE} at most."
            return
        self._news = _what_was_cut_off(old, bench.blueprint)
        bench.select(None)
        self._refit()


def _numbers_in(typed: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", typed)]


def _objection_to(typed: str) -> str | None:
    sides = _numbers_in(typed)
    if len(sides) == 2 and all(0 < side <= LARGEST_SIDE for side in sides):
        return None
    return f"Two numbers, each up to {LARGEST_SIDE}."


def _what_was_cut_off(old: Blueprint, new: Blueprint) -> str:
    tiles = open_ground(old.terrain).sum() - open_ground(new.terrain).sum()
    things = len(old.spots) - len(new.spots)
    if not (tiles or things):
        return ""
    return f"That cut off {counted(tiles, 'floor tile')} and {counted(things, 'thing')}; Undo brings them back."
