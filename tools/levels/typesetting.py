"""Sets a map's key in columns. Every measure is in pixels."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from game.ui.kit import palette, wrapping
from game.ui.kit.painter import Face, font
from game.ui.kit.palette import Ink
from tools.levels.map_key import Entry, Paragraph, Topic

COLUMN_WIDTH = 460
GUTTER = 36
ENTRY_GAP = 16
PARAGRAPH_GAP = 3
TALLEST_COLUMN = 6000
SECRET_INK: Ink = (226, 150, 255)
_INKS: dict[Topic, Ink] = {
    "heading": palette.TEXT,
    "text": palette.SKY,
    "note": (184, 179, 200),
    "monsters": palette.BAD,
    "loot": palette.GOLD,
    "trap": palette.TONES["warning"],
    "door": SECRET_INK,
    "plain": palette.GOOD,
}
_PARAGRAPH_LIMITS = 100_000, 2000, 600, 200
"""Paragraphs are cut to the first of these numbers of characters with which the key fits."""
_LINES_KEPT_UNDER_A_HEADING = 2
"""A heading never stands alone at the foot of a column."""
_MOST_SLACK = 120
"""A column may end this much early or late, to keep an entry whole."""


class TypesetLine(NamedTuple):
    """Holds one line of text, with its look and the gap above it."""

    text: str
    face: Face
    size: int
    ink: Ink
    gap: int = 0

    @property
    def height(self) -> int:
        return self.gap + font(self.face, self.size).get_linesize()

    @property
    def begins_an_entry(self) -> bool:
        return self.gap == ENTRY_GAP

    def draw(self, surface: pygame.Surface, x: int, y: int) -> None:
        typeface = font(self.face, self.size)
        width, _ = typeface.size(self.text)
        if width:  # pygame refuses to render text that has no width.
            surface.blit(typeface.render(self.text, True, self.ink), (x, y + self.gap))


def wrapped(text: str, width: int, face: Face, size: int, ink: Ink, gap: int = 0) -> Iterator[TypesetLine]:
    """Yields the lines of a text, with none that is blank. Only the first has the gap above it."""
    with_plain_breaks = "\n".join(text.splitlines())
    for line in wrapping.wrapped(with_plain_breaks, font(face, size), width):
        if line:
            yield TypesetLine(line, face, size, ink, gap)
            gap = 0


def typeset(entries: Sequence[Entry], columns: int) -> list[TypesetLine]:
    """Returns no more lines than so many columns can hold.

    Long paragraphs are cut first, and then the last entries. The text says so in either case.
    """
    for longest in _PARAGRAPH_LIMITS:
        lines, left_out = _lines_that_fit(entries, longest, columns * TALLEST_COLUMN)
        if not left_out:
            return lines
    notice = f"There is no space for the last {left_out:,} of the key's entries. The level file has them."
    return [*lines, *_lines_of(Paragraph("heading", notice), len(notice))]


def _lines_that_fit(entries: Sequence[Entry], longest: int, space: int) -> tuple[list[TypesetLine], int]:
    """Returns the lines, and the number of entries that are not among them in full."""
    lines: list[TypesetLine] = []
    for index, entry in enumerate(entries):
        for paragraph in entry:
            for line in _lines_of(paragraph, longest):
                space -= line.height
                if space < 0:
                    return lines, len(entries) - index
                lines.append(line)
    return lines, 0


def _lines_of(paragraph: Paragraph, longest: int) -> Iterator[TypesetLine]:
    topic, text = paragraph
    if len(text) > longest:
        text = f"{text[:longest]}… (the level file has the rest)"
    if topic == "heading":
        return wrapped(text, COLUMN_WIDTH, "bold", 20, _INKS[topic], ENTRY_GAP)
    return wrapped(text, COLUMN_WIDTH, "text", 16, _INKS[topic], PARAGRAPH_GAP)


def flowed(lines: Sequence[TypesetLine], most_columns: int) -> list[list[TypesetLine]]:
    """Shares the lines among columns of about one height."""
    columns: list[list[TypesetLine]] = [[]]
    height_left = height_of(lines)
    wanted_height = height_left / most_columns
    column_height = 0
    for index, line in enumerate(lines):
        columns_left = most_columns - len(columns)
        if columns_left > 0 and _should_break_before(lines, index, column_height, wanted_height):
            columns.append([])
            wanted_height = height_left / columns_left
            column_height = 0
        columns[-1].append(line)
        column_height += line.height
        height_left -= line.height
    return columns


def _should_break_before(lines: Sequence[TypesetLine], index: int, column_height: int, wanted_height: float) -> bool:
    slack = min(_MOST_SLACK, wanted_height / 4)
    if lines[index].begins_an_entry:
        return column_height > wanted_height - slack
    just_above = lines[max(0, index - _LINES_KEPT_UNDER_A_HEADING) : index]
    if any(line.begins_an_entry for line in just_above):
        return False
    return column_height > wanted_height + slack


def height_of(lines: Sequence[TypesetLine]) -> int:
    return sum(line.height for line in lines)


def draw_lines(surface: pygame.Surface, lines: Sequence[TypesetLine], x: int, y: int) -> None:
    for line in lines:
        line.draw(surface, x, y)
        y += line.height
