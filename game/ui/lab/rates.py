"""Works out in the background how often the heroes win an encounter."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from pygame import FRect

from game.content.library import Library
from game.lab.arena import ArenaEncounter
from game.lab.arena_fight import FightTally, TrialWork
from game.lab.batch import Batch
from game.model.words import percent
from game.session.session import random_seed
from game.ui.kit import palette
from game.ui.kit.painter import Painter

FIGHTS = 200


class WinRates:
    """Has an encounter played many times under each of some rule sets, and draws the results so far."""

    def __init__(self, library: Library, encounter: ArenaEncounter, rules_names: Sequence[str]) -> None:
        self._library = library
        self._manner = "careful" if encounter.careful else "plain"
        first_seed = random_seed()
        seeds = range(first_seed, first_seed + FIGHTS)
        cases = [(encounter, name, seed) for seed in seeds for name in rules_names]
        self.batch = Batch(TrialWork(library), cases)

    def tallies(self, rules_name: str) -> list[FightTally]:
        """Returns the fights that have ended under one rule set."""
        return [tally for (_, name, _), tally in self.batch.results if name == rules_name]

    def draw(self, paint: Painter, rect: FRect, rules_name: str) -> None:
        """Draws one rule set's results, in a space 70 high."""
        tallies = self.tallies(rules_name)
        wins = sum(1 for tally in tallies if tally.result == "won")
        headline = f"{percent(Fraction(wins, len(tallies)))} won" if tallies else "Rolling…"
        y = rect.top + 14
        figure = paint.text(headline, (rect.right, y), palette.TEXT, 22, "bold", anchor="midright")
        title = self._library.rule_sets[rules_name].title
        paint.text(title, (rect.left, y), palette.GOLD, 18, "bold", within=figure.left - rect.left - 8)
        bar = FRect(rect.left, rect.top + 32, rect.width, 12)
        paint.box(bar, palette.HOVER, None, 4)
        if wins:
            rate = wins / len(tallies)
            paint.box(FRect(bar.topleft, (max(4, bar.width * rate), bar.height)), palette.GOOD, None, 4)
        facts = " · ".join(self._facts(tallies))
        paint.text(facts, (rect.left, rect.top + 58), palette.DIM, 14, within=rect.width)

    def _facts(self, tallies: list[FightTally]) -> list[str]:
        count = len(tallies)
        results = Counter(tally.result for tally in tallies)
        facts = [f"{count} of {FIGHTS} {self._manner} fights" if count < FIGHTS else f"{count} {self._manner} fights"]
        if count:
            deaths = sum(tally.deaths for tally in tallies)
            facts.append(f"{deaths / count:.1f} heroes die in each")
        if results["drawn"]:
            facts.append(f"{results['drawn']} undecided")
        if errors := self.batch.errors:
            facts.append(f"{len(errors)} failed: {errors[0]}")
        return facts
