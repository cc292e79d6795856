"""The d18 house rules: one roll against a hit table, then a d6 for damage."""

from fractions import Fraction

from game.model.dice import Dice
from game.model.ruleset import Edge, Fighter, Odds, Outcome, Purpose, Verdict, Weapon
from game.rules.d18 import checks, combat, forms, heroes
from game.rules.d18.die import D18, D20


class HouseRules:
    key = "d18"
    glossary = "Hit points (HP) are health. An attack must reach the armour class (AC) to deal its damage (dmg)."
    health_unit = "HP"
    health_as_dice = False
    has_stance = False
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
    equip_refusal = staticmethod(forms.equip_refusal)
    clashes = staticmethod(forms.clashes)
    roll_hero = staticmethod(heroes.roll_hero)
    max_health = staticmethod(heroes.max_health)
    slots = staticmethod(heroes.slots)
    sheet = staticmethod(heroes.sheet)
    heal = staticmethod(heroes.heal)
    recover = staticmethod(heroes.recover)
    initiative = staticmethod(combat.initiative)
    allowance = staticmethod(combat.allowance)
    can_strike = staticmethod(combat.can_strike)

    def summary(self, fighter: Fighter, weapon: Weapon) -> str:
        return combat.summary(self.die, fighter, weapon)

    def attack(self, dice: Dice, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Outcome:
        return combat.attack(self.die, dice, attacker, weapon, defender)

    def attack_odds(self, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Odds:
        return combat.attack_odds(self.die, attacker, weapon, defender)

    def check(self, dice: Dice, fighter: Fighter, purpose: Purpose, edge: Edge) -> Verdict:
        return checks.check(self.die, dice, fighter, purpose, edge)

    def check_odds(self, fighter: Fighter, purpose: Purpose, edge: Edge) -> Fraction:
        return checks.check_odds(self.die, fighter, purpose, edge)
