"""Saves, which also settle dungeon tasks."""

from fractions import Fraction
from functools import cache

from game.model.dice import Dice, Modifier, Roll, modifiers, summed
from game.model.ruleset import Check, Fighter, Purpose, Verdict
from game.rules.d18.die import BigDie, reaches
from game.rules.d18.heroes import modifier
from game.rules.odds import chance

_USES = {
    "STR": (Purpose.FORCE, Purpose.BREAK, Purpose.DIG),
    "DEX": (Purpose.PICK, Purpose.DODGE, Purpose.CLIMB, Purpose.DISARM),
    "CON": (Purpose.POISON,),
    "INT": (Purpose.READ, Purpose.ENCHANT, Purpose.IDENTIFY, Purpose.BREW, Purpose.BUILD),
    "WIS": (Purpose.SEARCH, Purpose.MAGIC, Purpose.AID),
    "CHA": (Purpose.PARLEY,),
}
STAT_FOR = {purpose: stat for stat, purposes in _USES.items() for purpose in purposes}


def needed(die: BigDie, fighter: Fighter) -> int:
    return 15 - die.easier_by - fighter.total("level")


def _terms(fighter: Fighter, check: Check) -> tuple[Modifier, ...]:
    stat = STAT_FOR[check.purpose]
    return modifiers((modifier(fighter, stat), stat), (2 * check.edge, check.reason), (-fighter.hunger, "hunger"))


def check(die: BigDie, dice: Dice, fighter: Fighter, check: Check) -> Verdict:
    terms, goal = _terms(fighter, check), needed(die, fighter)
    total, handful = die.throw(dice, f"{fighter.name}’s {check.purpose.value} ({STAT_FOR[check.purpose]} save)", terms)
    success = reaches(total, goal)
    sentence = f"{total} {'reaches' if success else 'is short of'} the {goal} that a save needs."
    roll = Roll((handful,), "Success" if success else "Failure", sentence, check.topic)
    return Verdict(success, roll, worst=total - summed(terms) == 1)


def check_odds(die: BigDie, fighter: Fighter, check: Check) -> Fraction:
    return odds_to_reach(die, summed(_terms(fighter, check)), needed(die, fighter))


@cache
def odds_to_reach(die: BigDie, bonus: int, goal: int) -> Fraction:
    return chance(lambda rolled: reaches(rolled + bonus, goal), die.outcomes())
