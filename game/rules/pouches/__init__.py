"""Scrolls & Pouches, by Nik Vinter: dice pools against Hit Dice, and one action a round."""

from collections.abc import Mapping

from game.model.dice import Dice
from game.model.house_rules import HouseRules
from game.model.ruleset import Advance, Fighter, Numbers, RuleSet
from game.rules.pouches import checks, combat, heroes, prices, sheet, skills, stat_blocks


class PouchesCombat:
    has_stance = True
    initiative = staticmethod(combat.initiative)
    allowance = staticmethod(combat.allowance)
    can_strike = staticmethod(combat.can_strike)
    attack = staticmethod(combat.attack)
    attack_odds = staticmethod(combat.attack_odds)
    harm = staticmethod(combat.harm)
    harm_odds = staticmethod(combat.harm_odds)
    describe_harm = staticmethod(combat.describe_harm)
    max_health = staticmethod(heroes.max_health)
    heal = staticmethod(heroes.heal)
    describe_healing = staticmethod(heroes.describe_healing)
    recover = staticmethod(heroes.recover)
    aid_restores = staticmethod(skills.aid_restores)
    night = staticmethod(heroes.night)


class PouchesChecks:
    has_languages = False
    roll = staticmethod(checks.check)
    odds = staticmethod(checks.check_odds)
    traits = staticmethod(skills.traits)
    requirement = staticmethod(skills.requirement)

    def speaks(self, fighter: Fighter, language: str) -> bool:
        return False

    def reads(self, fighter: Fighter, language: str) -> bool:
        return True


class PouchesCreation:
    levelling: Mapping[str, str] = {}
    roll_hero = staticmethod(heroes.roll_hero)
    choices = staticmethod(sheet.choices)
    turn_dial = staticmethod(skills.turn_dial)
    ready_made = staticmethod(skills.ready_made)
    is_sound = staticmethod(heroes.is_sound)

    def kin(self, scores: Numbers) -> str | None:
        return None

    def advance(self, dice: Dice, hero: Fighter, method: str, coins: int, milestones: int) -> Advance:
        return Advance(hero.scores)


class PouchesEconomy:
    treasure_scale = 1
    party_coins = 50
    price = staticmethod(stat_blocks.price)
    upgrades = prices.UPGRADES
    own_score = staticmethod(prices.own_score)
    worth = staticmethod(prices.worth)

    def coins(self, fighter: Fighter) -> int:
        return 0


class PouchesGear:
    slots = staticmethod(heroes.slots)
    equip_refusal = staticmethod(stat_blocks.equip_refusal)
    clashes = staticmethod(stat_blocks.clashes)


class PouchesStatBlocks:
    read_monster = staticmethod(stat_blocks.read_monster)
    read_item = staticmethod(stat_blocks.read_item)
    describe_item = staticmethod(stat_blocks.describe_item)


class PouchesSheet:
    glossary = "HD (Hit Dice) are health and defence. DD (Damage Dice) attack. AV (Armor Value) weakens foes’ dice."
    health_unit = "HD"
    health_as_dice = True
    summary = staticmethod(combat.summary)
    stats = staticmethod(sheet.stats)
    lines = staticmethod(sheet.sheet)


def pouches_rules(house: HouseRules) -> RuleSet:
    blurb = "Damage Dice against Hit Dice. Move or attack, never both. Wounds do not heal by themselves."
    return RuleSet(
        "pouches",
        "Scrolls & Pouches",
        blurb,
        house,
        PouchesCombat(),
        PouchesChecks(),
        PouchesCreation(),
        PouchesEconomy(),
        PouchesGear(),
        PouchesStatBlocks(),
        PouchesSheet(),
    )
