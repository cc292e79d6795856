"""Many rolls of one question, beside its exact odds."""

from collections import Counter

from pygame import FRect

from game.lab.questions import Blow, Question
from game.model.dice import Dice
from game.model.words import said
from game.rules.odds import mean
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.widgets import Controls
from game.ui.lessons.charts import as_percent, draw_bars, draw_legend

ROLLS, SECONDS = 10_000, 4
MOST_IN_A_FRAME = 120


def _finely(chance: float) -> str:
    return f"{chance:.1%}" if chance in (0, 1) or 0.001 <= chance <= 0.999 else as_percent(chance)


class Histogram:
    def __init__(self, question: Question) -> None:
        self._question, self._odds = question, question.odds
        self.counts: Counter[int] = Counter()
        self._age: float | None = None

    @property
    def rolling(self) -> bool:
        return self._age is not None and self.counts.total() < ROLLS

    def start(self) -> None:
        self.counts, self._age = Counter(), 0.0

    def update(self, seconds: float, dice: Dice) -> None:
        """Slowly at first, when each roll still moves the bars."""
        if self._age is not None:
            self._age += seconds
            due = round(ROLLS ** min(1, self._age / SECONDS)) - self.counts.total()
            self.counts.update(self._question.throw(dice)[0] for _ in range(min(due, MOST_IN_A_FRAME)))

    def draw(self, paint: Painter, controls: Controls, rect: FRect) -> None:
        paint.box(rect)
        odds, rolled = self._odds, self.counts.total()
        series = [
            list(map(float, odds.values())),
            *[[self.counts[amount] / max(1, rolled) for amount in odds]] * bool(rolled),
        ]
        draw_bars(
            paint,
            FRect(rect.left + 12, rect.top + 34, rect.width - 200, rect.height - 40),
            list(map(self._question.name_of, odds)),
            series,
            _finely if len(odds) < 7 else as_percent,
        )
        paint.text("The odds", (rect.left + 12, rect.top + 18), palette.GOLD, 15, "bold")
        draw_legend(paint, rect.right - 188, rect.top + 18, ["exact", f"{rolled:,} rolls"][: len(series)])
        controls.button(
            paint,
            FRect(rect.right - 172, rect.top + 10, 162, 36),
            f"Roll {ROLLS:,}",
            self.start,
            "T",
            focusable=False,
            size=16,
        )
        gap = max(abs(exact - seen) for exact, seen in zip(series[0], series[-1], strict=True))
        facts = said(
            isinstance(self._question, Blow) and f"Mean damage: {float(mean(odds)):.2f}",
            rolled and f"Furthest off: {gap:.1%}",
        )
        for row, fact in enumerate(facts):
            paint.text(fact, (rect.right - 168, rect.top + 72 + 26 * row), within=160)
