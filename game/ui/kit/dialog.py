"""A question with a few answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.actions import Shortcut
from game.ui.kit.app import App
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_window

WIDTH, PADDING, ROW = 720, 28, 46


class Choice(NamedTuple):
    label: str
    press: Callable[[], object] = lambda: None
    key: Shortcut = ""
    icon: str = ""
    closes: bool = True


class Dialog(Screen):
    overlay = True

    def __init__(self, app: App, title: str, text: Sequence[str] = (), choices: Sequence[Choice] = ()) -> None:
        super().__init__(app)
        self.title, self.text, self._choices = title, text, choices

    def choices(self) -> Sequence[Choice]:
        return self._choices

    def _choose(self, choice: Choice) -> None:
        if choice.closes:
            self.app.pop()
        choice.press()

    def draw(self, paint: Painter) -> None:
        choices, inner = self.choices(), WIDTH - 2 * PADDING
        text_height = sum(len(paint.wrap(text, inner)) * 15 * 1.35 + 10 for text in self.text)
        box = draw_window(paint, WIDTH, 92 + text_height + ROW * len(choices), self.title)
        y = box.top + 66
        for text in self.text:
            y = paint.paragraph(text, (box.left + PADDING, y), inner) + 10
        for index, choice in enumerate(choices):
            row = FRect(box.left + PADDING, y + 4 + index * ROW, inner, ROW - 6)
            self.controls.button(paint, row, choice.label, partial(self._choose, choice), choice.key, size=16)
            if choice.icon:
                paint.icon(choice.icon, (row.left + 26, row.centery), 32)


def confirmation(app: App, warning: str, deed: str, go: Callable[[], object]) -> Dialog:
    return Dialog(app, "Are you sure?", [warning], (Choice("No", key="Esc"), Choice(deed, go, "Y")))
