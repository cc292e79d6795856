"""Tables and bar charts."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from pygame import FRect

from game.lab.exhibits import Table
from game.model.words import percent
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.widgets import draw_lines, shared_out

SERIES_INKS = palette.SKY, palette.GOLD, palette.GOOD


def draw_table(paint: Painter, rect: FRect, table: Table) -> None:
    paint.text(table.title, (rect.left, rect.top + 12), palette.GOLD, 20, "bold", within=rect.width)
    rows = [list(map(str, row)) for row in (*[table.head] * bool(table.head), *table.rows)]
    if not rows:
        return
    wants = [max(paint.width(cell, 18, "bold") for cell in column) + 16 for column in zip(*rows, strict=True)]
    widths = shared_out(wants, rect.width)
    height = min(84 if sum(wants) > rect.width else 44, (rect.height - 32) / len(rows))
    for index, row in enumerate(rows):
        x, y = rect.left, rect.top + 32 + index * height
        paint.fill(FRect(x, y, rect.width, 1.2), palette.RAISED)
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            ink = palette.DIM if table.head and not index else palette.TEXT if column else palette.SKY
            draw_lines(paint, cell, FRect(x, y + 3, width - 8, height - 5), ink, 18)
            x += width


def draw_bars(
    paint: Painter,
    rect: FRect,
    labels: Sequence[str],
    series: Sequence[Sequence[float]],
    words: Callable[[float], str],
    chosen: int | None = None,
) -> None:
    """Each bar has its figure on top. An endless one has only that."""
    step, floor = rect.width / len(labels), rect.bottom - 20
    tallest, width = (
        max((value for values in series for value in values if value < math.inf), default=0) or 1,
        min(64, step * 0.9 / len(series)),
    )
    for index, label in enumerate(labels):
        middle = rect.left + (index + 0.5) * step
        if index == chosen:
            paint.box(FRect(middle - step / 2, rect.top, step, rect.height), palette.RAISED, palette.EDGE, 5)
        paint.text(
            label,
            (middle, floor + 10),
            palette.TEXT if index == chosen else palette.DIM,
            13,
            anchor="center",
            within=step,
        )
        for order, values in enumerate(series):
            height = (floor - rect.top - 20) * values[index] / tallest if values[index] < math.inf else 0
            bar = FRect(middle + (order - len(series) / 2) * width, floor - height, width - 1, height)
            paint.fill(bar, SERIES_INKS[order])
            if paint.width(figure := words(values[index]), 10) <= (room := (width if len(series) > 1 else step) - 1):
                paint.text(figure, (bar.centerx, bar.top - 9), size=13, anchor="center", within=room)
    paint.fill(FRect(rect.left, floor, rect.width, 1.2), palette.EDGE)


def draw_legend(paint: Painter, right: float, y: float, names: Sequence[str]) -> float:
    """In the order of the bars, so that colour is not the only key. Returns its left edge."""
    for name, ink in reversed(list(zip(names, SERIES_INKS, strict=False))):
        right = paint.text(name, (right, y), palette.DIM, 13, anchor="midright").left - 22
        paint.fill(FRect(right + 8, y - 5, 10, 10), ink)
    return right


def as_percent(chance: float) -> str:
    return percent(Fraction(chance))
