"""Spells and traps deal their damage with no roll to hit."""

from functools import cache

import icepool

from game.model.dice import Dice, Handful, Roll, modifiers, pips, roll_d6
from game.model.ruleset import Fighter, Harm, Odds, Outcome
from game.model.words import capital
from game.rules.d18.stat_blocks import WEAPON_CLASSES, WEAPONS
from game.rules.odds import distribution
from game.rules.part import RulePart

_WEAPON_BY_POWER = {
    1: WEAPON_CLASSES[WEAPONS.index("unarmed")],
    2: WEAPON_CLASSES[WEAPONS.index("light")],
    3: WEAPON_CLASSES[WEAPONS.index("two-handed")],
}
"""Slight harm rolls like a weapon. Past these, each point of power is one more d6."""


class HarmDice(RulePart):
    """Reads a harm's power as dice of damage."""

    def dealt(self, harm: Harm, rolled: int) -> int:
        """Returns the damage for what the dice show. Both the roll and the odds ask this."""
        return max(1, _before_hunger(harm, rolled) - harm.hunger)

    def roll(self, dice: Dice, source: str, harm: Harm, victim: Fighter) -> Outcome:
        faces = roll_d6(dice, _dice_count(harm))
        rolled = sum(faces)
        dealt = self.dealt(harm, rolled)
        before_hunger = _before_hunger(harm, rolled)
        shown = pips(faces)
        from_table = 0
        if weapon_class := _WEAPON_BY_POWER.get(harm.power):
            shown = (weapon_class.shown(rolled),)
            from_table = weapon_class.term(rolled)
        reason = "heavy" if from_table > 0 else "slight"
        terms = modifiers((from_table, reason), (-harm.hunger, "hunger"))
        handful = Handful(capital(source), shown, "blood", terms, dealt)
        sentence = f"{capital(victim.name)} takes {self.describe(harm)}, with no roll to hit."
        if before_hunger - harm.hunger < dealt:
            sentence += " It deals at least 1."
        return Outcome(dealt, Roll((handful,), f"{dealt} damage", sentence, "harm"))

    @cache
    def odds(self, harm: Harm) -> Odds:
        return distribution(lambda rolled: self.dealt(harm, rolled), _dice_count(harm) @ icepool.d6)

    def describe(self, harm: Harm) -> str:
        if harm.power in _WEAPON_BY_POWER:
            return f"{_WEAPON_BY_POWER[harm.power].damage} damage"
        return f"{_dice_count(harm)}d6 damage"


def _dice_count(harm: Harm) -> int:
    return max(1, harm.power - 2)


def _before_hunger(harm: Harm, rolled: int) -> int:
    if harm.power in _WEAPON_BY_POWER:
        return _WEAPON_BY_POWER[harm.power].by_face[rolled - 1]
    return rolled
