"""Heroes gain levels by milestones or by coins, and each level adds hit points."""

from game.model.dice import D6, Dice, Handful, Modifier, Roll, modifiers, pips
from game.model.ruleset import Advance, Fighter
from game.rules.d18.heroes import modifier

METHODS = {
    "milestone": "A level for each dungeon’s master defeated.",
    "coin": "1 XP for each coin found; level 2 at 2,000.",
}
SECOND_LEVEL_XP = 2000


def xp_for(level: int) -> int:
    """Returns the experience that a level takes. It doubles with each level after the second."""
    if level < 2:
        return 0
    return SECOND_LEVEL_XP << (level - 2)


def advance(dice: Dice, hero: Fighter, method: str, coins: int, milestones: int) -> Advance:
    """Adds the experience that the method gives, and rolls a die for each level that is gained."""
    scores = dict(hero.scores)
    level_owed = scores["level"]
    if method == "milestone":
        level_owed += milestones
    if method == "coin":
        scores["xp"] = scores.get("xp", 0) + coins
    rolls = []
    while scores["level"] < level_owed or scores.get("xp", 0) >= xp_for(scores["level"] + 1):
        scores["level"] += 1
        face = dice.choice(D6)
        scores[_die_name(scores["level"])] = face
        rolls.append(_shown(hero, scores["level"], face))
    return Advance(scores, tuple(rolls))


def later_levels(fighter: Fighter) -> list[Modifier]:
    """Returns the hit points of each level after the first.

    The scores keep the dice, not the sums, so that a change of CON reaches every level.
    """
    gains = []
    for level in range(2, fighter.scores.get("level", 1) + 1):
        name = _die_name(level)
        if name in fighter.scores:
            gains.append(Modifier(_hit_points_gained(fighter, fighter.scores[name]), name))
    return gains


def _die_name(level: int) -> str:
    return f"level {level}"


def _hit_points_gained(fighter: Fighter, face: int) -> int:
    return max(1, face + modifier(fighter, "CON"))


def _shown(hero: Fighter, level: int, face: int) -> Roll:
    gain = _hit_points_gained(hero, face)
    terms = modifiers((modifier(hero, "CON"), "CON"))
    handful = Handful(f"{hero.name} reaches level {level}", pips([face]), modifiers=terms, total=gain)
    sentence = "Each level adds 1d6 + CON hit points, at least 1, and eases saves by 1."
    return Roll((handful,), f"+{gain} HP", sentence, "level")
