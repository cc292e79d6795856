"""Draws a lesson's caption as large as its box allows."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink

SMALLEST_SIZE = 12
LEADING = 1.35


class CaptionPart(NamedTuple):
    """Holds one paragraph of a caption."""

    text: str
    ink: Ink
    is_shown: bool = True
    """A part that is not shown yet still takes its room, so that nothing moves when it comes."""


def draw_caption(paint: Painter, rect: FRect, parts: Sequence[CaptionPart]) -> None:
    """Draws the parts that have any text, one under another."""
    paint.box(rect)
    width = rect.width - 32
    size = 28.0 if rect.width > 1000 else 22.0

    def height_of(part: CaptionPart) -> float:
        return len(paint.wrap(part.text, width, size)) * size * LEADING + 5

    parts = [part for part in parts if part.text]
    while sum(map(height_of, parts)) > rect.height - 12 and size > SMALLEST_SIZE:
        size -= 0.5
    y = rect.top + 10
    for part in parts:
        if part.is_shown:
            paint.paragraph(part.text, (rect.left + 16, y), width, part.ink, size)
        y += height_of(part)
