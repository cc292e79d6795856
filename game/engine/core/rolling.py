"""The three kinds of roll that decide who lives pass through here, so that a forecast can stand in for them."""

from typing import NamedTuple

from game.model.dice import Dice
from game.model.ruleset import Check, Fighter, Harm, Outcome, RuleSet, Verdict, Weapon


class Blow(NamedTuple):
    """Describes an attack that is about to be rolled."""

    attacker: Fighter
    weapon: Weapon
    has_effects: bool
    """Something besides the damage depends on whether it hits."""


class Roller:
    """Throws the dice, as the rule set says. `victim` is the entity that `state` describes."""

    def attack(self, rules: RuleSet, dice: Dice, blow: Blow, victim: int, state: Fighter) -> Outcome:
        return rules.combat.attack(dice, blow.attacker, blow.weapon, state)

    def harm(self, rules: RuleSet, dice: Dice, source: str, harm: Harm, victim: int, state: Fighter) -> Outcome:
        return rules.combat.harm(dice, source, harm, state)

    def check(self, rules: RuleSet, dice: Dice, state: Fighter, check: Check) -> Verdict:
        return rules.checks.roll(dice, state, check)
