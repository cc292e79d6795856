"""The row of order buttons, and the messages that float over the map."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink
from game.ui.kit.widgets import Controls, TipLine


class Order(NamedTuple):
    key: str
    label: str
    press: Callable[[], object]
    tip: Sequence[TipLine] = ()
    available: bool = True
    """An unavailable order can still be pressed, and then says why not."""
    urgent: bool = False


def draw_bar(paint: Painter, controls: Controls, bar: FRect, orders: Sequence[Order]) -> None:
    widths = [paint.width(order.key + order.label) + 26 for order in orders]
    x, stretch = bar.left, (bar.width - 5 * (len(orders) - 1)) / (sum(widths) or 1)
    for order, width in zip(orders, widths, strict=True):
        rect = FRect(x, bar.top, width * stretch, bar.height)
        controls.button(
            paint,
            rect,
            order.label,
            order.press,
            order.key,
            tip=order.tip,
            muted=not order.available,
            chosen=order.urgent,
            focusable=False,
            size=14.5,
        )
        x = rect.right + 5


def draw_pill(paint: Painter, text: str, area: FRect, edge: Ink, *, top: float) -> FRect:
    lines = paint.wrap(text, area.width - 60)
    rect = FRect(0, top, max(map(paint.width, lines)) + 32, 8 + 20 * len(lines)).move_to(centerx=area.centerx)
    paint.box(rect, palette.BACKDROP, edge)
    for row, line in enumerate(lines):
        paint.text(line, (rect.centerx, rect.top + 14 + 20 * row), anchor="center")
    return rect
