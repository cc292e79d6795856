"""Reads a hero's six scores, and the modifiers that they give."""

from bisect import bisect_right

from game.model.ruleset import Fighter, Numbers
from game.rules.d18.species import born_with

STATS = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
COIN_DICE = "Coins"
"""A hero's scores keep the roll for starting coins under this name."""

_LOWEST_MODIFIER = -3
_MODIFIER_RISES_AT = (4, 6, 9, 13, 16, 18)


def modifier_for(score: int) -> int:
    """Returns a score's modifier, from -3 to +3."""
    return _LOWEST_MODIFIER + bisect_right(_MODIFIER_RISES_AT, score)


def score(fighter: Fighter, stat: str) -> int:
    """Returns a score with the change for the hero's species, and with every bonus."""
    bonuses = fighter.total(stat) - fighter.scores[stat]
    return born_with(fighter.scores, stat) + bonuses


def modifier(fighter: Fighter, stat: str) -> int:
    """Returns the modifier of a creature's score. Monsters have no scores, and so no modifiers from them."""
    if stat not in fighter.scores:
        return 0
    return modifier_for(score(fighter, stat))


def born_modifier(scores: Numbers, stat: str) -> int:
    """Returns the modifier of a score with no items."""
    return modifier_for(born_with(scores, stat))
