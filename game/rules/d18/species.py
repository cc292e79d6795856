"""Describes the four species."""

from typing import NamedTuple

from game.model.ruleset import Numbers
from game.model.traits import Trait

LOWEST_SCORE = 3
HIGHEST_SCORE = 18


class Species(NamedTuple):
    """Holds what a hero has by birth."""

    name: str
    changes: Numbers
    """These are added to the rolled scores."""
    tongue: str
    """A ready-made hero learns this language first."""
    sight: frozenset[Trait] = frozenset()


SPECIES = (
    Species("human", {}, "Old Imperial"),
    Species("elf", {"DEX": 2, "CON": -1, "STR": -1}, "Elvish", frozenset({Trait.MOON_SIGHT})),
    Species("dwarf", {"CON": 2, "CHA": -1, "DEX": -1}, "Dwarvish", frozenset({Trait.DARK_SIGHT})),
    Species("halfling", {"DEX": 1, "CHA": 1, "CON": -1, "STR": -1}, "Goblin"),
)
"""A hero's scores store an index into these, so add new ones at the end."""


def species_of(scores: Numbers) -> Species:
    return SPECIES[scores.get("species", 0)]


def born_with(scores: Numbers, stat: str) -> int:
    """Returns a rolled score with the change for the hero's species, which keeps it within what 3d6 can give."""
    change = species_of(scores).changes.get(stat)
    if not change:
        return scores[stat]
    return max(LOWEST_SCORE, min(HIGHEST_SCORE, scores[stat] + change))
