"""Shows the bar across the top of the editor, and carries out its commands."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from pygame import FRect

from game.model.terrain import Tile
from game.model.words import counted
from game.ui.hud.strips import Order, draw_bar
from game.ui.kit.actions import Action
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.tooltips import TipLine, heading
from game.ui.options.help import HelpScreen
from tools.editor.document import HistoryStep
from tools.editor.edits import InvalidEdit
from tools.editor.files import FileCommands
from tools.editor.keys import HELP_FOOTNOTE, HELP_SECTIONS, EditorKey
from tools.editor.pane import MapPane
from tools.editor.playtest import TESTED_RULES, TestedRules, play_test
from tools.editor.resizing import ResizeScreen
from tools.editor.workbench import Workbench
from tools.levels.stocking import stocked

STOCK_TIP = TipLine("Puts monsters, loot, traps and furniture in the empty rooms, by the floor’s tier.")
TORCHLIGHT_TIP = TipLine("Shows what a hero at the cursor would see.")
PLAY_TEST_TIP = TipLine("By its key, from the cursor. By this button, from the selected tile or else the entrance.")


class Toolbar:
    """Has the commands that work on the whole of one level."""

    def __init__(self, editor: Screen, bench: Workbench, pane: MapPane, files: FileCommands) -> None:
        self._editor = editor
        self._app = editor.app
        self._bench = bench
        self._pane = pane
        self._files = files

    def draw(self, paint: Painter, bar: FRect) -> None:
        bench = self._bench
        document = bench.document
        is_lit = self._pane.torchlight.is_on
        buttons = [
            Order(EditorKey.NEW, "New", self._files.new),
            Order(EditorKey.OPEN, "Open", self._files.open),
            Order(Action.SAVE, "Save", self.save, urgent=not document.is_saved),
            Order("", "Save as", self.save_as),
            _history_button(Action.UNDO, "Undo", bench.undo, document.undoable),
            _history_button(Action.REDO, "Redo", bench.redo, document.redoable),
            Order(EditorKey.STOCK, "Stock", self._stock, [STOCK_TIP]),
            Order(EditorKey.RESIZE, "Resize", self._resize),
            Order(EditorKey.TORCHLIGHT, "Torchlight", self._pane.toggle_torchlight, [TORCHLIGHT_TIP], urgent=is_lit),
            *map(self._play_test_button, TESTED_RULES),
            Order(EditorKey.HELP, "Help", self._show_help),
        ]
        draw_bar(paint, self._editor.controls, bar, buttons)

    def _play_test_button(self, rules: TestedRules) -> Order:
        tip = [heading(f"Play-test: {rules.title}"), PLAY_TEST_TIP]
        return Order(rules.key, f"Play {rules.short_title}", partial(self._play_test, rules.name), tip)

    def save(self) -> None:
        self._bench.drop_stroke()
        self._files.saver.save()

    def save_as(self) -> None:
        self._bench.drop_stroke()
        self._files.saver.save_as()

    def _stock(self) -> None:
        bench = self._bench
        old = bench.blueprint
        bench.edit("stocking", partial(stocked, old, bench.catalogue, Random()))
        added = len(bench.blueprint.spots) - len(old.spots)
        if added:
            things = counted(added, "thing")
            bench.tell(f"Added {things} of tier {old.heading.tier}. Undo and stock again for another roll.")
        else:
            bench.tell("No room is empty.")

    def _resize(self) -> None:
        self._app.push(ResizeScreen(self._app, self._bench, self._pane.fit))

    def _play_test(self, rules_name: str) -> None:
        """Plays from the cursor while that is on the floor. A click on the button has taken it off the map."""
        bench = self._bench
        at = bench.cursor if self._pane.has_cursor else bench.selected_tile
        if at and bench.blueprint.terrain[at] == Tile.WALL:
            at = None
        bench.path = []
        try:
            play_test(self._editor, bench.document, rules_name, at)
        except InvalidEdit as refusal:
            bench.tell(str(refusal))

    def _show_help(self) -> None:
        self._app.push(HelpScreen(self._app, HELP_SECTIONS, HELP_FOOTNOTE))


def _history_button(action: Action, label: str, press: Callable[[], object], history: Sequence[HistoryStep]) -> Order:
    tip = [TipLine(f"{label}: {history[-1].label}")] if history else []
    return Order(action, label, press, tip, available=bool(history))
