"""Shows the panel of tools, and the palette of everything that can be painted or placed."""

import math
from functools import partial
from itertools import chain
from typing import NamedTuple

from pygame import FRect

from game.model.words import capital
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.chooser import Option
from game.ui.kit.controls import Controls, Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.tooltips import TipLine, heading
from tools.editor.keys import EditorKey
from tools.editor.overlays import EditorChooser
from tools.editor.shelves import Shelf, Shelves, filled_shelves
from tools.editor.strokes import Stamp, Tool
from tools.editor.workbench import Workbench


class ToolButton(NamedTuple):
    """Holds a tool's key, and the advice on how to use it."""

    key: EditorKey
    advice: str


TOOLS: dict[Tool, ToolButton] = {
    "room": ToolButton(EditorKey.ROOM_TOOL, "Drag out a room. Begin inside one to make it larger."),
    "corridor": ToolButton(EditorKey.CORRIDOR_TOOL, "Drag from one place to another to dig a corridor."),
    "brush": ToolButton(EditorKey.BRUSH_TOOL, "Click or drag to put down what is chosen in the palette."),
    "fill": ToolButton(EditorKey.FILL_TOOL, "Click to change all the joined ground of one kind."),
    "erase": ToolButton(
        EditorKey.ERASE_TOOL, "Begin on a thing to erase things, or on bare ground to fill it with rock."
    ),
    "pick": ToolButton(EditorKey.PICK_TOOL, "Click to take up what is there, with all its settings."),
    "select": ToolButton(
        EditorKey.SELECT_TOOL, "Click to inspect. Drag a thing to move it. Drag out an area, then drag that to move it."
    ),
    "pan": ToolButton(EditorKey.PAN_TOOL, "Drag to move the view. The right button does so with any tool."),
}
CELL = 44
CELLS_ACROSS = 5
GAP = 4

# These are measured from the top of the panel.
SEARCH_TOP = 146
SHELF_BUTTONS_TOP = 182
CELLS_TOP = 304

SCROLL_BUTTON_HEIGHT = 26


def _in_two_columns(panel: FRect, top: float, index: int, *, pitch: float, height: float) -> FRect:
    """Returns the place of one of a run of buttons, which go in pairs across the panel."""
    row, column = divmod(index, 2)
    half = panel.width / 2
    return FRect(panel.left + column * half, top + row * pitch, half - GAP, height)


