"""The rule sets. Nothing outside this package asks which one is in play."""

from game.model.ruleset import RuleSet
from game.rules.d18 import HouseRules
from game.rules.pouches import ScrollsAndPouches

RULE_SETS: dict[str, RuleSet] = {
    "pouches": ScrollsAndPouches(),
    "d18": HouseRules(sides=18),
    "d20": HouseRules(sides=20),
}
"""By the name that a campaign chooses them by. Two that share a `key` read the same data."""
