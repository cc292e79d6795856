"""These are the d18 house rules: one roll against a hit table, then a d6 for damage."""

from game.model.house_rules import HouseRules
from game.model.ruleset import RuleSet
from game.rules.d18.checks import D18Checks
from game.rules.d18.combat import D18Combat
from game.rules.d18.creation import D18Creation
from game.rules.d18.die import D18, BigDie
from game.rules.d18.economy import D18Economy
from game.rules.d18.gear import D18Gear
from game.rules.d18.sheet import D18Sheet
from game.rules.d18.stat_blocks import D18StatBlocks


def d18_rules(die: BigDie, house: HouseRules) -> RuleSet:
    """Puts the rule set together from its parts, to be played with a d18 or a d20."""
    combat = D18Combat(house, die)
    checks = D18Checks(house, die)
    return RuleSet(
        key="d18",
        title="d18 house rules" if die is D18 else "House rules, d20",
        blurb=f"Roll {die.description} against armour. Heroes act first, and may move and attack.",
        house=house,
        combat=combat,
        checks=checks,
        creation=D18Creation(house),
        economy=D18Economy(house),
        gear=D18Gear(house),
        stat_blocks=D18StatBlocks(house),
        sheet=D18Sheet(house, combat, checks),
    )
