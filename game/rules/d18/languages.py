"""Everyone speaks Common. Each other language that a hero knows is marked in their scores."""

from typing import get_args

from game.model.ruleset import Language, Numbers
from game.rules.d18.heroes import born_modifier

COMMON, *OTHERS = get_args(Language)
BASE = 2
"""A hero knows this many languages, counting Common, plus their INT modifier."""
UNLETTERED = -2
"""A hero with this INT modifier, or a lower one, cannot read."""


def chosen(scores: Numbers) -> list[str]:
    """Returns the languages that a hero knows besides Common."""
    return [language for language in OTHERS if scores.get(language)]


def unspent(scores: Numbers) -> int:
    """Returns how many more languages a hero may choose."""
    allowed = max(1, BASE + born_modifier(scores, "INT"))
    known = 1 + len(chosen(scores))
    return allowed - known
