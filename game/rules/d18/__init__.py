"""The d18 house rules: one roll against a hit table, then a d6 for damage."""

from collections.abc import Mapping
from fractions import Fraction

from game.model.dice import Dice
from game.model.ruleset import Check, Fighter, Odds, Outcome, SheetLine, Verdict, Weapon
from game.rules.d18 import checks, combat, forms, harm, heroes, languages, levels, making, prices, sheet
from game.rules.d18.die import D18, D20


class HouseRules:
    key = "d18"
    glossary = "Hit points (HP) are health. An attack must reach the armour class (AC) to deal its damage (dmg)."
    health_unit = "HP"
    health_as_dice = False
    has_stance = False
    has_languages = True
    levelling: Mapping[str, str] = levels.METHODS
    treasure_scale = 10
    party_coins = 0

    def __init__(self, sides: int) -> None:
        self.die = {18: D18, 20: D20}[sides]
        self.title = "d18 house rules" if self.die is D18 else "House rules, d20"
        self.blurb = f"Roll {self.die.description} against armour. Heroes act first, and may move and attack."

    read_monster = staticmethod(forms.read_monster)
    read_item = staticmethod(forms.read_item)
    describe_item = staticmethod(forms.describe_item)
    price = staticmethod(forms.price)
    upgrades = prices.UPGRADES
    own_score = staticmethod(prices.own_score)
    worth = staticmethod(prices.worth)
    night = staticmethod(heroes.night)
    equip_refusal = staticmethod(forms.equip_refusal)
    clashes = staticmethod(forms.clashes)
    roll_hero = staticmethod(heroes.roll_hero)
    max_health = staticmethod(heroes.max_health)
    slots = staticmethod(heroes.slots)
    is_sound = staticmethod(heroes.is_sound)
    coins = staticmethod(heroes.coins)
    traits = staticmethod(heroes.traits)
    requirement = staticmethod(heroes.requirement)
    aid_restores = staticmethod(heroes.aid_restores)
    describe_healing = staticmethod(heroes.describe_healing)
    choices = staticmethod(making.choices)
    turn_dial = staticmethod(making.turn_dial)
    ready_made = staticmethod(making.ready_made)
    kin = staticmethod(making.kin)
    speaks = staticmethod(languages.speaks)
    reads = staticmethod(languages.reads)
    advance = staticmethod(levels.advance)
    stats = staticmethod(sheet.stats)
    harm_odds = staticmethod(harm.harm_odds)
    describe_harm = staticmethod(harm.describe_harm)
    harm = staticmethod(harm.harm)
    heal = staticmethod(heroes.heal)
    recover = staticmethod(heroes.recover)
    initiative = staticmethod(combat.initiative)
    allowance = staticmethod(combat.allowance)
    can_strike = staticmethod(combat.can_strike)

    def sheet(self, fighter: Fighter, weapon: Weapon) -> list[SheetLine]:
        return sheet.sheet(self.die, fighter, weapon)

    def summary(self, fighter: Fighter, weapon: Weapon) -> str:
        return combat.summary(self.die, fighter, weapon)

    def attack(self, dice: Dice, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Outcome:
        return combat.attack(self.die, dice, attacker, weapon, defender)

    def attack_odds(self, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Odds:
        return combat.attack_odds(self.die, attacker, weapon, defender)

    def check(self, dice: Dice, fighter: Fighter, check: Check) -> Verdict:
        return checks.check(self.die, dice, fighter, check)

    def check_odds(self, fighter: Fighter, check: Check) -> Fraction:
        return checks.check_odds(self.die, fighter, check)
