"""Lays out a roll where room is short: as one row among several, or as a chip."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.model.dice import Handful, Roll
from game.ui.hud.rolls import draw_handful, handful_width, on_the_table
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink

LARGEST_ROW_DIE = 32
SMALLEST_ROW_DIE = 18
CHIP_DIE = 18
SENTENCE_HEIGHT = 19
WIDEST_LABEL = 140
NARROWEST_LABEL = 30


class RowFit(NamedTuple):
    """Holds what rolls in rows share, so that their dice are of one size and line up."""

    die_size: float
    label_room: float


def _has_sentence(row: FRect) -> bool:
    """Says whether a row is high enough to have the sentence beneath the dice."""
    return row.height > 50


def _dice_height(row: FRect) -> float:
    return row.height - SENTENCE_HEIGHT if _has_sentence(row) else row.height


def _dice_width(paint: Painter, roll: Roll, size: float) -> float:
    return sum(handful_width(paint, handful, size) + 8 for handful in roll.handfuls)


def fit_rows(paint: Painter, rolls: Sequence[Roll], row: FRect) -> RowFit:
    """Finds the largest dice with which each of the rolls fits in such a row."""

    def widest(size: float) -> float:
        return max(_dice_width(paint, roll, size) for roll in rolls)

    # Where there is a sentence the label goes beside that, which leaves the whole width to the dice.
    label_room = 0 if _has_sentence(row) else WIDEST_LABEL
    size = min(LARGEST_ROW_DIE, _dice_height(row) - 8)
    while widest(size) > row.width - label_room - 80 and size > SMALLEST_ROW_DIE:
        size -= 2
    spare = row.width - widest(size) - 70
    return RowFit(size, max(0, min(label_room, spare)))


def draw_roll_row(paint: Painter, roll: Roll, fit: RowFit, rect: FRect, ink: Ink, progress: float = 1) -> None:
    """Draws a roll on one line, with its sentence beneath when there is the height."""
    height = _dice_height(rect)
    middle = rect.top + height / 2
    if fit.label_room > NARROWEST_LABEL:
        _draw_side_label(paint, roll.handfuls[0].label, rect, fit.label_room - 8)
    x = rect.left + fit.label_room
    for handful, tumbled in on_the_table(roll, progress):
        x = draw_handful(paint, handful, x, middle, fit.die_size, tumbled) + 8
    landed = progress >= 1
    if landed:
        room = max(40, rect.right - x)
        paint.text(roll.verdict, (rect.right, middle), ink, 16, "bold", anchor="midright", within=room)
    if _has_sentence(rect):
        y = rect.top + height + 8
        label = paint.text(roll.handfuls[0].label, (rect.left, y), palette.GOLD, 13, "bold", within=rect.width * 0.36)
        if landed:
            paint.text(roll.sentence, (label.right + 8, y), size=13, within=rect.right - label.right - 8)


def _draw_side_label(paint: Painter, label: str, row: FRect, width: float) -> None:
    """Writes a label to the left of the dice, on two lines at most."""
    height = _dice_height(row)
    has_room_for_two_lines = height > 30
    lines = paint.wrap(label, width, 13, "bold") if has_room_for_two_lines else [label]
    if len(lines) > 2:
        lines = [lines[0], " ".join(lines[1:])]
    middle = row.top + height / 2
    middle_index = (len(lines) - 1) / 2
    for index, words in enumerate(lines):
        paint.text(words, (row.left, middle + (index - middle_index) * 14), palette.GOLD, 13, "bold", within=width)


def _bare(handful: Handful) -> Handful:
    """Strips a handful of its label, notes, modifiers and total."""
    dice = tuple(replace(die, note="") for die in handful.dice)
    return Handful("", dice, handful.colour)


def chip_width(paint: Painter, roll: Roll) -> float:
    """Measures the chip that would show a roll."""
    words = paint.width(roll.handfuls[0].label, 13) + paint.width(roll.verdict, 13, "bold")
    dice = sum(handful_width(paint, _bare(handful), CHIP_DIE) + 4 for handful in roll.handfuls)
    return words + dice + 32


def draw_chip(paint: Painter, roll: Roll, rect: FRect, ink: Ink, progress: float = 1) -> None:
    """Draws a roll as small as it goes: who rolled, the faces and the verdict."""
    paint.box(rect)
    label = paint.text(roll.handfuls[0].label, (rect.left + 10, rect.centery), palette.DIM, 13)
    x = label.right + 8
    for handful in roll.handfuls:
        x = draw_handful(paint, _bare(handful), x, rect.centery, CHIP_DIE, progress) + 4
    if progress >= 1:
        paint.text(roll.verdict, (x + 2, rect.centery), ink, 13, "bold")
