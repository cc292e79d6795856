"""The last few things that happened."""

from collections.abc import Sequence

from pygame import FRect

from game.session.chronicle import LogLine
from game.ui import palette
from game.ui.painter import Painter

SIZE, LINE_HEIGHT = 14, 19


def draw_log(paint: Painter, rect: FRect, log: Sequence[LogLine], scrolled_back: int = 0) -> None:
    paint.box(rect)
    room, width = int((rect.height - 12) // LINE_HEIGHT), rect.width - 24
    recent = log[: len(log) - scrolled_back][-room:]
    rows = [(text, line.tone) for line in recent for text in paint.wrap(str(line), width, SIZE)][-room:]
    top = rect.centery - room * LINE_HEIGHT / 2
    for index, (text, tone) in enumerate(rows):
        paint.text(text, (rect.left + 12, top + (index + 0.5) * LINE_HEIGHT), palette.TONES[tone], SIZE)
    if scrolled_back:
        share = 1 - scrolled_back / len(log)
        paint.box(FRect(rect.right - 8, rect.top + 6 + share * (rect.height - 36), 4, 24), palette.DIM, None)
