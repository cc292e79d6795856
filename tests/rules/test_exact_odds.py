"""odds.json holds chances found by brute force, apart from this code."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

from game.model.ruleset import Check, Fighter, Purpose, Weapon
from tests.library import RULE_SETS

CASES = json.loads(Path(__file__).with_name("odds.json").read_text())
SCORE_WITH_MODIFIER = {-2: 5, 0: 10, 2: 16}


def odds_of(kind, options):
    number = {name: int(value) for name, value in options.items() if value.lstrip("-").isdigit()}
    rules = RULE_SETS[f"d{options['die']}" if "die" in options else "pouches"]
    if kind == "attack":
        target = Fighter("target", {"hit_dice": number["hit-dice"], "armor": number["armor"]})
        return rules.combat.attack_odds(Fighter("hero", {}), Weapon("sword", {"damage_dice": number["dice"]}), target)
    if kind == "check":
        check = Check(Purpose.SEARCH, "tools" * ("advantage" in options), "darkness" * ("disadvantage" in options))
        return rules.checks.odds(Fighter("hero", {"Dexterity": number["score"]}), check)
    score = SCORE_WITH_MODIFIER[number["modifier"]]
    if kind == "d18-save":
        return rules.checks.odds(Fighter("hero", {"WIS": score, "level": number["level"]}), Check(Purpose.SEARCH))
    target = Fighter("target", rules.stat_blocks.read_item({"armor": options["armor"], "shield": "shield" in options}))
    weapon = Weapon("weapon", rules.stat_blocks.read_item({"weapon": options["weapon"]}))
    return rules.combat.attack_odds(Fighter("hero", {"STR": score}), weapon, target)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["odds"])
def test_odds_are_exact(case):
    options = dict(re.findall(r"--([a-z-]+) ?((?!--)\S*)", case["odds"]))
    expected = (
        Fraction(case["success"]) if "success" in case else {int(n): Fraction(p) for n, p in case["damage"].items()}
    )
    assert odds_of(case["odds"].split()[0], options) == expected
