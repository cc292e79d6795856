"""Draws the parts of a screen that take no input: its frame, a scroll bar, fitted text and a table's columns."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.painter import SMALLEST_TEXT, Painter
from game.ui.kit.palette import Ink

SHORTEST_THUMB = 12
TIGHTEST_SPACING = 1.15
LOOSEST_SPACING = 1.3


def draw_window(paint: Painter, width: float, height: float, title: str) -> FRect:
    """Draws an overlay's frame and title in the middle of the screen, and returns its place."""
    box = paint.centred(width, height)
    paint.box(box, palette.BACKDROP, palette.GOLD, 10)
    paint.text(title, (box.centerx, box.top + 34), palette.GOLD, 25, "title", anchor="center", within=width - 56)
    return box


def draw_scroll_bar(paint: Painter, track: FRect, start: float, length: float) -> None:
    """Draws a scroll bar. `start` and `length` are of the part on show, as shares of the whole."""
    paint.box(track, palette.PANEL, None, 5)
    height = max(SHORTEST_THUMB, min(1, length) * track.height)
    thumb = FRect(track.left, track.top + start * track.height, track.width, height)
    paint.box(thumb.clamp(track), palette.DIM, None, 5)


def draw_lines(
    paint: Painter, text: str, rect: FRect, ink: Ink = palette.TEXT, size: float = 14, *, top: bool = False
) -> None:
    """Draws wrapped text, made smaller until it fits. It is centred between top and bottom, unless `top` is given."""
    lines = paint.wrap(text, rect.width, size)
    while len(lines) * size * TIGHTEST_SPACING > rect.height and size > SMALLEST_TEXT:
        size -= 0.5
        lines = paint.wrap(text, rect.width, size)
    step = min(size * LOOSEST_SPACING, rect.height / len(lines))
    first = rect.top if top else rect.centery - step * len(lines) / 2
    for row, line in enumerate(lines):
        paint.text(line, (rect.left, first + (row + 0.5) * step), ink, size, within=rect.width)


def shared_out(wants: Sequence[float], width: float) -> list[float]:
    """Returns the widths of a table's columns. Those of prose take the room that the others leave."""
    if sum(wants) <= width:
        return [want * width / sum(wants) for want in wants]
    fair_share = width / len(wants)
    spare = width - sum(want for want in wants if want <= fair_share)
    total_claim = sum(want**0.5 for want in wants if want > fair_share)
    return [want if want <= fair_share else spare * want**0.5 / total_claim for want in wants]
