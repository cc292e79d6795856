"""Stat checks: 3d6, strictly under the score."""

from fractions import Fraction
from functools import cache

import icepool

from game.model.dice import Dice, Handful, Modifier, Roll, modifiers, pips, roll_d6, summed
from game.model.ruleset import Edge, Fighter, Purpose, Verdict
from game.rules.odds import chance

_STATS = {Purpose.SEARCH: "Dexterity"}


def passes(total: int, score: int) -> bool:
    return total < score


def _terms(fighter: Fighter, edge: Edge) -> tuple[Modifier, ...]:
    return modifiers((-2 * edge.value, edge.name.lower()), (fighter.hunger, "hunger"))


def check(dice: Dice, fighter: Fighter, purpose: Purpose, edge: Edge) -> Verdict:
    stat = _STATS[purpose]
    faces, terms, score = roll_d6(dice, 3), _terms(fighter, edge), fighter.total(stat)
    total = sum(faces) + summed(terms)
    success = passes(total, score)
    handful = Handful(f"{fighter.name}’s {purpose.value} ({stat})", pips(faces), modifiers=terms, total=total)
    sentence = f"{total} is {'' if success else 'not '}lower than {stat} {score}."
    return Verdict(success, Roll((handful,), "Success" if success else "Failure", sentence))


def check_odds(fighter: Fighter, purpose: Purpose, edge: Edge) -> Fraction:
    return _odds(fighter.total(_STATS[purpose]), summed(_terms(fighter, edge)))


@cache
def _odds(score: int, modifier: int) -> Fraction:
    return chance(lambda rolled: passes(rolled + modifier, score), 3 @ icepool.d6)
