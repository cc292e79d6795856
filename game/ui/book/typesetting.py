"""Lays blocks out down a page."""

import re
from collections import deque
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from game.ui.book.markdown import Block, TextSpan
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.widgets import shared_out

SIZES = {"h1": 26, "h2": 22, "h3": 18, "paragraph": 16, "item": 16, "table": 15}
LEADING, PADDING = 1.42, 7


class Placed(NamedTuple):
    run: TextSpan
    x: float
    y: float
    size: float


class Page:
    """Set a block at a time, since a whole chapter would take longer than a frame."""

    def __init__(self, blocks: Iterable[Block], width: float) -> None:
        self._unset, self._width = deque(blocks), width
        self.words: list[Placed] = []
        self.rules: list[float] = []
        self.headings: list[tuple[Block, float]] = []
        self.height = 0.0

    @property
    def is_whole(self) -> bool:
        return not self._unset

    def set_down_to(self, paint: Painter, y: float) -> None:
        while self._unset and self.height < y:
            self._set(paint, self._unset.popleft())

    def _set(self, paint: Painter, block: Block) -> None:
        size, indent, y = SIZES[block.kind], 20 * (block.kind == "item"), self.height
        if is_heading := block.kind.startswith("h"):
            self.headings.append((block, y := y + 14 * bool(y)))
        if indent:
            self.words.append(Placed(TextSpan("•", palette.DIM), 4, y, size))
        columns = _columns(paint, block, self._width - indent)
        for number, row in enumerate(block.rows):
            bottom = y
            for cell, left, room in zip(row, accumulate(columns, initial=indent), columns, strict=False):
                if is_heading or (block.kind == "table" and not number):
                    cell = [TextSpan(run.text, palette.GOLD if is_heading else palette.DIM, "bold") for run in cell]
                placed = _flow(paint, cell, FRect(left, y, room - 14, 0), size)
                self.words += placed
                bottom = max(bottom, *(word.y + size * LEADING for word in placed[-1:]), y)
            y = bottom + PADDING
            self.rules += [y - PADDING / 2] * (block.kind == "table")
        self.height = y + PADDING * (block.kind == "table")


def _columns(paint: Painter, block: Block, width: float) -> list[float]:
    if block.kind != "table":
        return [width]
    wants = [
        max(paint.width("".join(run.text for run in cell), SIZES["table"], "bold") for cell in column) + 30
        for column in zip(*block.rows, strict=True)
    ]
    return shared_out(wants, width)


def _flow(paint: Painter, runs: Iterable[TextSpan], area: FRect, size: float) -> list[Placed]:
    placed, x, y = list[Placed](), area.left, area.top
    for run in runs:
        line, right = "", x
        for word in re.findall(r"\s*\S{1,40}|\s+", run.text):
            # A bracket that opens goes with the word after it, which may be in the next run.
            right += paint.width(word, size, run.face)
            if (
                right + size * 5 * word.endswith("(") > area.right
                and (line or x > area.left)
                and word[0] not in ".,;:)"
            ):
                placed.append(Placed(run._replace(text=line), x, y, size))
                line, word, x, y = "", word.lstrip(), area.left, y + size * LEADING
                right = x + paint.width(word, size, run.face)
            line += word
        placed.append(Placed(run._replace(text=line), x, y, size))
        x += paint.width(line, size, run.face)
    return placed
