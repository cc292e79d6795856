"""The dice tray. It holds every roll that the last command brought about."""

from typing import NamedTuple

from pygame import FRect

from game.model.dice import Roll
from game.ui import palette
from game.ui.painter import Painter
from game.ui.palette import Ink
from game.ui.rolls import draw_roll, draw_roll_row
from game.ui.widgets import Controls, Hotspot, TipLine

MOST_ROLLS = 10
ROW_HEIGHT = 25


class Thrown(NamedTuple):
    roll: Roll
    ink: Ink
    at: float
    seconds: float


class Tray:
    def __init__(self, last: Roll | None) -> None:
        self.rolls = [Thrown(last, palette.TEXT, 0, 0)] if last else []
        self._sweep = True

    def sweep_before_next(self) -> None:
        """Old dice stay on show until there are new ones."""
        self._sweep = True

    def throw(self, thrown: Thrown) -> None:
        self.rolls = [thrown] if self._sweep else [*self.rolls[1 - MOST_ROLLS :], thrown]
        self._sweep = False

    def land(self) -> None:
        self.rolls = [thrown._replace(seconds=0) for thrown in self.rolls]

    def is_rolling(self, now: float) -> bool:
        return any(now < thrown.at + thrown.seconds for thrown in self.rolls)

    def draw(self, paint: Painter, controls: Controls, rect: FRect, now: float) -> None:
        height = max(rect.height, len(self.rolls) * ROW_HEIGHT + 10)
        rect = FRect(rect.left, rect.bottom - height, rect.width, height)
        paint.box(rect, palette.PANEL, palette.GOLD if self.rolls else palette.EDGE)
        controls.add(Hotspot(rect))
        if not self.rolls:
            paint.icon("die", (rect.centerx - 105, rect.centery), 32)
            paint.text("Every die is rolled here.", (rect.centerx - 75, rect.centery), palette.DIM)
        for index, (roll, ink, at, seconds) in enumerate(self.rolls):
            progress = min(1, (now - at) / seconds) if seconds else 1
            if len(self.rolls) == 1:
                draw_roll(paint, roll, rect.inflate(-28, -20), ink, progress)
                continue
            step = min(48, (rect.height - 10) / len(self.rolls))
            top = rect.centery + (index - len(self.rolls) / 2) * step
            row = FRect(rect.left + 14, top, rect.width - 28, step)
            draw_roll_row(paint, roll, row, ink, progress)
            controls.add(Hotspot(row, tip=[TipLine(roll.sentence)]))
