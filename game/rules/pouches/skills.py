"""Names a hero's four stats and four skills, and says what each score in a skill brings."""

from typing import NamedTuple

from game.model.ruleset import Fighter
from game.model.traits import MEANINGS, Trait

STATS = ("Dexterity", "Strength", "Spellcasting", "Constitution")
SKILLS = ("Alchemy", "First Aid", "Engineering", "Map Making")
UNROLLED_SKILL = "Map Making"
"""No check uses this skill, so it has no odds to show."""
LIMIT = 10
"""No skill goes higher than this."""
DEFT_AID = 6
"""From this score in First Aid, a success restores more."""


class Threshold(NamedTuple):
    """A hero has a trait from this score in a skill."""

    skill: str
    least: int


THRESHOLDS = {
    Trait.KNOWS_HEALING: Threshold("Alchemy", 4),
    Trait.BREWS_HEALING: Threshold("Alchemy", 6),
    Trait.TASTES_POTIONS: Threshold("Alchemy", 10),
    Trait.GIVES_AID: Threshold("First Aid", 1),
    Trait.MAKES_BANDAGES: Threshold("First Aid", 4),
    Trait.STABILISES: Threshold("First Aid", 10),
    Trait.DISABLES_CHESTS: Threshold("Engineering", 4),
    Trait.REARMS: Threshold("Engineering", 6),
    Trait.BUILDS_TRAPS: Threshold("Engineering", 10),
    Trait.MEASURES_ROOMS: Threshold("Map Making", 4),
    Trait.KEEPS_SIZES: Threshold("Map Making", 6),
    Trait.CHECKS_MAP: Threshold("Map Making", 10),
}


def score(fighter: Fighter, stat: str) -> int:
    """Returns a stat or a skill with its bonuses. Items may lift a stat past 12, but no skill past 10."""
    total = fighter.total(stat)
    return min(LIMIT, total) if stat in SKILLS else total


def benefits(skill: str) -> list[tuple[int, str]]:
    """Lists what a skill brings beyond its first point, each with the score that it takes."""
    listed = []
    for trait, threshold in THRESHOLDS.items():
        if threshold.skill == skill and threshold.least > 1:
            listed.append((threshold.least, MEANINGS[trait]))
    if skill == "First Aid":
        listed.append((DEFT_AID, "a success restores 2 HD, not 1"))
    return sorted(listed)
