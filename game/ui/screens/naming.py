"""Asks for a hero's name."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.party import LONGEST_NAME
from game.ui import palette
from game.ui.app import App, Screen
from game.ui.keys import Key
from game.ui.painter import Painter
from game.ui.widgets import draw_window


class NameScreen(Screen):
    overlay = True
    has_focus = False

    def __init__(self, app: App, taken: Sequence[str], keep: Callable[[str], object]) -> None:
        super().__init__(app)
        self._taken, self._keep, self._typed = [name.casefold() for name in taken], keep, ""

    def on_text(self, text: str) -> None:
        self._typed = (self._typed + "".join(filter(str.isprintable, text))).lstrip()[:LONGEST_NAME]

    def on_key(self, key: Key) -> None:
        if key.name == "Backspace":
            self._typed = self._typed[:-1]
        elif key.name in ("Enter", "Esc"):
            super().on_key(key)

    def _done(self, name: str) -> None:
        self.app.pop()
        self._keep(name)

    def draw(self, paint: Painter) -> None:
        box, name = draw_window(paint, 520, 220, "Name your hero"), " ".join(self._typed.split())
        field = FRect(box.left + 40, box.top + 66, box.width - 80, 48)
        paint.box(field, palette.NIGHT, palette.GOLD)
        end = paint.text(self._typed, (field.left + 14, field.centery), size=22, face="bold").right
        paint.fill(FRect(end + 2, field.top + 10, 2, 28), palette.GOLD)
        taken = name.casefold() in self._taken
        note = "Another hero has that name." if taken else f"Up to {LONGEST_NAME} letters."
        paint.text(note, (box.centerx, field.bottom + 18), palette.BAD if taken else palette.DIM, 14, anchor="center")
        row = FRect(box.centerx + 6, box.bottom - 58, 170, 40)
        self.controls.button(paint, row, "Keep it", partial(self._done, name) if name and not taken else None, "Enter")
        self.controls.button(paint, row.move(-182, 0), "Cancel", self.app.pop, "Esc")
