"""How often the heroes win an encounter, worked out in the background."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from pygame import FRect

from game.content.shipped import RULE_SETS
from game.lab.arena import Encounter, Tally, trial
from game.lab.batch import Batch
from game.model.words import percent, said
from game.session.session import random_seed
from game.ui.kit import palette
from game.ui.kit.painter import Painter

FIGHTS = 200


class Rates:
    def __init__(self, encounter: Encounter, rule_sets: Sequence[str]) -> None:
        first = random_seed()
        self.batch = Batch(trial, [(encounter, name, first + number) for number in range(FIGHTS) for name in rule_sets])

    def tallies(self, rules_name: str) -> list[Tally]:
        return [tally for (_, name, _), tally in self.batch.results if name == rules_name]

    def draw(self, paint: Painter, rect: FRect, rules_name: str) -> None:
        """In a space 70 high."""
        tallies = self.tallies(rules_name)
        results, count = Counter(tally.result for tally in tallies), len(tallies)
        rate = results["won"] / max(1, count)
        right = paint.text(
            f"{percent(Fraction(results['won'], count))} won" if count else "Rolling…",
            (rect.right, rect.top + 14),
            palette.TEXT,
            22,
            "bold",
            anchor="midright",
        ).left
        paint.text(
            RULE_SETS[rules_name].title,
            (rect.left, rect.top + 14),
            palette.GOLD,
            18,
            "bold",
            within=right - rect.left - 8,
        )
        bar = FRect(rect.left, rect.top + 32, rect.width, 12)
        paint.box(bar, palette.HOVER, None, 4)
        if rate:
            paint.box(FRect(bar.topleft, (max(4, bar.width * rate), bar.height)), palette.GOOD, None, 4)
        facts = said(
            f"Played {count} of {FIGHTS}" if count < FIGHTS else f"{count} fights",
            count and f"{sum(tally.deaths for tally in tallies) / count:.1f} heroes die in each",
            results["drawn"] and f"{results['drawn']} undecided",
            self.batch.errors and f"{len(self.batch.errors)} failed: {self.batch.errors[0]}",
        )
        paint.text(" · ".join(facts), (rect.left, rect.top + 58), palette.DIM, 14, within=rect.width)
