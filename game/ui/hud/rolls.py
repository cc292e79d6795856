"""Lays out any rule set's roll: dice, marks, modifiers, verdict and sentence.

A throw's `progress` runs from 0, as the dice leave the hand, to 1, when they have landed.
"""

import math

from msgspec.structs import replace
from pygame import FRect

from game.model.dice import Die, Handful, Roll
from game.ui.hud.dice import die_image, tumbling
from game.ui.kit import palette
from game.ui.kit.painter import XY, Painter
from game.ui.kit.palette import Ink
from game.ui.kit.settings import may_move

DIE_PITCH = 1.22
"""A die and the gap after it take this share of a die's size."""
NOTE_GAP = 0.12
"""This share of a die's size follows a note, to clear the ring around the next die."""
TOTAL_SCALE = 1.35
"""A total is written this many times as large as a note."""
LARGEST_DIE = 46.0
SMALLEST_DIE = 14
STACKED_DIE = 26.0
"""Dice that would be smaller than this in one row are laid in two."""
MOST_NEVER_STACKED = 3
LEAST_LABEL_SHARE = 0.85
"""A label shrinks along with the dice, but only to this share of its size."""
WIDEST_LABEL = 200
FIRST_LANDS = 0.6
"""After this share of a throw its first handful is still, and any that follows from it is thrown."""
_RINGS = {"counts": palette.GOOD, "to beat": palette.GOLD}


def _text_size(die_size: float) -> float:
    return max(12, die_size * 0.32)


def _modifiers_text(handful: Handful) -> str:
    return " ".join(map(str, handful.modifiers))


def _total_text(handful: Handful) -> str:
    """Writes the total, unless there is none or one bare die shows it already."""
    is_one_bare_die = len(handful.dice) == 1 and not handful.modifiers
    if handful.total is None or (is_one_bare_die and handful.total == handful.dice[0].face):
        return ""
    return f"= {handful.total}"


def _words_width(paint: Painter, text: str, text_size: float) -> float:
    """Measures some words beside the dice, with the gap after them."""
    return paint.width(text, text_size, "bold") + 9 if text else 0


def handful_width(paint: Painter, handful: Handful, size: float) -> float:
    """Measures a handful whose dice are of the given size."""
    text_size = _text_size(size)
    notes = [die.note for die in handful.dice if die.note]
    dice = len(handful.dice) * size * DIE_PITCH
    gaps = len(notes) * size * NOTE_GAP
    words = sum(_words_width(paint, text, text_size) for text in (*notes, _modifiers_text(handful)))
    words += _words_width(paint, _total_text(handful), text_size * TOTAL_SCALE)
    return dice + gaps + words


def on_the_table(roll: Roll, progress: float) -> list[tuple[Handful, float]]:
    """Lists the handfuls thrown so far, with how far each has tumbled. Damage dice must not give a hit away."""
    first, *rest = roll.handfuls
    thrown = [(first, progress / FIRST_LANDS)]
    later_progress = (progress - FIRST_LANDS) / (1 - FIRST_LANDS)
    for handful in rest:
        if not handful.follows:
            thrown.append((handful, progress))
        elif later_progress >= 0:
            thrown.append((handful, later_progress))
    return thrown


def draw_handful(
    paint: Painter,
    handful: Handful,
    left: float,
    middle: float,
    size: float,
    progress: float = 1,
    places: list[FRect] | None = None,
) -> float:
    """Draws a handful in a row, and returns its right edge.

    Marks and sums appear once the dice have landed. `places` is told where each die went.
    """
    text_size = _text_size(size)
    landed = progress >= 1

    def write(text: str, x: float, ink: Ink, height: float) -> float:
        if text and landed:
            paint.text(text, (x, middle), ink, height, "bold")
        return _words_width(paint, text, height)

    x = left
    for index, die in enumerate(handful.dice):
        centre = x + size / 2, middle
        if places is not None:
            places.append(_square(centre, size))
        if landed:
            if die.note:
                _draw_note_backing(paint, die.note, x, middle, size)
            _draw_landed(paint, die, handful.colour, centre, size)
        elif may_move():
            bounce = abs(math.sin(progress * math.pi * 2)) * (1 - progress) * size * 0.3
            image = tumbling(die, handful.colour, paint.pixels(size), progress, phase=index + len(handful.label))
            paint.image(image, (centre[0], middle - bounce))
        else:
            paint.box(_square(centre, size), palette.HOVER, palette.EDGE, size / 5)
        x += size * DIE_PITCH
        if die.note:
            x += write(die.note, x, palette.SKY, text_size) + size * NOTE_GAP
    x += write(_modifiers_text(handful), x, palette.SKY, text_size)
    x += write(_total_text(handful), x, palette.TEXT, text_size * TOTAL_SCALE)
    return x


