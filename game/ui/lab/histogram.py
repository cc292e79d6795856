"""Shows many rolls of one question, beside its exact odds."""

from collections import Counter

from pygame import FRect

from game.lab.questions import AttackQuestion, Question
from game.model.dice import Dice
from game.rules.odds import mean
from game.ui.kit import palette
from game.ui.kit.controls import Controls
from game.ui.kit.painter import Painter
from game.ui.lessons.charts import as_percent, draw_bars, draw_legend

ROLLS = 10_000
SECONDS = 4
MOST_IN_A_FRAME = 120
MOST_FINE_BARS = 6
"""With more outcomes than this, there is no room for tenths of a percent."""


def _finely(chance: float) -> str:
    """Writes a chance to a tenth of a percent, unless that would round it to nothing or to a certainty."""
    if chance in (0, 1) or 0.001 <= chance <= 0.999:
        return f"{chance:.1%}"
    return as_percent(chance)


class Histogram:
    """Counts how often each outcome has come up."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self._odds = question.odds
        self.counts: Counter[int] = Counter()
        self._age: float | None = None
        """So many seconds have passed since the rolling began, if it has."""

    @property
    def rolling(self) -> bool:
        """Says whether there are rolls still to make."""
        return self._age is not None and self.counts.total() < ROLLS

    def start(self) -> None:
        """Begins the rolling afresh."""
        self.counts = Counter()
        self._age = 0.0

    def update(self, seconds: float, dice: Dice) -> None:
        """Makes the rolls that are due. They come slowly at first, when each still moves the bars."""
        if self._age is None:
            return
        self._age += seconds
        progress = min(1, self._age / SECONDS)
        due = round(ROLLS**progress) - self.counts.total()
        for _ in range(min(due, MOST_IN_A_FRAME)):
            amount, _ = self._question.throw(dice)
            self.counts[amount] += 1

    def draw(self, paint: Painter, controls: Controls, rect: FRect) -> None:
        """Draws the bars, with the button that starts the rolling."""
        paint.box(rect)
        rolled = self.counts.total()
        series = {"exact": [float(chance) for chance in self._odds.values()]}
        if rolled:
            series[f"{rolled:,} rolls"] = [self.counts[amount] / rolled for amount in self._odds]
        labels = [self._question.name_of(amount) for amount in self._odds]
        in_words = _finely if len(labels) <= MOST_FINE_BARS else as_percent
        bars = FRect(rect.left + 12, rect.top + 34, rect.width - 200, rect.height - 40)
        draw_bars(paint, bars, labels, list(series.values()), in_words)
        paint.text("The odds", (rect.left + 12, rect.top + 18), palette.GOLD, 15, "bold")
        draw_legend(paint, rect.right - 188, rect.top + 18, list(series))
        button = FRect(rect.right - 172, rect.top + 10, 162, 36)
        controls.button(paint, button, f"Roll {ROLLS:,}", self.start, "T", focusable=False, size=16)
        for row, fact in enumerate(self._facts()):
            paint.text(fact, (rect.right - 168, rect.top + 72 + 26 * row), within=160)

    def _facts(self) -> list[str]:
        facts = []
        if isinstance(self._question, AttackQuestion):
            facts.append(f"Mean damage: {float(mean(self._odds)):.2f}")
        if rolled := self.counts.total():
            gap = max(abs(float(chance) - self.counts[amount] / rolled) for amount, chance in self._odds.items())
            facts.append(f"Furthest off: {gap:.1%}")
        return facts
