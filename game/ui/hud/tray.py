"""The dice tray. The rolls that matter most fill it; the rest of the last order's sit above it as chips."""

from typing import NamedTuple

from pygame import FRect

from game.model.dice import Roll
from game.ui.hud.cached_panel import CachedPanel
from game.ui.hud.rolls import chip_width, draw_chip, draw_roll, draw_roll_row, fit_rows
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink
from game.ui.kit.widgets import Controls

MOST_ROWS, MOST_CHIPS = 10, 4
ROW_HEIGHT, CHIP_HEIGHT = 29, 28


class Thrown(NamedTuple):
    roll: Roll
    ink: Ink
    at: float
    seconds: float

    def progress(self, now: float) -> float:
        return min(1, (now - self.at) / self.seconds) if self.seconds else 1


class Tray:
    def __init__(self, last: Roll | None) -> None:
        self.places: list[tuple[FRect, Roll]] = []
        """Where each roll was last drawn."""
        self.featured = [Thrown(last, palette.TEXT, 0, 0)] if last else []
        self.chips: list[Thrown] = []
        self._stale, self._only_minor = True, False
        self._kept = CachedPanel(Controls(has_focus=False))

    def next_order(self) -> None:
        """The featured dice stay on show until there are new ones."""
        self._stale, self.chips = True, []

    def throw(self, together: list[Thrown], *, minor: bool = False) -> None:
        """A minor roll never pushes a fresh attack or search out of the tray."""
        if minor and not (self._stale or self._only_minor):
            self.chips += together
        else:
            self.chips += [] if self._stale else self.featured
            self.featured, self._stale, self._only_minor = together[-MOST_ROWS:], False, minor
        del self.chips[:-MOST_CHIPS]

    def land(self) -> None:
        for rolls in self.featured, self.chips:
            rolls[:] = [thrown._replace(seconds=0) for thrown in rolls]

    def is_rolling(self, now: float) -> bool:
        return any(thrown.progress(now) < 1 for thrown in (*self.featured, *self.chips))

    def draw(self, paint: Painter, rect: FRect, leftmost: float, now: float) -> float:
        """Returns the top of all that it drew."""
        rolls = self.featured
        height = max(rect.height, len(rolls) * ROW_HEIGHT + 10)
        rect = FRect(rect.left, rect.bottom - height, rect.width, height)
        paint.box(rect, palette.PANEL, palette.EDGE if self._stale else palette.GOLD)
        step = (rect.height - 10) / (len(rolls) or 1)
        rows = [
            (FRect(rect.left + 14, rect.top + 5 + index * step, rect.width - 28, step), thrown)
            for index, thrown in enumerate(rolls)
        ]
        self.places = [(rect, thrown.roll) for thrown in rolls[-1:]] + [
            (row, thrown.roll) for row, thrown in rows if len(rows) > 1
        ]

        def draw() -> None:
            if not rolls:
                paint.icon("die", (rect.centerx - 105, rect.centery), 32)
                paint.text("Every die is rolled here.", (rect.centerx - 75, rect.centery), palette.DIM)
            elif len(rolls) == 1:
                draw_roll(
                    paint, rolls[0].roll, rect.inflate(-28, 108 - rect.height), rolls[0].ink, rolls[0].progress(now)
                )
            else:
                fit = fit_rows(paint, [thrown.roll for thrown in rolls], rows[0][0])
                for row, thrown in rows:
                    draw_roll_row(paint, thrown.roll, fit, row, thrown.ink, thrown.progress(now))

        if self.is_rolling(now):
            draw()
        else:
            self._kept.draw(paint, rect.inflate(-16, -6), rolls.copy(), draw)
        return self._draw_chips(paint, rect, leftmost, now)

    def _draw_chips(self, paint: Painter, tray: FRect, leftmost: float, now: float) -> float:
        top, right = tray.top, leftmost
        for thrown in reversed(self.chips):
            width = chip_width(paint, thrown.roll)
            if right - width < leftmost:
                top, right = top - CHIP_HEIGHT - 4, tray.right
            chip = FRect(right - width, top, width, CHIP_HEIGHT)
            draw_chip(paint, thrown.roll, chip, thrown.ink, thrown.progress(now))
            self.places.append((chip, thrown.roll))
            right = chip.left - 4
        return top
