"""A rule set is a few parts, which `protocols` describes. They take and return what `values` defines."""

from game.model.ruleset.protocols import Checks, Combat, Creation, Economy, Gear, RuleSet, Sheet, StatBlocks
from game.model.ruleset.values import (
    HUNGER_PENALTY,
    Advance,
    Allowance,
    Bonus,
    Check,
    Choices,
    Dial,
    Fighter,
    Harm,
    Initiative,
    Language,
    Numbers,
    Odds,
    Outcome,
    Purpose,
    RolledHero,
    SheetLine,
    Upgrade,
    Verdict,
    Weapon,
)

__all__ = [
    "HUNGER_PENALTY", "Advance", "Allowance", "Bonus", "Check", "Checks", "Choices", "Combat", "Creation", "Dial",
    "Economy", "Fighter", "Gear", "Harm", "Initiative", "Language", "Numbers", "Odds", "Outcome", "Purpose",
    "RolledHero", "RuleSet", "Sheet", "SheetLine", "StatBlocks", "Upgrade", "Verdict", "Weapon",
]  # fmt: skip
