"""Picks one of many things, by its picture or by typing part of its name."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from game.ui.kit import keymaps, palette
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import XY, Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_lines, draw_window

T = TypeVar("T")
COLUMNS = 4
ROWS = 10
PER_PAGE = COLUMNS * ROWS
CELL_WIDTH = 280
CELL_HEIGHT = 42
LONGEST_SEARCH = 40

_STEPS = {
    Action.WEST: -1,
    Action.EAST: 1,
    Action.NORTH: -COLUMNS,
    Action.SOUTH: COLUMNS,
    Action.PAGE_UP: -PER_PAGE,
    Action.PAGE_DOWN: PER_PAGE,
}


@dataclass(frozen=True)
class Option(Generic[T]):
    """Describes one thing that can be chosen."""

    value: T
    icon: str | tuple[str, ...]
    name: str
    tab: str = ""
    text: str = ""


def matching(options: Iterable[Option[T]], typed: str) -> list[Option[T]]:
    """Returns the options that have every typed word: first those with them in their name, the shortest ahead."""
    words = typed.casefold().split()

    def has_every_word(text: str) -> bool:
        return all(word in text.casefold() for word in words)

    found = [option for option in options if has_every_word(f"{option.name} {option.tab} {option.text}")]
    if words:
        found.sort(key=lambda option: (not has_every_word(option.name), len(option.name)))
    return found


class Chooser(Screen, Generic[T]):
    """Shows options in a grid, under a search field and tabs. The tab None holds them all."""

    overlay = True
    has_focus = False
    keymap = keymaps.TYPING

    def __init__(self, app: App, title: str, options: Sequence[Option[T]], take: Callable[[T], object]) -> None:
        super().__init__(app)
        self._title = title
        self._options = options
        self._take = take
        self._typed = ""
        tabs = list(dict.fromkeys(option.tab for option in options))
        self._tabs: list[str | None] = [None, *tabs] if len(tabs) > 1 else [None]
        self._cells: dict[int, FRect] = {}
        """Holds the place of each option that is on show, by its index."""
        self._show(None)

    def _show(self, tab: str | None) -> None:
        self._tab = tab
        self._index = 0
        self._top_row = 0
        in_tab = [option for option in self._options if tab in (None, option.tab)]
        self._shown = matching(in_tab, self._typed)

    def _choose(self, option: Option[T]) -> None:
        self.app.pop()
        self._take(option.value)

    # Input

    def on_text(self, text: str) -> None:
        printable = "".join(filter(str.isprintable, text))
        self._typed = (self._typed + printable).lstrip()[:LONGEST_SEARCH]
        self._show(None)

    def on_action(self, press: Press) -> None:
        if press.action in _STEPS:
            self._move_by(_STEPS[press.action])
        elif press.action is Action.DELETE_BACK:
            self._typed = self._typed[:-1]
            self._show(self._tab)
        elif press.action is Action.NEXT:
            following = (self._tabs.index(self._tab) + 1) % len(self._tabs)
            self._show(self._tabs[following])
        elif press.action is Action.CONFIRM and self._shown and not press.repeat:
            self._choose(self._shown[self._index])
        else:
            super().on_action(press)

    def _move_by(self, cells: int) -> None:
        """Moves the mark, and scrolls just enough to keep it on show."""
        self._index = max(0, min(len(self._shown) - 1, self._index + cells))
        row = self._index // COLUMNS
        self._top_row = max(row - ROWS + 1, min(self._top_row, row))

    def on_pointer(self, at: XY | None) -> None:
        super().on_pointer(at)
        for index, cell in self._cells.items():
            if self.controls.is_over(cell) and index < len(self._shown):
                self._index = index

    def on_wheel(self, notches: int) -> None:
        last_row = (len(self._shown) - 1) // COLUMNS
        self._top_row = max(0, min(last_row - ROWS + 1, self._top_row - notches))

    # Drawing

    def draw(self, paint: Painter) -> None:
        box = draw_window(paint, COLUMNS * CELL_WIDTH + 44, 668, self._title)
        field = FRect(box.left + 24, box.top + 62, 272, 36)
        self._draw_search_field(paint, field)
        hint = "Arrows and Enter choose"
        if len(self._tabs) > 1:
            self._draw_tabs(paint, field, box.right - 18)
            hint += "; Tab changes the list"
        self._draw_cells(paint, field.left, field.bottom + 10)
        about = FRect(field.left, box.bottom - 136, box.width - 48, 72)
        draw_lines(paint, self._description(), about, palette.SKY, 16)
        foot = FRect(box.centerx - 90, box.bottom - 54, 180, 38)
        self.controls.button(paint, foot, "Cancel", self.app.pop, Action.CANCEL)
        paint.text(hint, (field.left, foot.centery), palette.FAINT, 13)
        if len(self._shown) > PER_PAGE:
            self._draw_paging(paint, box.right, foot)

    def _description(self) -> str:
        if not self._shown:
            return "Nothing has that name."
        marked = self._shown[self._index]
        return f"{marked.name}. {marked.text}"

    def _draw_search_field(self, paint: Painter, field: FRect) -> None:
        paint.box(field, palette.NIGHT, palette.GOLD)
        start = field.left + 12, field.centery
        if self._typed:
            caret_x = paint.text(self._typed, start, palette.TEXT, 17, within=250).right + 1
        else:
            caret_x = paint.text("Type to search", start, palette.FAINT, 17, within=250).left - 3
        paint.fill(FRect(caret_x, field.top + 8, 2, 20), palette.GOLD)

    def _draw_tabs(self, paint: Painter, field: FRect, right: float) -> None:
        left = field.right + 8
        width = min(150, (right - left) / len(self._tabs))
        for index, tab in enumerate(self._tabs):
            rect = FRect(left + index * width, field.top, width - 5, 36)
            label = "All" if tab is None else tab
            self.controls.button(paint, rect, label, partial(self._show, tab), chosen=tab == self._tab)

    def _draw_cells(self, paint: Painter, left: float, top: float) -> None:
        self._cells.clear()
        first = self._top_row * COLUMNS
        for index, option in enumerate(self._shown[first : first + PER_PAGE], first):
            row, column = divmod(index - first, COLUMNS)
            cell = FRect(left + column * CELL_WIDTH, top + row * CELL_HEIGHT, CELL_WIDTH - 4, CELL_HEIGHT - 4)
            self.controls.add(Hotspot(cell, partial(self._choose, option)))
            self._cells[index] = cell
            if index == self._index:
                paint.box(cell, palette.HOVER, palette.GOLD)
            else:
                paint.box(cell, palette.RAISED, None)
            paint.icon(option.icon, (cell.left + 22, cell.centery), 32)
            paint.text(option.name, (cell.left + 44, cell.centery), within=cell.width - 50)

    def _draw_paging(self, paint: Painter, right: float, foot: FRect) -> None:
        first = self._top_row * COLUMNS
        total = len(self._shown)
        last = min(total, first + PER_PAGE)
        paint.text(f"{first + 1}–{last} of {total}", (right - 270, foot.centery), palette.DIM, 14, anchor="midright")
        earlier = partial(self.on_wheel, ROWS) if first else None
        self.controls.button(paint, FRect(right - 258, foot.top, 114, 38), "Earlier", earlier)
        later = partial(self.on_wheel, -ROWS) if last < total else None
        self.controls.button(paint, FRect(right - 138, foot.top, 114, 38), "More", later)
