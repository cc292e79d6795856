"""Asks for a line of text."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui import palette
from game.ui.app import App, Screen
from game.ui.keys import Key
from game.ui.painter import Painter
from game.ui.widgets import draw_window


class TypingScreen(Screen):
    overlay = True
    has_focus = False

    def __init__(
        self, app: App, title: str, longest: int, objection: Callable[[str], str | None], keep: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self._title, self._longest, self._objection, self._keep, self._typed = title, longest, objection, keep, ""

    def on_text(self, text: str) -> None:
        self._typed = (self._typed + "".join(filter(str.isprintable, text))).lstrip()[: self._longest]

    def on_key(self, key: Key) -> None:
        if key.name == "Backspace":
            self._typed = self._typed[:-1]
        elif key.name in ("Enter", "Esc"):
            super().on_key(key)

    def _done(self, name: str) -> None:
        self.app.pop()
        self._keep(name)

    def draw(self, paint: Painter) -> None:
        box, name = draw_window(paint, 520, 220, self._title), " ".join(self._typed.split())
        field = FRect(box.left + 40, box.top + 66, box.width - 80, 48)
        paint.box(field, palette.NIGHT, palette.GOLD)
        end = paint.text(self._typed, (field.left + 14, field.centery), size=22, face="bold").right
        paint.fill(FRect(end + 2, field.top + 10, 2, 28), palette.GOLD)
        objection = name and self._objection(name)
        note = objection or f"Up to {self._longest} characters."
        paint.text(
            note, (box.centerx, field.bottom + 18), palette.BAD if objection else palette.DIM, 14, anchor="center"
        )
        row = FRect(box.centerx + 6, box.bottom - 58, 170, 40)
        self.controls.button(
            paint, row, "Keep it", partial(self._done, name) if name and not objection else None, "Enter"
        )
        self.controls.button(paint, row.move(-182, 0), "Cancel", self.app.pop, "Esc")
