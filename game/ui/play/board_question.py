"""Asks whether the player means a risky order, and leaves the map and the cards in view to judge it by."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.hud.layout import PlayLayout
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import PADDING, Choice, Dialog
from game.ui.kit.painter import Painter
from game.ui.kit.widgets import draw_lines

BUTTON_SIZE = (260, 40)
BUTTON_GAP = 12


class BoardQuestion(Dialog):
    """Lies over the log, the tray and the orders. The focus starts on the safe answer."""

    brightness_beneath = 235
    largest_share = 1.15

    def __init__(self, app: App, warning: str, deed: str, go: Callable[[], object]) -> None:
        super().__init__(app, "Are you sure?", [warning], (Choice("No", key=Action.CANCEL), Choice(deed, go, "Y")))

    def draw(self, paint: Painter) -> None:
        layout = PlayLayout.within(paint.bounds)
        box = layout.log.union(layout.bar)
        paint.box(box, palette.BACKDROP, palette.GOLD, 10)
        left = box.left + PADDING
        paint.text(self.title, (left, box.top + 28), palette.GOLD, 22, "title")
        draw_lines(paint, self.text[0], FRect(left, box.top + 48, box.width - 2 * PADDING, 56), size=17)
        button = FRect((0, 0), BUTTON_SIZE).move_to(bottomleft=(left, box.bottom - 16))
        for choice in self.choices():
            self.controls.button(paint, button, choice.label, partial(self._choose, choice), choice.key, size=16)
            button = button.move(button.width + BUTTON_GAP, 0)
