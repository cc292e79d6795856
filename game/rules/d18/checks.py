"""A save is the big die and a modifier against a number that falls with each level. Saves settle dungeon tasks too."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from game.model.dice import Dice, Modifier, Roll, modifiers, summed
from game.model.ruleset import Check, Fighter, Purpose, Verdict
from game.model.traits import Trait
from game.rules.d18 import languages
from game.rules.d18.die import BigDie
from game.rules.d18.heroes import modifier
from game.rules.d18.species import species_of
from game.rules.odds import chance
from game.rules.part import RulePart

_USES = {
    "STR": (Purpose.FORCE, Purpose.BREAK, Purpose.DIG),
    "DEX": (Purpose.PICK, Purpose.DODGE, Purpose.SNEAK, Purpose.CLIMB, Purpose.DISARM),
    "CON": (Purpose.POISON,),
    "INT": (Purpose.READ, Purpose.ENCHANT, Purpose.IDENTIFY, Purpose.BREW, Purpose.BUILD),
    "WIS": (Purpose.SEARCH, Purpose.MAGIC, Purpose.AID),
    "CHA": (Purpose.PARLEY,),
}
STAT_FOR = {purpose: stat for stat, purposes in _USES.items() for purpose in purposes}
SAVE_ON_A_D20 = 15
EDGE = 2
"""Advantage adds this to the roll, and disadvantage takes it off."""


@dataclass(frozen=True)
class D18Checks(RulePart):
    """Rolls saves, and says what species and languages allow with no roll."""

    die: BigDie

    has_languages = True

    def passes(self, rolled: int, added: int, needed: int) -> bool:
        """Says whether a save succeeds. No roll does so automatically. Both the roll and the odds ask this."""
        return rolled + added >= needed

    @property
    def base_save(self) -> int:
        """Gives the number that a save must reach, before the hero's level is taken off."""
        return SAVE_ON_A_D20 - self.die.easier_by

    def needed(self, fighter: Fighter) -> int:
        """Returns the number that this hero's saves must reach."""
        return self.base_save - fighter.total("level")

    def roll(self, dice: Dice, fighter: Fighter, check: Check) -> Verdict:
        terms = self._terms(fighter, check)
        needed = self.needed(fighter)
        label = f"{fighter.name}’s {check.purpose.value} ({STAT_FOR[check.purpose]} save)"
        rolled, handful = self.die.throw(dice, label, terms)
        success = self.passes(rolled, summed(terms), needed)
        verb = "reaches" if success else "is short of"
        sentence = f"{handful.total} {verb} the {needed} that a save needs."
        roll = Roll((handful,), "Success" if success else "Failure", sentence, check.topic)
        return Verdict(success, roll, worst=rolled == 1)

    def odds(self, fighter: Fighter, check: Check) -> Fraction:
        return self.odds_to_reach(summed(self._terms(fighter, check)), self.needed(fighter))

    def plain_odds(self, fighter: Fighter, stat: str) -> Fraction:
        """Returns the chance of a save on one score, with neither advantage nor disadvantage."""
        added = modifier(fighter, stat) + summed(self._handicaps(fighter))
        return self.odds_to_reach(added, self.needed(fighter))

    @cache
    def odds_to_reach(self, added: int, needed: int) -> Fraction:
        """Returns the chance of a save with so much added to the roll."""
        return chance(lambda rolled: self.passes(rolled, added, needed), self.die.outcomes())

    def _terms(self, fighter: Fighter, check: Check) -> tuple[Modifier, ...]:
        stat = STAT_FOR[check.purpose]
        terms = modifiers((modifier(fighter, stat), stat), (EDGE * check.edge, check.reason))
        return (*terms, *self._handicaps(fighter))

    def _handicaps(self, fighter: Fighter) -> tuple[Modifier, ...]:
        return modifiers((-fighter.hunger, "hunger"))

    def speaks(self, fighter: Fighter, language: str) -> bool:
        return language == languages.COMMON or bool(fighter.scores.get(language))

    def reads(self, fighter: Fighter, language: str) -> bool:
        return self.speaks(fighter, language) and modifier(fighter, "INT") > languages.UNLETTERED

    def traits(self, fighter: Fighter) -> frozenset[Trait]:
        # These rules have no skills, so anyone may try to build a trap.
        traits = species_of(fighter.scores).sight | {Trait.BUILDS_TRAPS}
        if fighter.total("first_aid"):
            traits |= {Trait.GIVES_AID}
        return traits

    def requirement(self, trait: Trait) -> str | None:
        return "a first aid kit in their own pack" if trait is Trait.GIVES_AID else None
