"""Says which action each key stands for, on each kind of screen."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.ui.kit.actions import DIRECTIONS, Action
from game.ui.kit.bindings import EDITING, FIXED, ORDERS, key_for


@dataclass(frozen=True)
class Keymap:
    """Turns the name of a key into an action."""

    keys: Mapping[str, Action]
    orders: tuple[Action, ...] = ()
    """These are given by the keys that the player has bound them to, which come before all others."""

    def action_for(self, key: str) -> Action | None:
        for order in self.orders:
            if key_for(order) == key:
                return order
        return self.keys.get(key)

    def adding(self, keys: Mapping[str, Action]) -> "Keymap":
        """Returns a copy in which these keys have these meanings."""
        return replace(self, keys={**self.keys, **keys})

    def with_orders(self, *orders: Action) -> "Keymap":
        """Returns a copy that also gives these orders."""
        return replace(self, orders=self.orders + orders)


_LETTER_DIRECTIONS = {ORDERS[direction]: direction for direction in DIRECTIONS}
_PAGING = {"PgUp": Action.PAGE_UP, "PgDn": Action.PAGE_DOWN, "Home": Action.TO_START, "End": Action.TO_END}

PLAY = Keymap(FIXED | {"F5": Action.END_PLAY_TEST, "F6": Action.END_PLAY_TEST}, tuple(ORDERS))
"""Gives every order."""

BASIC = Keymap(FIXED | EDITING | {"Space": Action.CONFIRM, "Tab": Action.NEXT})
"""Leaves every letter free."""

MENU = BASIC.adding(_LETTER_DIRECTIONS)
"""A screen has this keymap unless it says otherwise."""

READING = BASIC.adding(_PAGING | {"Space": Action.PAGE_DOWN})

SLIDES = MENU.adding({"Space": Action.EAST, "Enter": Action.EAST, "PgDn": Action.EAST, "PgUp": Action.WEST})
"""Turns a lesson's steps. A presenter's clicker sends Page Up and Page Down."""

ARENA = MENU.adding({"Backspace": Action.DELETE})

TYPING = BASIC.adding(_PAGING | {"Backspace": Action.DELETE_BACK})
"""This is for a screen that takes text, where a key that types a character is never an action."""

EDITOR = BASIC.adding(
    {
        "Space": Action.DRAG,
        "Backspace": Action.DELETE,
        "[": Action.PREVIOUS_THING,
        "]": Action.NEXT_THING,
        "I": Action.INSPECT_NEXT,
        "+": Action.ZOOM_IN,
        "-": Action.ZOOM_OUT,
        "Ctrl+Up": Action.PAN_NORTH,
        "Ctrl+Down": Action.PAN_SOUTH,
        "Ctrl+Left": Action.PAN_WEST,
        "Ctrl+Right": Action.PAN_EAST,
        "Ctrl+Home": Action.PAN_NORTH_WEST,
        "Ctrl+PgUp": Action.PAN_NORTH_EAST,
        "Ctrl+End": Action.PAN_SOUTH_WEST,
        "Ctrl+PgDn": Action.PAN_SOUTH_EAST,
    }
)
