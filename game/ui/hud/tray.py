"""Draws the dice tray. The rolls that matter most fill it; the rest of the last order's sit above it as chips."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.model.dice import Roll
from game.ui.hud.cached_panel import CachedPanel
from game.ui.hud.rolls import draw_roll
from game.ui.hud.small_rolls import chip_width, draw_chip, draw_roll_row, fit_rows
from game.ui.kit import palette
from game.ui.kit.controls import Controls
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink

MOST_ROWS = 10
MOST_CHIPS = 4
ROW_HEIGHT = 29
CHIP_HEIGHT = 28
CHIP_GAP = 4
FULL_ROLL_HEIGHT = 108


class Thrown(NamedTuple):
    """Holds a roll, with the time at which it was thrown and how long it tumbles."""

    roll: Roll
    ink: Ink
    at: float
    seconds: float

    def progress(self, now: float) -> float:
        """Returns the share of its tumble that is over."""
        if not self.seconds:
            return 1
        return min(1, (now - self.at) / self.seconds)


class Tray:
    """Holds the rolls that are on show."""

    def __init__(self, last: Roll | None) -> None:
        self.places: list[tuple[FRect, Roll]] = []
        """Each roll was last drawn here."""
        self.featured = [Thrown(last, palette.TEXT, 0, 0)] if last else []
        self.chips: list[Thrown] = []
        self._stale = True
        """The featured rolls came of an earlier order."""
        self._only_minor = False
        self._panel = CachedPanel(Controls(has_focus=False))

    def next_order(self) -> None:
        """Clears the chips. The featured dice stay on show until there are new ones."""
        self._stale = True
        self.chips = []

    def throw(self, together: list[Thrown], *, minor: bool = False) -> None:
        """Adds rolls that are thrown at once. A minor roll never pushes a fresh attack or search out of the tray."""
        holds_a_major_roll = not self._stale and not self._only_minor
        if minor and holds_a_major_roll:
            self.chips += together
        else:
            if not self._stale:
                self.chips += self.featured
            self.featured = together[-MOST_ROWS:]
            self._stale = False
            self._only_minor = minor
        self.chips = self.chips[-MOST_CHIPS:]

    def land(self) -> None:
        """Stops all the dice at once."""
        self.featured = [thrown._replace(seconds=0) for thrown in self.featured]
        self.chips = [thrown._replace(seconds=0) for thrown in self.chips]

    def is_rolling(self, now: float) -> bool:
        """Says whether any die is still in the air."""
        return any(thrown.progress(now) < 1 for thrown in (*self.featured, *self.chips))

    def draw(self, paint: Painter, rect: FRect, leftmost: float, now: float) -> float:
        """Draws the tray, which grows upwards to hold many rolls. Returns the top of all that it drew."""
        height = max(rect.height, len(self.featured) * ROW_HEIGHT + 10)
        rect = FRect(rect.left, rect.bottom - height, rect.width, height)
        paint.box(rect, palette.PANEL, palette.EDGE if self._stale else palette.GOLD)
        self.places = []
        if self.featured:
            self.places.append((rect, self.featured[-1].roll))
        if len(self.featured) > 1:
            self.places += [(row, thrown.roll) for row, thrown in self._rows(rect)]
        draw_featured = partial(self._draw_featured, paint, rect, now)
        if self.is_rolling(now):
            draw_featured()
        else:
            self._panel.draw(paint, rect.inflate(-16, -6), self.featured.copy(), draw_featured)
        return self._draw_chips(paint, rect, leftmost, now)

    def _rows(self, tray: FRect) -> list[tuple[FRect, Thrown]]:
        """Shares the tray out among the featured rolls."""
        height = (tray.height - 10) / len(self.featured)
        rows = []
        for index, thrown in enumerate(self.featured):
            row = FRect(tray.left + 14, tray.top + 5 + index * height, tray.width - 28, height)
            rows.append((row, thrown))
        return rows

    def _draw_featured(self, paint: Painter, tray: FRect, now: float) -> None:
        if not self.featured:
            paint.icon("die", (tray.centerx - 105, tray.centery), 32)
            paint.text("Every die is rolled here.", (tray.centerx - 75, tray.centery), palette.DIM)
        elif len(self.featured) == 1:
            (thrown,) = self.featured
            place = tray.inflate(-28, FULL_ROLL_HEIGHT - tray.height)
            draw_roll(paint, thrown.roll, place, thrown.ink, thrown.progress(now))
        else:
            rows = self._rows(tray)
            first_row, _ = rows[0]
            fit = fit_rows(paint, [thrown.roll for thrown in self.featured], first_row)
            for row, thrown in rows:
                draw_roll_row(paint, thrown.roll, fit, row, thrown.ink, thrown.progress(now))

    def _draw_chips(self, paint: Painter, tray: FRect, leftmost: float, now: float) -> float:
        """Lays the chips from right to left, newest first, in rows above the tray. Returns the top of the last."""
        top = tray.top
        right = leftmost  # No room is left here, so the first chip starts a row.
        for thrown in reversed(self.chips):
            width = chip_width(paint, thrown.roll)
            if right - width < leftmost:
                top -= CHIP_HEIGHT + CHIP_GAP
                right = tray.right
            chip = FRect(right - width, top, width, CHIP_HEIGHT)
            draw_chip(paint, thrown.roll, chip, thrown.ink, thrown.progress(now))
            self.places.append((chip, thrown.roll))
            right = chip.left - CHIP_GAP
        return top
