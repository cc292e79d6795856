"""Stat and skill checks: 3d6, strictly under the score."""

from fractions import Fraction
from functools import cache

import icepool

from game.model.dice import Dice, Handful, Modifier, Roll, modifiers, pips, roll_d6, summed
from game.model.ruleset import Check, Fighter, Purpose, Verdict
from game.rules.odds import chance
from game.rules.pouches import skills

_USES = {
    "Dexterity": (Purpose.SEARCH, Purpose.PICK, Purpose.DODGE, Purpose.CLIMB),
    "Strength": (Purpose.FORCE, Purpose.BREAK, Purpose.DIG),
    "Spellcasting": (Purpose.READ, Purpose.MAGIC, Purpose.ENCHANT, Purpose.PARLEY),
    "Constitution": (Purpose.POISON,),
    "Alchemy": (Purpose.IDENTIFY, Purpose.BREW),
    "First Aid": (Purpose.AID,),
    "Engineering": (Purpose.DISARM, Purpose.BUILD),
}
STAT_FOR = {purpose: stat for stat, purposes in _USES.items() for purpose in purposes}
EDGE = 2


def passes(total: int, score: int) -> bool:
    return total < score


def _terms(fighter: Fighter, check: Check) -> tuple[Modifier, ...]:
    return modifiers((-EDGE * check.edge, check.reason), (fighter.hunger, "hunger"))


def check(dice: Dice, fighter: Fighter, check: Check) -> Verdict:
    stat = STAT_FOR[check.purpose]
    faces, terms, score = roll_d6(dice, 3), _terms(fighter, check), skills.score(fighter, stat)
    total = sum(faces) + summed(terms)
    success = passes(total, score)
    handful = Handful(f"{fighter.name}’s {check.purpose.value} ({stat})", pips(faces), modifiers=terms, total=total)
    sentence = f"{total} is {'' if success else 'not '}lower than {stat} {score}."
    return Verdict(
        success, Roll((handful,), "Success" if success else "Failure", sentence, check.topic), worst=min(faces) == 6
    )


def check_odds(fighter: Fighter, check: Check) -> Fraction:
    return odds_under(skills.score(fighter, STAT_FOR[check.purpose]), summed(_terms(fighter, check)))


@cache
def odds_under(score: int, modifier: int = 0) -> Fraction:
    return chance(lambda rolled: passes(rolled + modifier, score), 3 @ icepool.d6)
