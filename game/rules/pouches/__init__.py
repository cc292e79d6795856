"""Scrolls & Pouches, by Nik Vinter: dice pools against Hit Dice, and one action a round."""

from game.rules.pouches import checks, combat, forms, heroes


class ScrollsAndPouches:
    key = "pouches"
    title = "Scrolls & Pouches"
    blurb = "Damage Dice against Hit Dice. Move or attack, never both. Wounds do not heal by themselves."
    glossary = "HD (Hit Dice) are health and defence. DD (Damage Dice) attack. AV (Armor Value) weakens foes’ dice."
    health_unit = "HD"
    health_as_dice = True
    has_stance = True
    treasure_scale = 1
    party_coins = 50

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
    summary = staticmethod(combat.summary)
    initiative = staticmethod(combat.initiative)
    allowance = staticmethod(combat.allowance)
    can_strike = staticmethod(combat.can_strike)
    attack = staticmethod(combat.attack)
    attack_odds = staticmethod(combat.attack_odds)
    check = staticmethod(checks.check)
    check_odds = staticmethod(checks.check_odds)
