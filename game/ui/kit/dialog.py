"""Asks a question that has a few answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.actions import Action, Shortcut
from game.ui.kit.app import App
from game.ui.kit.painter import LINE_SPACING, TEXT_SIZE, Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_window

WIDTH = 720
PADDING = 28
INNER_WIDTH = WIDTH - 2 * PADDING
ROW = 46
PARAGRAPH_GAP = 10


class Choice(NamedTuple):
    """Describes one answer. With no `press`, it only closes the dialog."""

    label: str
    press: Callable[[], object] = lambda: None
    key: Shortcut = ""
    icon: str = ""
    closes: bool = True


class Dialog(Screen):
    """Shows a title, some paragraphs, and a button for each answer."""

    overlay = True

    def __init__(self, app: App, title: str, text: Sequence[str] = (), choices: Sequence[Choice] = ()) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self._choices = choices

    def choices(self) -> Sequence[Choice]:
        """Returns the answers. A dialog whose answers change overrides this."""
        return self._choices

    def _choose(self, choice: Choice) -> None:
        if choice.closes:
            self.app.pop()
        choice.press()

    def draw(self, paint: Painter) -> None:
        choices = self.choices()
        text_height = sum(_paragraph_height(paint, text) for text in self.text)
        box = draw_window(paint, WIDTH, 92 + text_height + ROW * len(choices), self.title)
        y = box.top + 66
        for text in self.text:
            y = paint.paragraph(text, (box.left + PADDING, y), INNER_WIDTH) + PARAGRAPH_GAP
        for index, choice in enumerate(choices):
            row = FRect(box.left + PADDING, y + 4 + index * ROW, INNER_WIDTH, ROW - 6)
            self.controls.button(paint, row, choice.label, partial(self._choose, choice), choice.key, size=16)
            if choice.icon:
                paint.icon(choice.icon, (row.left + 26, row.centery), 32)


def _paragraph_height(paint: Painter, text: str) -> float:
    return len(paint.wrap(text, INNER_WIDTH)) * TEXT_SIZE * LINE_SPACING + PARAGRAPH_GAP


def confirmation(app: App, warning: str, deed: str, go: Callable[[], object]) -> Dialog:
    """Returns a dialog that asks before something is lost. The focus starts on the safe answer."""
    return Dialog(app, "Are you sure?", [warning], (Choice("No", key=Action.CANCEL), Choice(deed, go, "Y")))
