"""The four skills: their thresholds, and sharing out the points."""

from game.model.ruleset import Fighter, Numbers
from game.model.traits import MEANINGS, Trait

SKILLS = ("Alchemy", "First Aid", "Engineering", "Map Making")
POINTS, LIMIT = 15, 10
DEFT_AID = 6

THRESHOLDS = {
    Trait.KNOWS_HEALING: ("Alchemy", 4),
    Trait.BREWS_HEALING: ("Alchemy", 6),
    Trait.TASTES_POTIONS: ("Alchemy", 10),
    Trait.GIVES_AID: ("First Aid", 1),
    Trait.MAKES_BANDAGES: ("First Aid", 4),
    Trait.STABILISES: ("First Aid", 10),
    Trait.DISABLES_CHESTS: ("Engineering", 4),
    Trait.REARMS: ("Engineering", 6),
    Trait.BUILDS_TRAPS: ("Engineering", 10),
    Trait.MEASURES_ROOMS: ("Map Making", 4),
    Trait.KEEPS_SIZES: ("Map Making", 6),
    Trait.CHECKS_MAP: ("Map Making", 10),
}

# Between them, a full party reaches every threshold.
_READY_MADE = ((0, 5, 10, 0), (10, 0, 0, 5), (5, 10, 0, 0), (0, 0, 5, 10))


def score(fighter: Fighter, stat: str) -> int:
    """Items may lift a stat past 12, but no skill past 10."""
    return min(LIMIT, fighter.total(stat)) if stat in SKILLS else fighter.total(stat)


def traits(fighter: Fighter) -> frozenset[Trait]:
    scores = {skill: score(fighter, skill) for skill in SKILLS}
    return frozenset(trait for trait, (skill, least) in THRESHOLDS.items() if scores[skill] >= least)


def requirement(trait: Trait) -> str | None:
    return "{} {}".format(*THRESHOLDS[trait]) if trait in THRESHOLDS else None


def aid_restores(healer: Fighter) -> int:
    return 2 if score(healer, "First Aid") >= DEFT_AID else 1


def benefits(skill: str) -> list[tuple[int, str]]:
    listed = [(least, MEANINGS[trait]) for trait, (own, least) in THRESHOLDS.items() if own == skill and least > 1]
    return sorted(listed + [(DEFT_AID, "a success restores 2 HD, not 1")] * (skill == "First Aid"))


def unspent(scores: Numbers) -> int:
    return POINTS - sum(scores.get(skill, 0) for skill in SKILLS)


def turn_dial(scores: Numbers, key: str, by: int) -> Numbers:
    value = scores.get(key, 0) + by
    return {**scores, key: value} if key in SKILLS and 0 <= value <= LIMIT and by <= unspent(scores) else scores


def ready_made(scores: Numbers, place: int) -> Numbers:
    return {**scores, **dict(zip(SKILLS, _READY_MADE[place], strict=True))}
