"""The four species."""

from typing import NamedTuple

from game.model.ruleset import Numbers
from game.model.traits import Trait


class Species(NamedTuple):
    name: str
    changes: Numbers
    tongue: str
    sight: frozenset[Trait] = frozenset()


SPECIES = (
    Species("human", {}, "Old Imperial"),
    Species("elf", {"DEX": 2, "CON": -1, "STR": -1}, "Elvish", frozenset({Trait.MOON_SIGHT})),
    Species("dwarf", {"CON": 2, "CHA": -1, "DEX": -1}, "Dwarvish", frozenset({Trait.DARK_SIGHT})),
    Species("halfling", {"DEX": 1, "CHA": 1, "CON": -1, "STR": -1}, "Goblin"),
)


def species_of(scores: Numbers) -> Species:
    return SPECIES[scores.get("species", 0)]


def born_with(scores: Numbers, stat: str) -> int:
    change = species_of(scores).changes.get(stat)
    return max(3, min(18, scores[stat] + change)) if change else scores[stat]