def _square(centre: XY, side: float) -> FRect:
    return FRect(0, 0, side, side).move_to(center=centre)


def _draw_note_backing(paint: Painter, note: str, left: float, middle: float, size: float) -> None:
    """Ties a note to its die, or it would read as a sum with the next."""
    width = size * DIE_PITCH + paint.width(note, _text_size(size), "bold") + 4
    paint.box(FRect(left, middle - size * 0.32, width, size * 0.64), palette.HOVER, None, 5)


def _draw_landed(paint: Painter, die: Die, colour: str, centre: XY, size: float) -> None:
    if ring := _RINGS.get(die.mark):
        paint.box(_square(centre, size * 1.14 + 2), None, ring, size / 4)
    paint.image(die_image(die, colour, paint.pixels(size)), centre)


def _rows_of(handful: Handful, *, stacked: bool) -> list[Handful]:
    """Splits a large handful into two rows, if asked. Its sums follow the second."""
    if not stacked or len(handful.dice) <= MOST_NEVER_STACKED:
        return [handful]
    half = math.ceil(len(handful.dice) / 2)
    upper = replace(handful, dice=handful.dice[:half], modifiers=(), total=None)
    return [upper, replace(handful, dice=handful.dice[half:])]


def _column_width(paint: Painter, handful: Handful, size: float, *, stacked: bool) -> float:
    """Measures a handful with its label above it."""
    label_width = paint.width(handful.label, 14, "bold")
    least_label_width = min(label_width * LEAST_LABEL_SHARE, WIDEST_LABEL)
    dice_width = max(handful_width(paint, row, size) for row in _rows_of(handful, stacked=stacked))
    return max(dice_width, label_width * size / LARGEST_DIE, least_label_width) + 16


def _die_size_to_fit(paint: Painter, roll: Roll, width: float, *, stacked: bool) -> float:
    size = STACKED_DIE if stacked else LARGEST_DIE
    while size > SMALLEST_DIE:
        if sum(_column_width(paint, handful, size, stacked=stacked) for handful in roll.handfuls) <= width:
            break
        size -= 2
    return size


def draw_roll(paint: Painter, roll: Roll, rect: FRect, ink: Ink, progress: float = 1) -> None:
    """Draws a roll in full, in a space about 110 high."""
    size = _die_size_to_fit(paint, roll, rect.width, stacked=False)
    stacked = size < STACKED_DIE
    if stacked:
        size = _die_size_to_fit(paint, roll, rect.width, stacked=True)
    dice_y = rect.top + 50
    sentence_y = rect.top + 94
    x = rect.left
    for handful, tumbled in on_the_table(roll, progress):
        width = _column_width(paint, handful, size, stacked=stacked)
        label_ink = palette.GOLD if handful is roll.handfuls[0] else palette.DIM
        paint.text(handful.label, (x, rect.top + 9), label_ink, 14, "bold", within=width - 8)
        rows = _rows_of(handful, stacked=stacked)
        for index, row in enumerate(rows):
            drop = (index - (len(rows) - 1) / 2) * size * DIE_PITCH
            draw_handful(paint, row, x + 2, dice_y + drop, size, tumbled)
        x += width
    if progress < 1:
        return
    # The verdict stands beside the dice when there is room, and otherwise beside the sentence.
    if rect.right - x >= paint.width(roll.verdict, 23, "bold"):
        paint.text(roll.verdict, (rect.right, dice_y), ink, 23, "bold", anchor="midright")
        room = rect.width
    else:
        verdict = paint.text(roll.verdict, (rect.right, sentence_y), ink, 19, "bold", anchor="midright")
        room = verdict.left - rect.left - 10
    _draw_sentence(paint, roll.sentence, rect.left, sentence_y, room)


def _draw_sentence(paint: Painter, sentence: str, left: float, middle: float, room: float) -> None:
    fits_on_one_line = paint.width(sentence, 13) <= room
    lines = [sentence] if fits_on_one_line else paint.wrap(sentence, room, 13)
    text_size = 14 if len(lines) == 1 else 13
    middle_row = (len(lines) - 1) / 2
    for row, line in enumerate(lines):
        paint.text(line, (left, middle + (row - middle_row) * 15), size=text_size, within=room)
