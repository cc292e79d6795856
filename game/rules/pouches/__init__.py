"""Scrolls & Pouches, by Nik Vinter: dice pools against Hit Dice, and one action a round."""

from collections.abc import Mapping

from game.model.dice import Dice
from game.model.ruleset import Advance, Fighter, Numbers
from game.rules.pouches import checks, combat, forms, heroes, prices, sheet, skills


class ScrollsAndPouches:
    key = "pouches"
    title = "Scrolls & Pouches"
    blurb = "Damage Dice against Hit Dice. Move or attack, never both. Wounds do not heal by themselves."
    glossary = "HD (Hit Dice) are health and defence. DD (Damage Dice) attack. AV (Armor Value) weakens foes’ dice."
    health_unit = "HD"
    health_as_dice = True
    has_stance = True
    has_languages = False
    levelling: Mapping[str, str] = {}
    treasure_scale = 1
    party_coins = 50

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
    describe_healing = staticmethod(heroes.describe_healing)
    heal = staticmethod(heroes.heal)
    recover = staticmethod(heroes.recover)
    summary = staticmethod(combat.summary)
    initiative = staticmethod(combat.initiative)
    allowance = staticmethod(combat.allowance)
    can_strike = staticmethod(combat.can_strike)
    attack = staticmethod(combat.attack)
    attack_odds = staticmethod(combat.attack_odds)
    check = staticmethod(checks.check)
    check_odds = staticmethod(checks.check_odds)
    harm = staticmethod(combat.harm)
    harm_odds = staticmethod(combat.harm_odds)
    describe_harm = staticmethod(combat.describe_harm)
    traits = staticmethod(skills.traits)
    requirement = staticmethod(skills.requirement)
    aid_restores = staticmethod(skills.aid_restores)
    turn_dial = staticmethod(skills.turn_dial)
    ready_made = staticmethod(skills.ready_made)
    choices = staticmethod(sheet.choices)
    stats = staticmethod(sheet.stats)
    sheet = staticmethod(sheet.sheet)

    # These rules have no species, levels, languages or purses of one's own.

    def kin(self, scores: Numbers) -> str | None:
        return None

    def coins(self, fighter: Fighter) -> int:
        return 0

    def advance(self, dice: Dice, hero: Fighter, method: str, coins: int, milestones: int) -> Advance:
        return Advance(hero.scores)

    def speaks(self, fighter: Fighter, language: str) -> bool:
        return False

    def reads(self, fighter: Fighter, language: str) -> bool:
        return True
