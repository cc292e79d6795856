"""The last few things that happened."""

from collections.abc import Sequence

from pygame import FRect

from game.model.dice import Die, Roll
from game.session.log.game_log import LogLine
from game.ui.hud.dice import die_image
from game.ui.kit import palette
from game.ui.kit.painter import Painter

SIZE, LINE_HEIGHT = 14, 19


def draw_log(paint: Painter, rect: FRect, log: Sequence[LogLine], scrolled_back: int = 0) -> list[tuple[FRect, Roll]]:
    """A line that came of a roll has a die beside it. Returns where those went."""
    paint.box(rect)
    room, width, rolls = int((rect.height - 12) // LINE_HEIGHT), rect.width - 42, []
    recent = log[: len(log) - scrolled_back][-room:]
    rows = [(text, line) for line in recent for text in paint.wrap(str(line), width, SIZE)][-room:]
    top = rect.centery - room * LINE_HEIGHT / 2
    for index, (text, line) in enumerate(rows):
        row = FRect(rect.left + 12, top + index * LINE_HEIGHT, rect.width - 24, LINE_HEIGHT)
        right = paint.text(text, row.midleft, palette.TONES[line.tone], SIZE, within=width).right
        if line.roll:
            rolls.append((row, line.roll))
            if index + 1 == len(rows) or rows[index + 1][1] is not line:
                paint.image(die_image(Die(3), "bone", paint.pixels(12)), (right + 11, row.centery))
    if scrolled_back:
        share = 1 - scrolled_back / len(log)
        paint.box(FRect(rect.right - 8, rect.top + 6 + share * (rect.height - 36), 4, 24), palette.DIM, None)
    return rolls
