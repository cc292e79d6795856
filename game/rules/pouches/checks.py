"""A stat or skill check is 3d6, and succeeds strictly under the score."""

from fractions import Fraction
from functools import cache

import icepool

from game.model.dice import D6, Dice, Handful, Modifier, Roll, modifiers, pips, roll_d6, summed
from game.model.ruleset import Check, Fighter, Purpose, Verdict
from game.model.traits import Trait
from game.rules.odds import chance
from game.rules.part import RulePart
from game.rules.pouches import skills

_USES = {
    "Dexterity": (Purpose.SEARCH, Purpose.PICK, Purpose.DODGE, Purpose.SNEAK, Purpose.CLIMB),
    "Strength": (Purpose.FORCE, Purpose.BREAK, Purpose.DIG),
    "Spellcasting": (Purpose.READ, Purpose.MAGIC, Purpose.ENCHANT, Purpose.PARLEY),
    "Constitution": (Purpose.POISON,),
    "Alchemy": (Purpose.IDENTIFY, Purpose.BREW),
    "First Aid": (Purpose.AID,),
    "Engineering": (Purpose.DISARM, Purpose.BUILD),
}
STAT_FOR = {purpose: stat for stat, purposes in _USES.items() for purpose in purposes}
CHECK_DICE = 3
EDGE = 2
"""Advantage takes this off the roll, and disadvantage adds it."""


class PouchesChecks(RulePart):
    """Rolls checks, and says what skills allow with no roll."""

    has_languages = False

    def passes(self, total: int, score: int) -> bool:
        """Says whether a check succeeds. Both the roll and the odds ask this."""
        return total < score

    def _explain(self, total: int, stat: str, score: int) -> str:
        verb = "is" if self.passes(total, score) else "is not"
        return f"{total} {verb} lower than {stat} {score}."

    def roll(self, dice: Dice, fighter: Fighter, check: Check) -> Verdict:
        stat = STAT_FOR[check.purpose]
        score = skills.score(fighter, stat)
        faces = roll_d6(dice, CHECK_DICE)
        terms = self._terms(fighter, check)
        total = sum(faces) + summed(terms)
        success = self.passes(total, score)
        label = f"{fighter.name}’s {check.purpose.value} ({stat})"
        handful = Handful(label, pips(faces), modifiers=terms, total=total)
        verdict = "Success" if success else "Failure"
        roll = Roll((handful,), verdict, self._explain(total, stat, score), check.topic)
        return Verdict(success, roll, worst=min(faces) == max(D6))

    def odds(self, fighter: Fighter, check: Check) -> Fraction:
        score = skills.score(fighter, STAT_FOR[check.purpose])
        return self.odds_under(score, summed(self._terms(fighter, check)))

    def plain_odds(self, fighter: Fighter, stat: str) -> Fraction:
        """Returns the chance of a check on a stat or a skill, with neither advantage nor disadvantage."""
        return self.odds_under(skills.score(fighter, stat), summed(self._handicaps(fighter)))

    @cache
    def odds_under(self, score: int, modifier: int = 0) -> Fraction:
        """Returns the chance of a check against a score, with a modifier added to the roll."""
        return chance(lambda rolled: self.passes(rolled + modifier, score), CHECK_DICE @ icepool.d6)

    def _terms(self, fighter: Fighter, check: Check) -> tuple[Modifier, ...]:
        edge = modifiers((-EDGE * check.edge, check.reason))
        return (*edge, *self._handicaps(fighter))

    def _handicaps(self, fighter: Fighter) -> tuple[Modifier, ...]:
        return modifiers((fighter.hunger, "hunger"))

    def speaks(self, fighter: Fighter, language: str) -> bool:
        """Says no, since these rules have no languages."""
        return False

    def reads(self, fighter: Fighter, language: str) -> bool:
        """Says yes, since these rules have no languages."""
        return True

    def traits(self, fighter: Fighter) -> frozenset[Trait]:
        scores = {skill: skills.score(fighter, skill) for skill in skills.SKILLS}
        return frozenset(trait for trait, (skill, least) in skills.THRESHOLDS.items() if scores[skill] >= least)

    def requirement(self, trait: Trait) -> str | None:
        if trait not in skills.THRESHOLDS:
            return None
        threshold = skills.THRESHOLDS[trait]
        return f"{threshold.skill} {threshold.least}"
