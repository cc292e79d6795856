"""Lays out any rule set's roll: dice, marks, modifiers, verdict and sentence."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.model.dice import Handful, Roll
from game.ui.hud.dice import die_image, tumbling
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink
from game.ui.kit.settings import may_move

CHIP_DIE = 18
NOTE_GAP = 0.12
"""In dice: clears the ring around the next."""
FIRST_LANDS = 0.6
"""The share of a throw after which its first handful is still, and any that follows from it is thrown."""
_RINGS = {"counts": palette.GOOD, "to beat": palette.GOLD}


def _text_size(die_size: float) -> float:
    return max(12, die_size * 0.32)


def _trailer(handful: Handful) -> tuple[str, str]:
    obvious = handful.total is None or (
        len(handful.dice) == 1 and handful.total == handful.dice[0].face and not handful.modifiers
    )
    return " ".join(map(str, handful.modifiers)), "" if obvious else f"= {handful.total}"


def handful_width(paint: Painter, handful: Handful, size: float) -> float:
    small = _text_size(size)
    terms, total = _trailer(handful)
    words = [(die.note, small) for die in handful.dice] + [(terms, small), (total, small * 1.35)]
    gaps = sum(size * NOTE_GAP for die in handful.dice if die.note)
    return (
        len(handful.dice) * size * 1.22
        + gaps
        + sum(paint.width(text, high, "bold") + 9 for text, high in words if text)
    )


def on_the_table(roll: Roll, progress: float) -> list[tuple[Handful, float]]:
    """The handfuls on the table so far, and how far each has tumbled. Damage dice must not give a hit away."""
    first, *rest = roll.handfuls
    late = (progress - FIRST_LANDS) / (1 - FIRST_LANDS)
    others = [(handful, late if handful.follows else progress) for handful in rest if late >= 0 or not handful.follows]
    return [(first, progress / FIRST_LANDS), *others]


def draw_handful(
    paint: Painter,
    handful: Handful,
    left: float,
    middle: float,
    size: float,
    progress: float = 1,
    places: list[FRect] | None = None,
) -> float:
    """`places` is told where each die went. Marks and sums appear once the dice have landed. Returns its right edge."""
    small, x, landed = _text_size(size), left, progress >= 1

    def write(text: str, ink: Ink, high: float) -> float:
        if text and landed:
            paint.text(text, (x, middle), ink, high, "bold")
        return paint.width(text, high, "bold") + 9 if text else 0

    for index, die in enumerate(handful.dice):
        centre = x + size / 2, middle
        if die.note and landed:  # Ties the note to its die, or it would read as a sum with the next.
            paint.box(
                FRect(x, middle - size * 0.32, size * 1.22 + paint.width(die.note, small, "bold") + 4, size * 0.64),
                palette.HOVER,
                None,
                5,
            )
        if places is not None:
            places.append(FRect(0, 0, size, size).move_to(center=centre))
        if not (landed or may_move()):
            paint.box(FRect(0, 0, size, size).move_to(center=centre), palette.HOVER, palette.EDGE, size / 5)
        elif not landed:
            bounce = abs(math.sin(progress * math.pi * 2)) * (1 - progress) * size * 0.3
            image = tumbling(die, handful.colour, paint.pixels(size), progress, index + len(handful.label))
            paint.image(image, (centre[0], middle - bounce))
        else:
            if ring := _RINGS.get(die.mark):
                paint.box(FRect(0, 0, size * 1.14 + 2, size * 1.14 + 2).move_to(center=centre), None, ring, size / 4)
            paint.image(die_image(die, handful.colour, paint.pixels(size)), centre)
        x += size * 1.22
        x += write(die.note, palette.SKY, small) + size * NOTE_GAP * bool(die.note)
    terms, total = _trailer(handful)
    x += write(terms, palette.SKY, small)
    return x + write(total, palette.TEXT, small * 1.35)


def draw_roll(paint: Painter, roll: Roll, rect: FRect, ink: Ink, progress: float = 1) -> None:
    """In full, in a space about 110 high."""
    size, x = 46.0, rect.left

    def width(handful: Handful) -> float:
        return max(handful_width(paint, handful, size), paint.width(handful.label, 14, "bold") * size / 46) + 16

    while sum(map(width, roll.handfuls)) > rect.width and size > 14:
        size -= 2
    for handful, tumbled in on_the_table(roll, progress):
        label_ink = palette.GOLD if handful is roll.handfuls[0] else palette.DIM
        paint.text(handful.label, (x, rect.top + 9), label_ink, 14, "bold", within=width(handful) - 8)
        draw_handful(paint, handful, x + 2, rect.top + 50, size, tumbled)
        x += width(handful)
    if progress < 1:
        return
    # The verdict stands beside the dice when there is room, and otherwise beside the sentence.
    beside_dice = rect.right - x >= paint.width(roll.verdict, 23, "bold")
    place = rect.right, rect.top + (50 if beside_dice else 94)
    verdict = paint.text(roll.verdict, place, ink, 23 if beside_dice else 19, "bold", anchor="midright")
    room = rect.width if beside_dice else verdict.left - rect.left - 10
    lines = [roll.sentence] if paint.width(roll.sentence, 13) <= room else paint.wrap(roll.sentence, room, 13)
    for row, line in enumerate(lines):
        y = rect.top + 94 + (row - (len(lines) - 1) / 2) * 15
        paint.text(line, (rect.left, y), size=14 if len(lines) == 1 else 13, within=room)


class RowFit(NamedTuple):
    """What rolls in rows share, so that their dice are of one size and line up."""

    die_size: float
    label_room: float


def _dice_line(row: FRect) -> float:
    """Its height. A row that is high enough keeps the rest for the sentence."""
    return row.height - 19 * (row.height > 50)


def fit_rows(paint: Painter, rolls: Sequence[Roll], row: FRect) -> RowFit:
    size, label_room = min(32, _dice_line(row) - 8), 140.0 * (_dice_line(row) == row.height)

    def width() -> float:
        return max(sum(handful_width(paint, handful, size) + 8 for handful in roll.handfuls) for roll in rolls)

    while width() > row.width - label_room - 80 and size > 18:
        size -= 2
    return RowFit(size, max(0, min(label_room, row.width - width() - 70)))


def draw_roll_row(paint: Painter, roll: Roll, fit: RowFit, rect: FRect, ink: Ink, progress: float = 1) -> None:
    """On one line, with its sentence beneath when there is the height."""
    line, (size, label_room) = _dice_line(rect), fit
    middle, has_sentence = rect.top + line / 2, line < rect.height
    label = paint.wrap(roll.handfuls[0].label, label_room - 8, 13, "bold") if line > 30 else [roll.handfuls[0].label]
    label = label if len(label) <= 2 else [label[0], " ".join(label[1:])]
    for row, words in enumerate(label if label_room > 30 else []):
        paint.text(
            words,
            (rect.left, middle + (row - (len(label) - 1) / 2) * 14),
            palette.GOLD,
            13,
            "bold",
            within=label_room - 8,
        )
    if has_sentence:  # The label goes beside that, which leaves the whole width to the dice.
        named = paint.text(
            roll.handfuls[0].label, (rect.left, rect.top + line + 8), palette.GOLD, 13, "bold", within=rect.width * 0.36
        ).right
    x = rect.left + label_room
    for handful, tumbled in on_the_table(roll, progress):
        x = draw_handful(paint, handful, x, middle, size, tumbled) + 8
    if progress >= 1:
        paint.text(
            roll.verdict, (rect.right, middle), ink, 16, "bold", anchor="midright", within=max(40, rect.right - x)
        )
        if has_sentence:
            paint.text(roll.sentence, (named + 8, rect.top + line + 8), size=13, within=rect.right - named - 8)


def _bare(roll: Roll) -> list[Handful]:
    return [Handful("", tuple(replace(die, note="") for die in h.dice), h.colour) for h in roll.handfuls]


def chip_width(paint: Painter, roll: Roll) -> float:
    words = paint.width(roll.handfuls[0].label, 13) + paint.width(roll.verdict, 13, "bold")
    return words + sum(handful_width(paint, handful, CHIP_DIE) + 4 for handful in _bare(roll)) + 32


def draw_chip(paint: Painter, roll: Roll, rect: FRect, ink: Ink, progress: float = 1) -> None:
    """As small as it goes: who rolled, the faces and the verdict."""
    paint.box(rect)
    x = paint.text(roll.handfuls[0].label, (rect.left + 10, rect.centery), palette.DIM, 13).right + 8
    for handful in _bare(roll):
        x = draw_handful(paint, handful, x, rect.centery, CHIP_DIE, progress) + 4
    if progress >= 1:
        paint.text(roll.verdict, (x + 2, rect.centery), ink, 13, "bold")
