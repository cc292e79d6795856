"""Which key gives which order in play. Everywhere else in the code, an order goes by its usual key."""

import re

from game.ui.kit.settings import SettingsFile

ORDERS = {
    "K": "north", "J": "south", "H": "west", "L": "east",
    "Y": "north-west", "U": "north-east", "B": "south-west", "N": "south-east",
    "X": "explore", "S": "search", "W": "wait", ">": "stairs", "<": "town", "R": "cursor", "C": "door", "T": "torch",
    "A": "attack", "F": "next foe", "D": "defend", "E": "hit and run", "Space": "end the go", "Tab": "auto-fight",
    "Q": "heal", "Z": "use", "V": "skills", "I": "packs", "G": "ground", "P": "sheet", "M": "map", "O": "journal",
    "[": "log back", "]": "log on", "Backspace": "last roll", "+": "zoom in", "-": "zoom out", "?": "help",
}  # fmt: skip
FIXED = "Up", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDn", "Enter", "Esc", "F11", "1", "2", "3", "4"


def key_for(order: str) -> str:
    bound = (
        SettingsFile.in_force.keys.get(ORDERS.get(order, ""), "")
        .strip()
        .title()
        .replace("Pgup", "PgUp")
        .replace("Pgdn", "PgDn")
    )
    return bound if bound and bound not in FIXED and bound.isprintable() else order


def orders_on(key: str) -> list[str]:
    """More than one is a conflict, which only a file edited by hand can hold."""
    return [order for order in ORDERS if key_for(order) == key]


def order_for(key: str) -> str:
    """Empty for a usual key that has been left with no order."""
    return next(iter(orders_on(key)), "" if key in ORDERS else key)


def bind(order: str, key: str) -> None:
    """An order that had that key takes this one's old key."""
    keys, old = SettingsFile.in_force.keys, key_for(order)
    for changed, new in {**dict.fromkeys(orders_on(key), old), order: key}.items():
        keys[ORDERS[changed]] = new.lower()
        if new == changed:
            del keys[ORDERS[changed]]


def with_keys(text: str) -> str:
    """Fills in each {key}."""
    return re.sub(r"{(\S+?)}", lambda found: key_for(found[1]), text)
