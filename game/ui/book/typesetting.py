"""Lays blocks out down a page."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.book.markdown import Block, TextSpan
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink
from game.ui.kit.widgets import shared_out

SIZES = {"h1": 26, "h2": 22, "h3": 18, "paragraph": 16, "item": 16, "table": 15}
LEADING = 1.42
PADDING = 7
SPACE_ABOVE_A_HEADING = 14
ITEM_INDENT = 20
GUTTER = 14
_WORD = re.compile(r"\s*\S{1,40}|\s+")
"""This matches a word with the space before it. A very long word counts as several."""
_NEVER_START_A_LINE = ".,;:)"


class PlacedSpan(NamedTuple):
    """Holds a span that lies on one line, with its place on the page."""

    span: TextSpan
    x: float
    y: float
    size: float


class Page:
    """A chapter is set a block at a time, since the whole of it would take longer than a frame."""

    def __init__(self, blocks: Iterable[Block], width: float) -> None:
        self._unset = deque(blocks)
        self._width = width
        self.words: list[PlacedSpan] = []
        self.dividers: list[float] = []
        """A line is drawn across the page at each of these heights, under a table's row."""
        self.headings: list[tuple[Block, float]] = []
        self.height = 0.0

    @property
    def is_whole(self) -> bool:
        """Says whether every block has been set."""
        return not self._unset

    def set_down_to(self, paint: Painter, y: float) -> None:
        """Sets blocks until the page is this long, or whole."""
        while self._unset and self.height < y:
            self._set(paint, self._unset.popleft())

    def _set(self, paint: Painter, block: Block) -> None:
        size = SIZES[block.kind]
        if block.kind == "table":
            self._set_table(paint, block.rows)
            return
        (cell,) = block.rows[0]
        indent = 0
        if block.is_heading:
            if self.height:
                self.height += SPACE_ABOVE_A_HEADING
            self.headings.append((block, self.height))
            cell = _in_bold(cell, palette.GOLD)
        elif block.kind == "item":
            indent = ITEM_INDENT
            self.words.append(PlacedSpan(TextSpan("•", palette.DIM), 4, self.height, size))
        self._set_row(paint, [cell], indent, [self._width - indent], size)

    def _set_table(self, paint: Painter, rows: Sequence[Sequence[list[TextSpan]]]) -> None:
        wants = [_column_width(paint, column) for column in zip(*rows, strict=True)]
        widths = shared_out(wants, self._width)
        head = [_in_bold(cell, palette.DIM) for cell in rows[0]]
        for row in (head, *rows[1:]):
            self._set_row(paint, row, 0, widths, SIZES["table"])
            self.dividers.append(self.height - PADDING / 2)
        self.height += PADDING

    def _set_row(
        self, paint: Painter, cells: Sequence[list[TextSpan]], left: float, widths: Sequence[float], size: float
    ) -> None:
        """Sets cells side by side at the foot of the page, which grows by the tallest."""
        bottom = self.height
        for cell, width in zip(cells, widths, strict=True):
            placed = _flow(paint, cell, FRect(left, self.height, width - GUTTER, 0), size)
            self.words += placed
            if placed:
                bottom = max(bottom, placed[-1].y + size * LEADING)
            left += width
        self.height = bottom + PADDING


def _in_bold(cell: Iterable[TextSpan], ink: Ink) -> list[TextSpan]:
    return [TextSpan(span.text, ink, "bold") for span in cell]


def _column_width(paint: Painter, cells: Iterable[list[TextSpan]]) -> float:
    texts = ["".join(span.text for span in cell) for cell in cells]
    return max(paint.width(text, SIZES["table"], "bold") for text in texts) + 30


def _flow(paint: Painter, spans: Iterable[TextSpan], area: FRect, size: float) -> list[PlacedSpan]:
    """Places spans one after another, and breaks them where they would pass the area's right edge."""
    placed = []
    x, y = area.topleft
    for span in spans:
        line = ""
        right = x
        for word in _WORD.findall(span.text):
            right += paint.width(word, size, span.face)
            # A bracket that opens goes with the word after it, which may be in the next span.
            room_to_leave = size * 5 if word.endswith("(") else 0
            overflows = right + room_to_leave > area.right
            line_has_begun = line or x > area.left
            if overflows and line_has_begun and word[0] not in _NEVER_START_A_LINE:
                placed.append(PlacedSpan(span._replace(text=line), x, y, size))
                x = area.left
                y += size * LEADING
                line = word.lstrip()
                right = x + paint.width(line, size, span.face)
            else:
                line += word
        placed.append(PlacedSpan(span._replace(text=line), x, y, size))
        x += paint.width(line, size, span.face)
    return placed
