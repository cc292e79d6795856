"""Saves, which also settle dungeon tasks."""

from fractions import Fraction
from functools import cache

from game.model.dice import Dice, Modifier, Roll, modifiers, summed
from game.model.ruleset import Edge, Fighter, Purpose, Verdict
from game.rules.d18.die import BigDie, reaches
from game.rules.d18.heroes import modifier
from game.rules.odds import chance

_STATS = {Purpose.SEARCH: "WIS"}


def _needed(die: BigDie, fighter: Fighter) -> int:
    return 15 - die.easier_by - fighter.total("level")


def _terms(fighter: Fighter, purpose: Purpose, edge: Edge) -> tuple[Modifier, ...]:
    stat = _STATS[purpose]
    return modifiers((modifier(fighter, stat), stat), (2 * edge.value, edge.name.lower()), (-fighter.hunger, "hunger"))


def check(die: BigDie, dice: Dice, fighter: Fighter, purpose: Purpose, edge: Edge) -> Verdict:
    total, handful = die.throw(
        dice, f"{fighter.name}’s {purpose.value} ({_STATS[purpose]} save)", _terms(fighter, purpose, edge)
    )
    needed = _needed(die, fighter)
    success = reaches(total, needed)
    sentence = f"{total} {'reaches' if success else 'is short of'} the {needed} that a save needs."
    return Verdict(success, Roll((handful,), "Success" if success else "Failure", sentence))


def check_odds(die: BigDie, fighter: Fighter, purpose: Purpose, edge: Edge) -> Fraction:
    return _odds(die, summed(_terms(fighter, purpose, edge)), _needed(die, fighter))


@cache
def _odds(die: BigDie, bonus: int, needed: int) -> Fraction:
    return chance(lambda rolled: reaches(rolled + bonus, needed), die.outcomes())
