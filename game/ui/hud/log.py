"""Draws the last few things that happened."""

from collections.abc import Sequence

from pygame import FRect

from game.model.dice import Die, Roll
from game.session.log.game_log import LogLine
from game.ui.hud.dice import die_image
from game.ui.kit import palette
from game.ui.kit.painter import Painter

TEXT_SIZE = 14
LINE_HEIGHT = 19


def draw_log(paint: Painter, rect: FRect, log: Sequence[LogLine], scrolled_back: int = 0) -> list[tuple[FRect, Roll]]:
    """Draws the end of the log, with a die beside each line that came of a roll. Returns where those lines went."""
    paint.box(rect)
    most_rows = int((rect.height - 12) // LINE_HEIGHT)
    width = rect.width - 42
    end = len(log) - scrolled_back
    rows = _last_rows(paint, log[:end], most_rows, width)
    top = rect.centery - most_rows * LINE_HEIGHT / 2
    rolls = []
    for index, (text, line) in enumerate(rows):
        row = FRect(rect.left + 12, top + index * LINE_HEIGHT, rect.width - 24, LINE_HEIGHT)
        written = paint.text(text, row.midleft, palette.TONES[line.tone], TEXT_SIZE, within=width)
        if line.roll:
            rolls.append((row, line.roll))
            ends_the_line = index + 1 == len(rows) or rows[index + 1][1] is not line
            if ends_the_line:
                paint.image(die_image(Die(3), "bone", paint.pixels(12)), (written.right + 11, row.centery))
    if scrolled_back:
        share = 1 - scrolled_back / len(log)
        thumb = FRect(rect.right - 8, rect.top + 6 + share * (rect.height - 36), 4, 24)
        paint.box(thumb, palette.DIM, None)
    return rolls


def _last_rows(paint: Painter, log: Sequence[LogLine], count: int, width: float) -> list[tuple[str, LogLine]]:
    """Wraps the end of the log. Returns the text of each row, with the line that it is part of."""
    rows = []
    for line in log[-count:]:
        for text in paint.wrap(str(line), width, TEXT_SIZE):
            rows.append((text, line))
    return rows[-count:]
