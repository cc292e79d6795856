"""Sets a map's key in columns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from game.ui.kit import palette, wrapping
from game.ui.kit.painter import Face, font
from game.ui.kit.palette import Ink
from tools.levels.key import Entry, Paragraph, Topic

COLUMN, GUTTER, ENTRY_GAP, PARAGRAPH_GAP = 460, 36, 16, 3
TALLEST = 6000
SECRET: Ink = (226, 150, 255)
_INKS: dict[Topic, Ink] = {
    "heading": palette.TEXT,
    "text": palette.SKY,
    "note": (184, 179, 200),
    "monsters": palette.BAD,
    "loot": palette.GOLD,
    "trap": palette.TONES["warning"],
    "door": SECRET,
    "plain": palette.GOOD,
}
_LENGTHS = 100_000, 2000, 600, 200
"""Of a paragraph. The key takes the longest with which it fits."""
_FEWEST_KEPT = 3
"""Lines: a heading never stands alone at the foot of a column."""


class Line(NamedTuple):
    text: str
    face: Face
    size: int
    ink: Ink
    gap: int = 0
    """Above it."""

    @property
    def height(self) -> int:
        return self.gap + font(self.face, self.size).get_linesize()

    def draw(self, surface: pygame.Surface, x: int, y: int) -> None:
        if (typeface := font(self.face, self.size)).size(self.text)[0]:
            surface.blit(typeface.render(self.text, True, self.ink), (x, y + self.gap))


def wrapped(text: str, width: int, face: Face, size: int, ink: Ink, gap: int = 0) -> Iterator[Line]:
    lines = filter(None, wrapping.wrapped("\n".join(text.splitlines()), font(face, size), width))
    return (Line(line, face, size, ink, 0 if index else gap) for index, line in enumerate(lines))


def _lines(paragraph: Paragraph, longest: int) -> Iterator[Line]:
    topic, text = paragraph
    if len(text) > longest:
        text = f"{text[:longest]}… (the level file has the rest)"
    if topic == "heading":
        return wrapped(text, COLUMN, "bold", 20, _INKS[topic], ENTRY_GAP)
    return wrapped(text, COLUMN, "text", 16, _INKS[topic], PARAGRAPH_GAP)


def typeset(entries: Sequence[Entry], columns: int) -> list[Line]:
    """No more than so many columns can hold. Long paragraphs are cut first, then the last entries, and it says so."""
    for longest in _LENGTHS:
        lines, space, left_out = list[Line](), columns * TALLEST, 0
        for index, line in ((i, line) for i, entry in enumerate(entries) for p in entry for line in _lines(p, longest)):
            if (space := space - line.height) < 0:
                left_out = len(entries) - index
                break
            lines.append(line)
        if not left_out:
            return lines
    notice = f"There is no space for the last {left_out:,} of the key's entries. The level file has them."
    return [*lines, *_lines(Paragraph("heading", notice), len(notice))]


def flowed(lines: Sequence[Line], columns: int) -> list[list[Line]]:
    """Into that many columns at most, of about one height."""
    found, left = [list[Line]()], sum(line.height for line in lines)
    aim, used = left / columns, 0
    for index, line in enumerate(lines):
        at_an_entry = line.gap == ENTRY_GAP
        heading_above = any(above.gap == ENTRY_GAP for above in lines[max(0, index - _FEWEST_KEPT + 1) : index])
        # It breaks a little early or late to keep an entry whole.
        slack = min(120, aim / 4)
        is_full = used > aim - slack if at_an_entry else used > aim + slack and not heading_above
        if is_full and len(found) < columns:
            aim, used = left / (columns - len(found)), 0
            found.append([])
        found[-1].append(line)
        used, left = used + line.height, left - line.height
    return found


def height_of(lines: Sequence[Line]) -> int:
    return sum(line.height for line in lines)


def draw_lines(surface: pygame.Surface, lines: Sequence[Line], x: int, y: int) -> None:
    for line in lines:
        line.draw(surface, x, y)
        y += line.height
