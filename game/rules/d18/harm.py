"""Damage from spells and traps, which needs no roll to hit."""

from functools import cache

import icepool

from game.model.dice import Dice, Handful, Roll, modifiers, pips, roll_d6
from game.model.ruleset import Fighter, Harm, Odds, Outcome
from game.model.words import capital
from game.rules.d18.stat_blocks import WEAPON_CLASSES
from game.rules.odds import distribution

_BY_POWER = {1: WEAPON_CLASSES[0], 2: WEAPON_CLASSES[1], 3: WEAPON_CLASSES[3]}
"""Slight harm rolls like a weapon. Past these, each point of power is one more d6."""


def _count(harm: Harm) -> int:
    return max(1, harm.power - 2)


def _before_hunger(harm: Harm, rolled: int) -> int:
    return _BY_POWER[harm.power].by_face[rolled - 1] if harm.power in _BY_POWER else rolled


def _dealt(harm: Harm, rolled: int) -> int:
    return max(1, _before_hunger(harm, rolled) - harm.hunger)


def describe_harm(harm: Harm) -> str:
    return f"{_BY_POWER[harm.power].damage if harm.power in _BY_POWER else f'{_count(harm)}d6'} damage"


def harm(dice: Dice, source: str, harm: Harm, victim: Fighter) -> Outcome:
    faces = roll_d6(dice, _count(harm))
    dealt = _dealt(harm, sum(faces))
    base = _before_hunger(harm, sum(faces))
    weight = {1: "halved", 2: "slight"}.get(harm.power, "heavy")
    terms = modifiers((base - sum(faces), weight), (-harm.hunger, "hunger"))
    handful = Handful(capital(source), pips(faces), "blood", terms, dealt)
    sentence = f"{capital(victim.name)} takes {describe_harm(harm)}, with no roll to hit."
    if base - harm.hunger < dealt:
        sentence += " It deals at least 1."
    return Outcome(dealt, Roll((handful,), f"{dealt} damage", sentence, "harm"))


def harm_odds(harm: Harm, victim: Fighter) -> Odds:
    return _odds(harm)


@cache
def _odds(harm: Harm) -> Odds:
    return distribution(lambda rolled: _dealt(harm, rolled), _count(harm) @ icepool.d6)
