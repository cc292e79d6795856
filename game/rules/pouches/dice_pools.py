"""Scores a pool of Damage Dice against Hit Dice, and finds its odds with the same function."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from game.model.dice import D6
from game.model.ruleset import Odds
from game.rules.odds import lowest_of, pools
from game.rules.part import RulePart


class PoolTerms(NamedTuple):
    """Holds all that decides an attack, apart from the faces."""

    damage_dice: int
    hit_dice: int
    armor: int
    attacker_hunger: int = 0
    defender_hunger: int = 0


class PoolScore(NamedTuple):
    """Holds how one throw came out."""

    to_beat: int
    """This is the lowest Hit Die, after hunger."""
    values: list[int]
    """These are the attack dice after hunger, and before armour."""
    armor_spent: list[int]
    """This much armour went on each attack die."""
    damage: int


class DicePools(RulePart):
    """Holds the rule that each Damage Die above the lowest Hit Die is a wound."""

    def score(self, faces: Sequence[int], lowest_hit_die: int, terms: PoolTerms) -> PoolScore:
        """Scores the faces of the Damage Dice. Both the roll and the odds ask this."""
        to_beat = max(0, lowest_hit_die - terms.defender_hunger)
        values = list(faces)
        if values:
            highest = values.index(max(values))
            values[highest] = max(0, values[highest] - terms.attacker_hunger)
        margins = [(value - to_beat, index) for index, value in enumerate(values) if value > to_beat]
        armor_spent = [0] * len(values)
        armor_left = terms.armor
        winners = 0
        # Armour stops the most damage by turning the narrowest wins first.
        for margin, index in sorted(margins):
            if margin <= armor_left:
                armor_left -= margin
                armor_spent[index] = margin
            else:
                winners += 1
        return PoolScore(to_beat, values, armor_spent, damage=min(winners, terms.hit_dice))

    @cache
    def odds(self, terms: PoolTerms) -> Odds:
        """Returns the chance of each number of wounds."""
        # The winners are counted with no cap, so that defenders of every size share the cached counts.
        uncapped = terms._replace(hit_dice=terms.damage_dice)
        ways: Counter[int] = Counter()
        for lowest_hit_die, defence_throws in lowest_of(terms.hit_dice).items():
            for winners, attack_throws in self._throws_by_winners(uncapped, lowest_hit_die).items():
                ways[min(winners, terms.hit_dice)] += defence_throws * attack_throws
        return {damage: Fraction(ways[damage], ways.total()) for damage in sorted(ways)}

    @cache
    def _throws_by_winners(self, terms: PoolTerms, lowest_hit_die: int) -> Counter[int]:
        """Counts the throws of the Damage Dice that give each number of winners.

        Faces that surely lose count as one, as do those that surely win, which spares most of the scoring.
        """
        surely_loses = self.score((), lowest_hit_die, terms).to_beat
        surely_wins = surely_loses + terms.armor + terms.attacker_hunger + 1
        sides = [min(surely_wins, max(surely_loses, face)) for face in D6]
        found: Counter[int] = Counter()
        for faces, throws in pools(terms.damage_dice, sides):
            found[self.score(faces, lowest_hit_die, terms).damage] += throws
        return found
