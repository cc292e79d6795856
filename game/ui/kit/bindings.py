"""Says which key gives which order in play, once the player's own choices are counted in."""

import re

from game.ui.kit.actions import Action, Shortcut
from game.ui.kit.settings import SettingsFile

ORDERS = {
    Action.NORTH: "K",
    Action.SOUTH: "J",
    Action.WEST: "H",
    Action.EAST: "L",
    Action.NORTH_WEST: "Y",
    Action.NORTH_EAST: "U",
    Action.SOUTH_WEST: "B",
    Action.SOUTH_EAST: "N",
    Action.EXPLORE: "X",
    Action.SEARCH: "S",
    Action.WAIT: "W",
    Action.STAIRS: ">",
    Action.TOWN: "<",
    Action.CURSOR: "R",
    Action.DOOR: "C",
    Action.TORCH: "T",
    Action.ATTACK: "A",
    Action.NEXT_FOE: "F",
    Action.DEFEND: "D",
    Action.HIT_AND_RUN: "E",
    Action.END_GO: "Space",
    Action.AUTO_FIGHT: "Tab",
    Action.HEAL: "Q",
    Action.USE: "Z",
    Action.SKILLS: "V",
    Action.PACKS: "I",
    Action.GROUND: "G",
    Action.SHEET: "P",
    Action.MAP: "M",
    Action.JOURNAL: "O",
    Action.LOG_BACK: "[",
    Action.LOG_ON: "]",
    Action.LAST_ROLL: "Backspace",
    Action.ZOOM_IN: "+",
    Action.ZOOM_OUT: "-",
    Action.HELP: "?",
    Action.TAKE_BACK: "Ctrl+Z",
    Action.FORMATION: "F2",
    Action.SNEAK: "F3",
    Action.FLEE: "F4",
    # These come last, so that an order which a player has already bound to a digit keeps it.
    Action.GEAR_MOVE_1: "5",
    Action.GEAR_MOVE_2: "6",
    Action.GEAR_MOVE_3: "7",
    Action.GEAR_MOVE_4: "8",
    Action.GEAR_MOVE_5: "9",
    Action.GEAR_MOVE_6: "0",
}
"""Holds the orders that a player may rebind, each with its usual key."""

FIXED = {
    "Up": Action.NORTH,
    "Down": Action.SOUTH,
    "Left": Action.WEST,
    "Right": Action.EAST,
    "Home": Action.NORTH_WEST,
    "PgUp": Action.NORTH_EAST,
    "End": Action.SOUTH_WEST,
    "PgDn": Action.SOUTH_EAST,
    "Enter": Action.CONFIRM,
    "Esc": Action.CANCEL,
    "F11": Action.FULL_SCREEN,
    "1": Action.HERO_1,
    "2": Action.HERO_2,
    "3": Action.HERO_3,
    "4": Action.HERO_4,
}
"""Holds the keys that no order may be bound to, each with the job that it keeps."""

EDITING = {
    "Del": Action.DELETE,
    "Ctrl+Enter": Action.SUBMIT,
    "Ctrl+A": Action.SELECT_ALL,
    "Ctrl+C": Action.COPY,
    "Ctrl+X": Action.CUT,
    "Ctrl+V": Action.PASTE,
    "Ctrl+Z": Action.UNDO,
    "Ctrl+Y": Action.REDO,
    "Ctrl+Shift+Z": Action.REDO,
    "Ctrl+S": Action.SAVE,
    "Ctrl+Shift+S": Action.SAVE_AS,
    "Ctrl+Q": Action.QUIT,
}
"""Holds the keys that every desktop uses for editing."""

IN_LISTS = {"M": Action.MORE, "A": Action.FOR_ALL}
"""Holds the keys of the two buttons in a list that the focus passes over."""


def key_for(action: Action) -> str:
    """Returns the name of the key to show for an action, or nothing if it has no one key."""
    if action in ORDERS:
        return _chosen_key(action) or ORDERS[action]
    for key, meaning in (FIXED | EDITING | IN_LISTS).items():
        if meaning is action:
            return key
    return ""


def _chosen_key(order: Action) -> str:
    """Returns the key that the settings give to an order, or nothing if they give none that can be used."""
    written = SettingsFile.in_force.keys.get(order.value, "")
    key = written.strip().title().replace("Pgup", "PgUp").replace("Pgdn", "PgDn")
    if key in FIXED or not key.isprintable():
        return ""
    return key


def label_of(shortcut: Shortcut) -> str:
    """Returns the name of the key that a button shows."""
    if isinstance(shortcut, Action):
        return key_for(shortcut)
    return shortcut


def orders_on(key: str) -> list[Action]:
    """Returns the orders that a key gives. More than one is a conflict, which only a file edited by hand can hold."""
    return [order for order in ORDERS if key_for(order) == key]


def bind(order: Action, key: str) -> None:
    """Gives an order a key. An order that had that key takes this one's old key."""
    old_key = key_for(order)
    for rival in orders_on(key):
        _store(rival, old_key)
    _store(order, key)


def _store(order: Action, key: str) -> None:
    """Records a key in the settings, which hold only those that are not the usual ones."""
    chosen_keys = SettingsFile.in_force.keys
    if key == ORDERS[order]:
        chosen_keys.pop(order.value, None)
    else:
        chosen_keys[order.value] = key.lower()


def with_keys(text: str) -> str:
    """Replaces each action that is named in braces, such as "{EXPLORE}", with its key."""
    return re.sub(r"{([A-Z_0-9]+)}", lambda found: key_for(Action[found[1]]), text)
