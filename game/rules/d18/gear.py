"""A pack has a slot for each point of CON, and a heavy weapon needs strength."""

from game.model.ruleset import Fighter, Numbers
from game.rules.d18.heroes import score
from game.rules.d18.stat_blocks import HEAVY_WEAPON_STRENGTH, is_heavy, takes_both_hands
from game.rules.part import RulePart


class D18Gear(RulePart):
    """Says what a hero can carry and wear."""

    def slots(self, fighter: Fighter) -> int:
        return score(fighter, "CON")

    def equip_refusal(self, fighter: Fighter, item: Numbers) -> str | None:
        if is_heavy(item) and score(fighter, "STR") < HEAVY_WEAPON_STRENGTH:
            return f"A heavy weapon needs STR {HEAVY_WEAPON_STRENGTH}; {fighter.name} has {score(fighter, 'STR')}."
        return None

    def clashes(self, item: Numbers, other: Numbers) -> bool:
        return takes_both_hands(item) and "shield" in other
