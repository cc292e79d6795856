"""Picks one of many things, by its picture or by typing part of its name."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.keys import Key
from game.ui.kit.painter import XY, Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Hotspot, draw_lines, draw_window

T = TypeVar("T")
COLUMNS, ROWS, CELL = 4, 10, (280, 42)
ALL = "All"


@dataclass(frozen=True)
class Option(Generic[T]):
    value: T
    icon: str | tuple[str, ...]
    name: str
    tab: str = ""
    text: str = ""


def matching(options: Iterable[Option[T]], typed: str) -> list[Option[T]]:
    """Those with every word in their name come first, the shortest ahead; then those with them anywhere."""
    words = typed.casefold().split()

    def has(text: str) -> bool:
        return all(word in text.casefold() for word in words)

    found = [option for option in options if has(f"{option.name} {option.tab} {option.text}")]
    return sorted(found, key=lambda option: (not has(option.name), len(option.name))) if words else found


class Chooser(Screen, Generic[T]):
    overlay = True
    has_focus = False

    def __init__(self, app: App, title: str, options: Sequence[Option[T]], take: Callable[[T], object]) -> None:
        super().__init__(app)
        self._title, self._options, self._take, self._typed = title, options, take, ""
        tabs = list(dict.fromkeys(option.tab for option in options))
        self._tabs = [ALL, *tabs] if len(tabs) > 1 else [ALL]
        self._cells: dict[int, FRect] = {}
        self._show(ALL)

    def _show(self, tab: str) -> None:
        self._tab, self._index, self._top = tab, 0, 0
        self._shown = matching((option for option in self._options if tab in (ALL, option.tab)), self._typed)

    def _choose(self, option: Option[T]) -> None:
        self.app.pop()
        self._take(option.value)

    def on_text(self, text: str) -> None:
        self._typed = (self._typed + "".join(filter(str.isprintable, text))).lstrip()[:40]
        self._show(ALL)

    def on_key(self, key: Key) -> None:
        if key.types:
            return
        steps = {
            "Left": -1,
            "Right": 1,
            "Up": -COLUMNS,
            "Down": COLUMNS,
            "PgUp": -COLUMNS * ROWS,
            "PgDn": COLUMNS * ROWS,
        }
        if key.name in steps:
            self._index = max(0, min(len(self._shown) - 1, self._index + steps[key.name]))
            self._top = max(self._index // COLUMNS - ROWS + 1, min(self._top, self._index // COLUMNS))
        elif key.name == "Backspace":
            self._typed = self._typed[:-1]
            self._show(self._tab)
        elif key.name == "Tab":
            self._show(self._tabs[(self._tabs.index(self._tab) + 1) % len(self._tabs)])
        elif key.name == "Enter" and self._shown and not key.repeat:
            self._choose(self._shown[self._index])
        else:
            super().on_key(key)

    def on_pointer(self, at: XY | None) -> None:
        super().on_pointer(at)
        self._index = next(
            (index for index, cell in self._cells.items() if self.controls.is_over(cell) and index < len(self._shown)),
            self._index,
        )

    def on_wheel(self, notches: int) -> None:
        self._top = max(0, min((len(self._shown) - 1) // COLUMNS - ROWS + 1, self._top - notches))

    def draw(self, paint: Painter) -> None:
        box, button = draw_window(paint, COLUMNS * CELL[0] + 44, 668, self._title), self.controls.button
        field = FRect(box.left + 24, box.top + 62, 272, 36)
        paint.box(field, palette.NIGHT, palette.GOLD)
        end = paint.text(
            self._typed or "Type to search",
            (field.left + 12, field.centery),
            palette.TEXT if self._typed else palette.FAINT,
            17,
            within=250,
        )
        paint.fill(FRect(end.right + 1 if self._typed else end.left - 3, field.top + 8, 2, 20), palette.GOLD)
        width = min(150, (box.right - 18 - field.right - 8) / len(self._tabs))
        for index, tab in enumerate(self._tabs if len(self._tabs) > 1 else ()):
            button(
                paint,
                FRect(field.right + 8 + index * width, field.top, width - 5, 36),
                tab,
                partial(self._show, tab),
                chosen=tab == self._tab,
            )
        self._cells.clear()
        first, about = self._top * COLUMNS, self._shown[self._index] if self._shown else None
        for index, option in enumerate(self._shown[first : first + COLUMNS * ROWS]):
            cell = FRect(
                field.left + index % COLUMNS * CELL[0],
                field.bottom + 10 + index // COLUMNS * CELL[1],
                CELL[0] - 4,
                CELL[1] - 4,
            )
            self.controls.add(Hotspot(cell, partial(self._choose, option)))
            self._cells[first + index] = cell
            paint.box(
                cell,
                palette.HOVER if first + index == self._index else palette.RAISED,
                palette.GOLD if first + index == self._index else None,
            )
            paint.icon(option.icon, (cell.left + 22, cell.centery), 32)
            paint.text(option.name, (cell.left + 44, cell.centery), within=cell.width - 50)
        told = f"{about.name}. {about.text}" if about else "Nothing has that name."
        draw_lines(paint, told, FRect(field.left, box.bottom - 136, box.width - 48, 72), palette.SKY, 16)
        foot = FRect(box.centerx - 90, box.bottom - 54, 180, 38)
        button(paint, foot, "Cancel", self.app.pop, "Esc")
        paint.text(
            "Arrows and Enter choose" + "; Tab changes the list" * (len(self._tabs) > 1),
            (field.left, foot.centery),
            palette.FAINT,
            13,
        )
        if len(self._shown) > COLUMNS * ROWS:
            paint.text(
                f"{first + 1}–{min(len(self._shown), first + COLUMNS * ROWS)} of {len(self._shown)}",
                (box.right - 270, foot.centery),
                palette.DIM,
                14,
                anchor="midright",
            )
            button(
                paint,
                FRect(box.right - 258, foot.top, 114, 38),
                "Earlier",
                partial(self.on_wheel, ROWS) if first else None,
            )
            button(
                paint,
                FRect(box.right - 138, foot.top, 114, 38),
                "More",
                partial(self.on_wheel, -ROWS) if first + COLUMNS * ROWS < len(self._shown) else None,
            )
