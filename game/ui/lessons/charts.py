"""Draws tables and bar charts."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from pygame import FRect

from game.lab.tables import Table
from game.model.words import percent
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink
from game.ui.kit.widgets import draw_lines, shared_out

SERIES_INKS = palette.SKY, palette.GOLD, palette.GOOD
TITLE_HEIGHT = 32
WIDEST_BAR = 64


def draw_table(paint: Painter, rect: FRect, table: Table) -> None:
    """Draws a table under its title. Its rows are taller when some cells have to wrap."""
    paint.text(table.title, (rect.left, rect.top + 12), palette.GOLD, 20, "bold", within=rect.width)
    rows = [[str(cell) for cell in row] for row in table.rows]
    if table.head:
        rows.insert(0, list(table.head))
    if not rows:
        return
    wants = [_column_width(paint, column) for column in zip(*rows, strict=True)]
    widths = shared_out(wants, rect.width)
    tallest_row = 84 if sum(wants) > rect.width else 44
    height = min(tallest_row, (rect.height - TITLE_HEIGHT) / len(rows))
    for index, row in enumerate(rows):
        x = rect.left
        y = rect.top + TITLE_HEIGHT + index * height
        paint.fill(FRect(x, y, rect.width, 1.2), palette.RAISED)
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            draw_lines(paint, cell, FRect(x, y + 3, width - 8, height - 5), _cell_ink(table, index, column), 18)
            x += width


def _column_width(paint: Painter, cells: Sequence[str]) -> float:
    return max(paint.width(cell, 18, "bold") for cell in cells) + 16


def _cell_ink(table: Table, row: int, column: int) -> Ink:
    if table.head and row == 0:
        return palette.DIM
    return palette.SKY if column == 0 else palette.TEXT


def draw_bars(
    paint: Painter,
    rect: FRect,
    labels: Sequence[str],
    series: Sequence[Sequence[float]],
    words: Callable[[float], str],
    chosen: int | None = None,
) -> None:
    """Draws a group of bars over each label. Each bar has its figure on top, and an endless one has only that."""
    step = rect.width / len(labels)
    floor = rect.bottom - 20
    finite = [value for values in series for value in values if value < math.inf]
    tallest = max(finite, default=0) or 1
    width = min(WIDEST_BAR, step * 0.9 / len(series))
    room_for_figure = (width if len(series) > 1 else step) - 1
    for index, label in enumerate(labels):
        middle = rect.left + (index + 0.5) * step
        if index == chosen:
            paint.box(FRect(middle - step / 2, rect.top, step, rect.height), palette.RAISED, palette.EDGE, 5)
        ink = palette.TEXT if index == chosen else palette.DIM
        paint.text(label, (middle, floor + 10), ink, 13, anchor="center", within=step)
        for order, values in enumerate(series):
            value = values[index]
            height = (floor - rect.top - 20) * value / tallest if value < math.inf else 0
            bar = FRect(middle + (order - len(series) / 2) * width, floor - height, width - 1, height)
            paint.fill(bar, SERIES_INKS[order])
            figure = words(value)
            if paint.width(figure, 10) <= room_for_figure:
                paint.text(figure, (bar.centerx, bar.top - 9), size=13, anchor="center", within=room_for_figure)
    paint.fill(FRect(rect.left, floor, rect.width, 1.2), palette.EDGE)


def draw_legend(paint: Painter, right: float, y: float, names: Sequence[str]) -> float:
    """Names the series in the order of their bars, so that colour is not the only key. Returns its left edge."""
    entries = list(zip(names, SERIES_INKS, strict=False))
    for name, ink in reversed(entries):
        label = paint.text(name, (right, y), palette.DIM, 13, anchor="midright")
        right = label.left - 22
        paint.fill(FRect(right + 8, y - 5, 10, 10), ink)
    return right


def as_percent(chance: float) -> str:
    """Writes a chance as the rest of the game does."""
    return percent(Fraction(chance))
