"""What stats and skills cost."""

from game.model.ruleset import Fighter, Numbers, Upgrade, Weapon
from game.rules.pouches.combat import UNARMED_DICE
from game.rules.pouches.heroes import STATS
from game.rules.pouches.skills import LIMIT, SKILLS

STAT_RATE, SKILL_RATE = 100, 150

UPGRADES = (
    Upgrade("armor", "AV", STAT_RATE, ("body", "head", "off hand", "feet", "back")),
    Upgrade("hit_dice", "HD", STAT_RATE),
    Upgrade("extra_dice", "DD", STAT_RATE, ("hand",)),
    *(Upgrade(stat, stat, STAT_RATE) for stat in STATS),
    *(Upgrade(skill, skill, SKILL_RATE, limit=LIMIT) for skill in SKILLS),
)
_LEAST = {"armor": 1, "hit_dice": 3, "extra_dice": UNARMED_DICE} | dict.fromkeys(STATS, 2)


def own_score(fighter: Fighter, weapon: Weapon, stat: str) -> int:
    return weapon.numbers.get("damage_dice", UNARMED_DICE) if stat == "extra_dice" else fighter.scores.get(stat, 0)


def worth(numbers: Numbers) -> int:
    return sum(
        (_LEAST.get(upgrade.stat, 0) + numbers[upgrade.stat]) * upgrade.rate
        for upgrade in UPGRADES
        if numbers.get(upgrade.stat, 0) > 0
    )
