"""Holds what the parts of every rule set share."""

from dataclasses import dataclass

from game.model.house_rules import HouseRules


@dataclass(frozen=True)
class RulePart:
    """One part of a rule set derives from this, and reads its options from `house`.

    A part is hashed and compared by its fields. So a method under `@cache` keeps the odds of different house rules
    apart, and the cache holds on to only one part for each set of options. Odds are never cached in any other way.
    """

    house: HouseRules
