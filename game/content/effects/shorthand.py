"""Holds shorthand for declaring effects: what they fit, and their numbers."""

from collections.abc import Mapping

from game.model.items import Socket

MELEE: tuple[Socket, ...] = ("melee",)
WEAPONS: tuple[Socket, ...] = ("melee", "missile")
ARMOR: tuple[Socket, ...] = ("body", "off hand", "head")
JEWELS: tuple[Socket, ...] = ("neck", "finger")
CASTERS: tuple[Socket, ...] = ("wand", "scroll")


def forms(pouches: Mapping[str, object], d18: Mapping[str, object]) -> dict[str, Mapping[str, object]]:
    """Returns an effect's bonuses under each rule set, written as in items.toml."""
    return {"pouches": pouches, "d18": d18}
