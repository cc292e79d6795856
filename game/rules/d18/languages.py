"""What a hero speaks and reads. Everyone speaks Common; the other tongues are marked in the scores."""

from typing import get_args

from game.model.ruleset import Fighter, Language, Numbers
from game.rules.d18.heroes import modifier, modifier_for
from game.rules.d18.species import born_with

COMMON, *OTHERS = get_args(Language)
BASE = 2
UNLETTERED = -2


def unspent(scores: Numbers) -> int:
    known = max(1, BASE + modifier_for(born_with(scores, "INT")))
    return known - 1 - sum(scores.get(language, 0) for language in OTHERS)


def speaks(fighter: Fighter, language: str) -> bool:
    return language == COMMON or bool(fighter.scores.get(language))


def reads(fighter: Fighter, language: str) -> bool:
    return speaks(fighter, language) and modifier(fighter, "INT") > UNLETTERED
