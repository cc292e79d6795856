"""Changes the keys of play."""

from functools import partial

from pygame import FRect

from game.model.words import capital, joined
from game.ui.kit import bindings, palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.bindings import FIXED, ORDERS, key_for, orders_on
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.keys import Key
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_window

ROWS = 9


class KeysScreen(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._waiting_for: Action | None = None
        self._news = ""

    def _listen(self, order: Action) -> None:
        self._waiting_for, self._news = order, f"Press the new key for “{order.value}”. Esc leaves it as it is."

    def _bind(self, order: Action, key: str) -> None:
        bindings.bind(order, key)
        self.app.settings.save()
        self._news = f"{capital(order.value)} is now {key}."

    def _reset(self) -> None:
        self.app.settings.values.keys.clear()
        self.app.settings.save()
        self._waiting_for = None
        self._news = "All keys are as usual again."

    def on_key(self, key: Key) -> None:
        if not (order := self._waiting_for):
            super().on_key(key)
        elif key.repeat:
            return
        elif key.name in FIXED and key.name != "Esc":
            self._news = f"{key.name} always keeps its own job. Press another key, or Esc."
        else:
            self._waiting_for, self._news = None, ""
            if rivals := [rival for rival in orders_on(key.name) if rival != order]:
                swap = Choice(
                    f"Swap them: “{rivals[0].value}” takes {key_for(order)}", partial(self._bind, order, key.name), "S"
                )
                self.app.push(
                    Dialog(
                        self.app,
                        "That key is taken",
                        [f"{key.name} is the key for “{rivals[0].value}”."],
                        [swap, Choice("Leave both as they are", key="Esc")],
                    )
                )
            elif key.name != "Esc":
                self._bind(order, key.name)

    def draw(self, paint: Painter) -> None:
        box, clashes = draw_window(paint, 1180, 640, "Keys"), list[str]()
        for index, order in enumerate(ORDERS):
            name = order.value
            line, key = (
                FRect(box.left + 32 + index // ROWS * 286, box.top + 72 + index % ROWS * 48, 260, 38),
                key_for(order),
            )
            if clash := len(orders_on(key)) > 1:
                clashes.append(name)
            paint.text(
                capital(name) + " (clash)" * clash,
                (line.left + 122, line.centery),
                palette.BAD if clash else palette.TEXT if key == ORDERS[order] else palette.SKY,
                16,
                within=150,
            )
            waiting = order == self._waiting_for
            self.controls.button(
                paint,
                FRect(line.left, line.top, 112, 38),
                "press a key" if waiting else key,
                partial(self._listen, order),
                chosen=waiting,
                size=16,
            )
        usual = (
            "Choose an order, then press its new key. The arrows, here and on the keypad, Enter, Esc and 1 to 4 stay."
        )
        note = self._news or (f"These share a key, so only the first works: {joined(clashes)}." if clashes else usual)
        paint.text(
            note,
            (box.centerx, box.bottom - 100),
            palette.GOLD if self._news or clashes else palette.DIM,
            17,
            anchor="center",
            within=box.width - 64,
        )
        row = FRect(box.left + 32, box.bottom - 64, 240, 40)
        self.controls.button(
            paint, row, "Reset all keys", self._reset if self.app.settings.values.keys else None, size=16
        )
        self.controls.button(paint, row.move_to(right=box.right - 32), "Close", self.app.pop, "Esc", size=16)
