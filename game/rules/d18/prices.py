"""What magic costs: ten times as much as under Scrolls & Pouches, like the treasure."""

from game.model.ruleset import Fighter, Numbers, Upgrade, Weapon
from game.rules.d18.heroes import STATS
from game.rules.d18.species import born_with
from game.rules.d18.stat_blocks import price

RATE = 1000

UPGRADES = (
    Upgrade("dodge", "AC", RATE, ("body", "head", "off hand", "feet", "back")),
    Upgrade("might", "to hit and to damage", RATE, ("hand",)),
    *(Upgrade(stat, stat, RATE) for stat in STATS),
)


def own_score(fighter: Fighter, weapon: Weapon, stat: str) -> int:
    return born_with(fighter.scores, stat) if stat in STATS else 0


def worth(numbers: Numbers) -> int:
    """Armour and shields have their published prices. A hit point is valued at a third of a point."""
    points = sum(max(0, numbers.get(upgrade.stat, 0)) for upgrade in UPGRADES)
    return (price(numbers) or 0) + RATE * points + RATE * numbers.get("hit_points", 0) // 3
