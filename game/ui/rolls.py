"""Lays out any rule set's roll: dice, marks, modifiers, verdict and sentence."""

import math

from pygame import FRect

from game.model.dice import Handful, Roll
from game.ui import palette
from game.ui.dice import die_image, tumbling
from game.ui.painter import Painter
from game.ui.palette import Ink

_RINGS = {"counts": palette.GOOD, "to beat": palette.GOLD}


def _text_size(die_size: float) -> float:
    return max(11.5, die_size * 0.31)


def _trailer(handful: Handful) -> tuple[str, str]:
    total = "" if handful.total is None else f"= {handful.total}"
    return " ".join(map(str, handful.modifiers)), total


def handful_width(paint: Painter, handful: Handful, size: float) -> float:
    small = _text_size(size)
    terms, total = _trailer(handful)
    words = [(die.note, small) for die in handful.dice] + [(terms, small), (total, small * 1.35)]
    return len(handful.dice) * size * 1.22 + sum(paint.width(text, high, "bold") + 6 for text, high in words if text)


def draw_handful(
    paint: Painter, handful: Handful, left: float, middle: float, size: float, progress: float = 1
) -> float:
    """Marks and sums appear once the dice have landed. Returns its right edge."""
    small, x, landed = _text_size(size), left, progress >= 1

    def write(text: str, ink: Ink, high: float) -> float:
        if text and landed:
            paint.text(text, (x, middle), ink, high, "bold")
        return paint.width(text, high, "bold") + 6 if text else 0

    for index, die in enumerate(handful.dice):
        centre = x + size / 2, middle
        if not landed:
            bounce = abs(math.sin(progress * math.pi * 2)) * (1 - progress) * size * 0.3
            image = tumbling(die, handful.colour, paint.pixels(size), progress, index + len(handful.label))
            paint.image(image, (centre[0], middle - bounce))
        else:
            if ring := _RINGS.get(die.mark):
                paint.box(FRect(0, 0, size * 1.14 + 2, size * 1.14 + 2).move_to(center=centre), None, ring, size / 4)
            paint.image(die_image(die, handful.colour, paint.pixels(size)), centre)
        x += size * 1.22
        x += write(die.note, palette.SKY, small)
    terms, total = _trailer(handful)
    x += write(terms, palette.SKY, small)
    return x + write(total, palette.TEXT, small * 1.35)


def draw_roll(paint: Painter, roll: Roll, rect: FRect, ink: Ink, progress: float = 1) -> None:
    """In full, in a space about 110 high."""
    verdict_width = min(paint.width(roll.verdict, 23, "bold"), 130)
    room, size = rect.width - verdict_width - 10, 44.0

    def widths() -> list[float]:
        return [
            max(handful_width(paint, h, size), paint.width(h.label, 14, "bold") * size / 44) + 16 for h in roll.handfuls
        ]

    while sum(widths()) > room and size > 14:
        size -= 2
    x = rect.left
    for index, (handful, width) in enumerate(zip(roll.handfuls, widths(), strict=True)):
        label_room = rect.right - x if handful is roll.handfuls[-1] else width - 8
        paint.text(
            handful.label, (x, rect.top + 9), palette.DIM if index else palette.GOLD, 14, "bold", within=label_room
        )
        draw_handful(paint, handful, x + 2, rect.top + 50, size, progress)
        x += width
    if progress >= 1:
        paint.text(roll.verdict, (rect.right, rect.top + 50), ink, 23, "bold", anchor="midright", within=130)
        size = 14 if paint.width(roll.sentence, 12.5) <= rect.width else 12
        lines = paint.wrap(roll.sentence, rect.width, size) if size == 12 else [roll.sentence]
        for row, line in enumerate(lines):
            y = rect.top + 94 + (row - (len(lines) - 1) / 2) * 14
            paint.text(line, (rect.left, y), palette.TEXT, size, within=rect.width)


def draw_roll_row(paint: Painter, roll: Roll, rect: FRect, ink: Ink, progress: float = 1) -> None:
    """On one line, with its sentence beneath when there is the height for it."""
    middle, size = rect.top + 12, 20.0
    widths = sum(handful_width(paint, handful, size) + 8 for handful in roll.handfuls)
    label_room = max(40, min(176, rect.width - widths - 84))
    paint.text(roll.handfuls[0].label, (rect.left, middle), palette.GOLD, 13, "bold", within=label_room - 8)
    x = rect.left + label_room
    for handful in roll.handfuls:
        x = draw_handful(paint, handful, x, middle, size, progress) + 8
    if progress >= 1:
        paint.text(
            roll.verdict, (rect.right, middle), ink, 15, "bold", anchor="midright", within=max(40, rect.right - x)
        )
        if rect.height > 34:
            paint.text(roll.sentence, (rect.left, middle + 19), palette.DIM, 12, within=rect.width)
