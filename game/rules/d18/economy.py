"""Says what armour and magic cost. Magic is ten times as dear as under Scrolls & Pouches, like the treasure."""

from collections.abc import Sequence

from game.model.ruleset import Fighter, Numbers, Upgrade, Weapon
from game.rules.d18.heroes import COIN_DICE, STATS, modifier
from game.rules.d18.species import born_with
from game.rules.part import RulePart

RATE = 1000
HIT_POINTS_PER_POINT = 3
COINS_PER_PIP = 10
ARMOR_PRICES = (None, 20, 60, 300)
"""These are in the order of ARMORS."""
SHIELD_PRICE = 10

UPGRADES = (
    Upgrade("dodge", "AC", RATE, ("body", "head", "off hand", "feet", "back")),
    Upgrade("might", "to hit and to damage", RATE, ("hand",)),
    *(Upgrade(stat, stat, RATE) for stat in STATS),
)


class D18Economy(RulePart):
    """Prices armour and upgrades. Each hero starts with coins of their own, and buys armour with them."""

    treasure_scale = 10
    party_coins = 0

    @property
    def upgrades(self) -> Sequence[Upgrade]:
        return UPGRADES

    def coins(self, fighter: Fighter) -> int:
        return COINS_PER_PIP * (fighter.scores[COIN_DICE] + modifier(fighter, "CHA"))

    def price(self, numbers: Numbers) -> int | None:
        if "shield" in numbers:
            return SHIELD_PRICE
        return ARMOR_PRICES[numbers.get("armor", 0)]

    def own_score(self, fighter: Fighter, weapon: Weapon, stat: str) -> int:
        return born_with(fighter.scores, stat) if stat in STATS else 0

    def worth(self, numbers: Numbers) -> int:
        """Counts armour and shields at their published prices, and a hit point as a third of a point."""
        published_price = self.price(numbers) or 0
        points = sum(max(0, numbers.get(upgrade.stat, 0)) for upgrade in self.upgrades)
        for_hit_points = RATE * numbers.get("hit_points", 0) // HIT_POINTS_PER_POINT
        return published_price + RATE * points + for_hit_points
