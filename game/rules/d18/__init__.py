"""The d18 house rules: one roll against a hit table, then a d6 for damage."""

from collections.abc import Mapping
from fractions import Fraction

from game.model.dice import Dice
from game.model.house_rules import HouseRules
from game.model.ruleset import Check, Fighter, Odds, Outcome, RuleSet, SheetLine, Verdict, Weapon
from game.rules.d18 import checks, combat, harm, heroes, languages, levels, making, prices, sheet, stat_blocks
from game.rules.d18.die import D18, BigDie


class D18Combat:
    def __init__(self, die: BigDie) -> None:
        self.die = die

    has_stance = False
    initiative = staticmethod(combat.initiative)
    allowance = staticmethod(combat.allowance)
    can_strike = staticmethod(combat.can_strike)

    def attack(self, dice: Dice, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Outcome:
        return combat.attack(self.die, dice, attacker, weapon, defender)

    def attack_odds(self, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Odds:
        return combat.attack_odds(self.die, attacker, weapon, defender)

    harm_odds = staticmethod(harm.harm_odds)
    describe_harm = staticmethod(harm.describe_harm)
    harm = staticmethod(harm.harm)
    max_health = staticmethod(heroes.max_health)
    heal = staticmethod(heroes.heal)
    describe_healing = staticmethod(heroes.describe_healing)
    recover = staticmethod(heroes.recover)
    aid_restores = staticmethod(heroes.aid_restores)
    night = staticmethod(heroes.night)


class D18Checks:
    def __init__(self, die: BigDie) -> None:
        self.die = die

    has_languages = True

    def roll(self, dice: Dice, fighter: Fighter, check: Check) -> Verdict:
        return checks.check(self.die, dice, fighter, check)

    def odds(self, fighter: Fighter, check: Check) -> Fraction:
        return checks.check_odds(self.die, fighter, check)

    traits = staticmethod(heroes.traits)
    requirement = staticmethod(heroes.requirement)
    speaks = staticmethod(languages.speaks)
    reads = staticmethod(languages.reads)


class D18Creation:
    levelling: Mapping[str, str] = levels.METHODS
    roll_hero = staticmethod(heroes.roll_hero)
    choices = staticmethod(making.choices)
    turn_dial = staticmethod(making.turn_dial)
    ready_made = staticmethod(making.ready_made)
    is_sound = staticmethod(heroes.is_sound)
    kin = staticmethod(making.kin)
    advance = staticmethod(levels.advance)


class D18Economy:
    treasure_scale = 10
    party_coins = 0
    price = staticmethod(stat_blocks.price)
    upgrades = prices.UPGRADES
    own_score = staticmethod(prices.own_score)
    worth = staticmethod(prices.worth)
    coins = staticmethod(heroes.coins)


class D18Gear:
    slots = staticmethod(heroes.slots)
    equip_refusal = staticmethod(stat_blocks.equip_refusal)
    clashes = staticmethod(stat_blocks.clashes)


class D18StatBlocks:
    read_monster = staticmethod(stat_blocks.read_monster)
    read_item = staticmethod(stat_blocks.read_item)
    describe_item = staticmethod(stat_blocks.describe_item)


class D18Sheet:
    def __init__(self, die: BigDie) -> None:
        self.die = die

    glossary = "Hit points (HP) are health. An attack must reach the armour class (AC) to deal its damage (dmg)."
    health_unit = "HP"
    health_as_dice = False

    def summary(self, fighter: Fighter, weapon: Weapon) -> str:
        return combat.summary(self.die, fighter, weapon)

    stats = staticmethod(sheet.stats)

    def lines(self, fighter: Fighter, weapon: Weapon) -> list[SheetLine]:
        return sheet.sheet(self.die, fighter, weapon)


def d18_rules(die: BigDie, house: HouseRules) -> RuleSet:
    title = "d18 house rules" if die is D18 else "House rules, d20"
    blurb = f"Roll {die.description} against armour. Heroes act first, and may move and attack."
    return RuleSet(
        "d18",
        title,
        blurb,
        house,
        D18Combat(die),
        D18Checks(die),
        D18Creation(),
        D18Economy(),
        D18Gear(),
        D18StatBlocks(),
        D18Sheet(die),
    )
