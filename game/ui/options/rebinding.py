"""Changes the keys of play."""

from functools import partial
from math import ceil

from pygame import FRect

from game.model.words import capital, joined
from game.ui.kit import bindings, palette
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.bindings import FIXED, ORDERS, key_for, orders_on
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_window

COLUMNS = 4
ROWS = ceil(len(ORDERS) / COLUMNS)
ROW_HEIGHT = 450 / ROWS
INSTRUCTIONS = (
    "Choose an order, then press its new key. The arrows, here and on the keypad, Enter, Esc and 1 to 4 stay."
)


def _clashes(order: Action) -> bool:
    """Says whether another order has the same key."""
    return len(orders_on(key_for(order))) > 1


class KeysScreen(Screen):
    """Lists the orders with their keys. It is the one screen that is concerned with keys themselves."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._waiting_for: Action | None = None
        """This order gets the next key that is pressed."""
        self._news = ""

    def _listen(self, order: Action) -> None:
        self._waiting_for = order
        self._news = f"Press the new key for “{order.value}”. Esc leaves it as it is."

    def _stop_listening(self) -> None:
        self._waiting_for = None
        self._news = ""

    def _bind(self, order: Action, key: str) -> None:
        bindings.bind(order, key)
        self.app.settings.save()
        self._news = f"{capital(order.value)} is now {key}."

    def _reset(self) -> None:
        self.app.settings.values.keys.clear()
        self.app.settings.save()
        self._waiting_for = None
        self._news = "All keys are as usual again."

    def on_action(self, press: Press) -> None:
        if not self._waiting_for:
            super().on_action(press)
        elif press.repeat:
            return
        elif press.action is Action.CANCEL:
            self._stop_listening()
        elif press.key:
            self._offer_key(self._waiting_for, press.key)

    def _offer_key(self, order: Action, key: str) -> None:
        if key in FIXED:
            self._news = f"{key} always keeps its own job. Press another key, or Esc."
            return
        self._stop_listening()
        rivals = [rival for rival in orders_on(key) if rival is not order]
        if rivals:
            self._ask_to_swap(order, key, rivals[0])
        else:
            self._bind(order, key)

    def _ask_to_swap(self, order: Action, key: str, rival: Action) -> None:
        choices = [
            Choice(f"Swap them: “{rival.value}” takes {key_for(order)}", partial(self._bind, order, key), "S"),
            Choice("Leave both as they are", key=Action.CANCEL),
        ]
        self.app.push(Dialog(self.app, "That key is taken", [f"{key} is the key for “{rival.value}”."], choices))

    def draw(self, paint: Painter) -> None:
        box = draw_window(paint, 1180, 640, "Keys")
        for index, order in enumerate(ORDERS):
            column, row = divmod(index, ROWS)
            self._draw_order(
                paint, FRect(box.left + 32 + column * 286, box.top + 72 + row * ROW_HEIGHT, 112, ROW_HEIGHT - 6), order
            )
        news = self._news or _news_of_clashes()
        ink = palette.GOLD if news else palette.DIM
        paint.text(
            news or INSTRUCTIONS, (box.centerx, box.bottom - 100), ink, 17, anchor="center", within=box.width - 64
        )
        foot = FRect(box.left + 32, box.bottom - 64, 240, 40)
        reset = self._reset if self.app.settings.values.keys else None
        self.controls.button(paint, foot, "Reset all keys", reset, size=16)
        self.controls.button(paint, foot.move_to(right=box.right - 32), "Close", self.app.pop, Action.CANCEL, size=16)

    def _draw_order(self, paint: Painter, button: FRect, order: Action) -> None:
        key = key_for(order)
        name = capital(order.value)
        if _clashes(order):
            name += " (clash)"
            ink = palette.BAD
        elif key == ORDERS[order]:
            ink = palette.TEXT
        else:
            ink = palette.SKY
        paint.text(name, (button.right + 10, button.centery), ink, 16, within=150)
        is_waiting = order is self._waiting_for
        label = "press a key" if is_waiting else key
        self.controls.button(paint, button, label, partial(self._listen, order), chosen=is_waiting, size=16)


def _news_of_clashes() -> str:
    names = [order.value for order in ORDERS if _clashes(order)]
    if not names:
        return ""
    return f"These share a key, so only the first works: {joined(names)}."
