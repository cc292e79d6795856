"""These are the rules of Scrolls & Pouches, by Nik Vinter: dice pools against Hit Dice, and one action a round."""

from game.model.house_rules import HouseRules
from game.model.ruleset import RuleSet
from game.rules.pouches.checks import PouchesChecks
from game.rules.pouches.combat import PouchesCombat
from game.rules.pouches.creation import PouchesCreation
from game.rules.pouches.economy import PouchesEconomy
from game.rules.pouches.gear import PouchesGear
from game.rules.pouches.sheet import PouchesSheet
from game.rules.pouches.stat_blocks import PouchesStatBlocks


def pouches_rules(house: HouseRules) -> RuleSet:
    """Puts the rule set together from its parts."""
    combat = PouchesCombat(house)
    checks = PouchesChecks(house)
    return RuleSet(
        key="pouches",
        title="Scrolls & Pouches",
        blurb="Damage Dice against Hit Dice. Move or attack, never both. Wounds do not heal by themselves.",
        house=house,
        combat=combat,
        checks=checks,
        creation=PouchesCreation(house, checks),
        economy=PouchesEconomy(house),
        gear=PouchesGear(house),
        stat_blocks=PouchesStatBlocks(house),
        sheet=PouchesSheet(house, combat, checks),
    )
