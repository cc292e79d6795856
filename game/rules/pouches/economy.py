"""Says what stats and skills cost."""

from collections.abc import Sequence

from game.model.ruleset import Fighter, Numbers, Upgrade, Weapon
from game.rules.part import RulePart
from game.rules.pouches.combat import UNARMED_DICE, own_dice
from game.rules.pouches.creation import FIRST_ARMOR, FIRST_HIT_DICE
from game.rules.pouches.skills import LIMIT, SKILLS, STATS

STAT_RATE = 100
SKILL_RATE = 150
LOWEST_STAT = 2

UPGRADES = (
    Upgrade("armor", "AV", STAT_RATE, ("body", "head", "off hand", "feet", "back")),
    Upgrade("hit_dice", "HD", STAT_RATE),
    Upgrade("extra_dice", "DD", STAT_RATE, ("hand",)),
    *(Upgrade(stat, stat, STAT_RATE) for stat in STATS),
    *(Upgrade(skill, skill, SKILL_RATE, limit=LIMIT) for skill in SKILLS),
)
_LEAST_GIFTED_HERO = {
    "armor": FIRST_ARMOR,
    "hit_dice": FIRST_HIT_DICE,
    "extra_dice": UNARMED_DICE,
    **dict.fromkeys(STATS, LOWEST_STAT),
}


class PouchesEconomy(RulePart):
    """Prices upgrades. Heroes start with a weapon and supplies, and no coins of their own."""

    treasure_scale = 1
    party_coins = 50

    @property
    def upgrades(self) -> Sequence[Upgrade]:
        return UPGRADES

    def coins(self, fighter: Fighter) -> int:
        return 0

    def price(self, numbers: Numbers) -> int | None:
        return None

    def own_score(self, fighter: Fighter, weapon: Weapon, stat: str) -> int:
        if stat == "extra_dice":
            return own_dice(weapon)
        return fighter.scores.get(stat, 0)

    def worth(self, numbers: Numbers) -> int:
        gold = 0
        for upgrade in self.upgrades:
            bonus = numbers.get(upgrade.stat, 0)
            if bonus > 0:
                resulting_total = _LEAST_GIFTED_HERO.get(upgrade.stat, 0) + bonus
                gold += resulting_total * upgrade.rate
        return gold
