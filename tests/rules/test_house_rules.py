"""Every part of a rule set holds the house rules, and no cached odds outlive them."""

from fractions import Fraction

from game.model.house_rules import HouseRules
from game.model.ruleset import Check, Fighter, Purpose, Weapon
from game.rules import rule_sets
from game.rules.pouches.checks import PouchesChecks
from tests.scenes import SCORES

PARTS = "combat", "checks", "creation", "economy", "gear", "stat_blocks", "sheet"


def test_every_part_is_made_with_the_house_rules():
    house = HouseRules(torch_turns=7)
    for rules in rule_sets(house).values():
        assert [name for name in PARTS if getattr(rules, name).house is not house] == []


def test_the_odds_and_the_sheet_follow_a_rule_that_reads_an_option(monkeypatch):
    """No option changes a check, so a rule that reads `torch_turns` stands in for one."""
    real_passes = PouchesChecks.passes

    def passes(self, total, score):
        return self.house.torch_turns == 99 or real_passes(self, total, score)

    monkeypatch.setattr(PouchesChecks, "passes", passes)
    hero = Fighter("hero", SCORES["pouches"])
    for torch_turns, chance, shown in (3, Fraction(3, 8), "10 · 38%"), (99, 1, "10 · 100%"):
        rules = rule_sets(HouseRules(torch_turns=torch_turns))["pouches"]
        assert rules.checks.odds(hero, Check(Purpose.DODGE)) == chance
        assert shown in [line.value for line in rules.sheet.lines(hero, Weapon("fists"))]
