"""Experience and levels."""

from game.model.dice import D6, Dice, Handful, Roll, modifiers, pips
from game.model.ruleset import Advance, Fighter
from game.rules.d18.heroes import level_gain, modifier

METHODS = {
    "milestone": "A level for each dungeon’s master defeated.",
    "coin": "1 XP for each coin found; level 2 at 2,000.",
}
SECOND_LEVEL = 2000


def xp_for(level: int) -> int:
    return SECOND_LEVEL << (level - 2) if level > 1 else 0


def advance(dice: Dice, hero: Fighter, method: str, coins: int, milestones: int) -> Advance:
    scores, rolls = dict(hero.scores), []
    goal = scores["level"] + milestones * (method == "milestone")
    if method == "coin":
        scores["xp"] = scores.get("xp", 0) + coins
    while scores["level"] < goal or scores.get("xp", 0) >= xp_for(scores["level"] + 1):
        scores["level"] += 1
        face = scores[f"level {scores['level']}"] = dice.choice(D6)
        gain = level_gain(hero, face)
        handful = Handful(
            f"{hero.name} reaches level {scores['level']}",
            pips([face]),
            modifiers=modifiers((modifier(hero, "CON"), "CON")),
            total=gain,
        )
        rolls.append(
            Roll(
                (handful,),
                f"+{gain} HP",
                "Each level adds 1d6 + CON hit points, at least 1, and eases saves by 1.",
                "level",
            )
        )
    return Advance(scores, tuple(rolls))