class Toolbox:
    """Shows one shelf of the palette at a time. It keeps its place when another level is opened."""

    def __init__(self, app: App, controls: Controls) -> None:
        self._app = app
        self._controls = controls
        self._shelves_by_theme: dict[str, Shelves] = {}
        self._shelf = Shelf.GROUND
        self._first_row = 0
        self._rows_on_show = 1

    def _shelves(self, bench: Workbench) -> Shelves:
        theme = bench.blueprint.heading.theme
        if theme not in self._shelves_by_theme:
            self._shelves_by_theme[theme] = filled_shelves(self._app.library.default, theme)
        return self._shelves_by_theme[theme]

    def _stamps_on(self, bench: Workbench, shelf: Shelf) -> list[Stamp]:
        return [option.value for option in self._shelves(bench)[shelf]]

    def _open(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._first_row = 0

    def take(self, bench: Workbench, stamp: Stamp) -> None:
        """Puts a stamp on the brush, and brings its place in the palette into view."""
        bench.choose(stamp)
        row = 0
        for shelf in Shelf:
            stamps = self._stamps_on(bench, shelf)
            if stamp in stamps:
                self._shelf = shelf
                row = stamps.index(stamp) // CELLS_ACROSS
                break
        earliest_first_row = row - self._rows_on_show + 1
        self._first_row = max(earliest_first_row, min(self._first_row, row))

    def take_next(self, bench: Workbench, by: int) -> None:
        """Takes a neighbour of the brush's stamp on the open shelf, or else that shelf's first."""
        stamps = self._stamps_on(bench, self._shelf)
        index = stamps.index(bench.stamp) + by if bench.stamp in stamps else 0
        self.take(bench, stamps[index % len(stamps)])

    def _search(self, bench: Workbench) -> None:
        options = list(chain.from_iterable(self._shelves(bench).values()))
        self._app.push(EditorChooser(self._app, "Find something to place", options, partial(self.take, bench)))

    def scroll(self, rows: int) -> None:
        self._first_row += rows

    def draw(self, paint: Painter, panel: FRect, bench: Workbench) -> None:
        self._draw_tools(paint, panel, bench)
        place = FRect(panel.left, panel.top + SEARCH_TOP, panel.width - GAP, 30)
        search = partial(self._search, bench)
        self._controls.button(paint, place, "Search the palette", search, EditorKey.SEARCH_PALETTE, focusable=False)
        self._draw_shelf_buttons(paint, panel)
        self._draw_shelf(paint, panel, bench)

    def _draw_tools(self, paint: Painter, panel: FRect, bench: Workbench) -> None:
        for index, (tool, button) in enumerate(TOOLS.items()):
            self._controls.button(
                paint,
                _in_two_columns(panel, panel.top, index, pitch=34, height=30),
                capital(tool),
                partial(bench.take, tool),
                button.key,
                tip=[TipLine(button.advice)],
                chosen=bench.tool == tool,
                focusable=False,
            )

    def _draw_shelf_buttons(self, paint: Painter, panel: FRect) -> None:
        for index, shelf in enumerate(Shelf):
            self._controls.button(
                paint,
                _in_two_columns(panel, panel.top + SHELF_BUTTONS_TOP, index, pitch=29, height=26),
                shelf.value,
                partial(self._open, shelf),
                str(index + 1),
                chosen=shelf is self._shelf,
                focusable=False,
                size=14,
            )

    def _draw_shelf(self, paint: Painter, panel: FRect, bench: Workbench) -> None:
        options = self._shelves(bench)[self._shelf]
        top = panel.top + CELLS_TOP
        bottom = panel.bottom - SCROLL_BUTTON_HEIGHT - GAP
        self._rows_on_show = int((bottom - top) // CELL)
        last_first_row = math.ceil(len(options) / CELLS_ACROSS) - self._rows_on_show
        self._first_row = max(0, min(self._first_row, last_first_row))
        first = self._first_row * CELLS_ACROSS
        on_show = options[first : first + self._rows_on_show * CELLS_ACROSS]
        for index, option in enumerate(on_show):
            row, column = divmod(index, CELLS_ACROSS)
            cell = FRect(panel.left + column * CELL, top + row * CELL, CELL - GAP, CELL - GAP)
            self._draw_cell(paint, cell, option, bench)
        if last_first_row > 0:
            self._draw_scroll_buttons(paint, panel, last_first_row)

    def _draw_cell(self, paint: Painter, cell: FRect, option: Option[Stamp], bench: Workbench) -> None:
        tip = [heading(option.name)]
        if option.text:
            tip.append(TipLine(option.text))
        self._controls.add(Hotspot(cell, partial(bench.choose, option.value), tip=tip, focusable=False))
        fill = palette.HOVER if self._controls.is_over(cell) else palette.RAISED
        edge = palette.GOLD if option.value == bench.stamp else None
        paint.box(cell, fill, edge, 5)
        paint.icon(option.icon, cell.center, 32)

    def _draw_scroll_buttons(self, paint: Painter, panel: FRect, last_first_row: int) -> None:
        earlier = partial(self.scroll, -self._rows_on_show) if self._first_row > 0 else None
        more = partial(self.scroll, self._rows_on_show) if self._first_row < last_first_row else None
        top = panel.bottom - SCROLL_BUTTON_HEIGHT
        for index, (label, press) in enumerate((("Earlier", earlier), ("More", more))):
            place = _in_two_columns(panel, top, index, pitch=0, height=SCROLL_BUTTON_HEIGHT)
            self._controls.button(paint, place, label, press, focusable=False, size=13)
