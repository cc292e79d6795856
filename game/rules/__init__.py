"""These are the rule sets. Nothing outside this package asks which one is in play."""

from game.model.house_rules import HouseRules
from game.model.ruleset import RuleSet
from game.rules.d18 import d18_rules
from game.rules.d18.die import D18, D20
from game.rules.pouches import pouches_rules

TABLE_NAMES = "pouches", "d18"
"""An entry in the data files gives its numbers in a table for each of these keys."""


def rule_sets(house: HouseRules) -> dict[str, RuleSet]:
    """Returns each rule set by the name that a campaign chooses it by. Two that share a `key` read the same data."""
    return {"pouches": pouches_rules(house), "d18": d18_rules(D18, house), "d20": d18_rules(D20, house)}
