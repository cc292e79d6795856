"""Draws the row of order buttons, and the messages that float over the map."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.actions import Shortcut
from game.ui.kit.bindings import label_of
from game.ui.kit.controls import Controls
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink
from game.ui.kit.tooltips import TipLine

BUTTON_GAP = 5
BUTTON_PADDING = 26
PILL_LINE_HEIGHT = 20
AIM_LINE_HEIGHT = 34
"""Each aim of a fight takes this much from the top of the map, with the gap above it."""


class Order(NamedTuple):
    """Describes one button of a bar."""

    shortcut: Shortcut
    """In play this is always an `Action`, by which the order is known."""
    label: str
    press: Callable[[], object]
    tip: Sequence[TipLine] = ()
    available: bool = True
    """An unavailable order can still be pressed, and then says why not."""
    urgent: bool = False
    icon: str = ""
    """Only a gear move has one, and it is drawn apart from the other orders."""


def draw_bar(paint: Painter, controls: Controls, bar: FRect, orders: Sequence[Order]) -> None:
    """Fills the bar with buttons, each as wide as its share of all their words."""
    if not orders:
        return
    widths = [paint.width(label_of(order.shortcut) + order.label) + BUTTON_PADDING for order in orders]
    room = bar.width - BUTTON_GAP * (len(orders) - 1)
    stretch = room / sum(widths)
    x = bar.left
    for order, width in zip(orders, widths, strict=True):
        rect = FRect(x, bar.top, width * stretch, bar.height)
        controls.button(
            paint,
            rect,
            order.label,
            order.press,
            order.shortcut,
            tip=order.tip,
            muted=not order.available,
            chosen=order.urgent,
            focusable=False,
            size=14.5,
        )
        x = rect.right + BUTTON_GAP


def draw_pill(paint: Painter, text: str, area: FRect, edge: Ink, *, top: float) -> FRect:
    """Draws a message in a box that is centred across the area, and returns the box."""
    lines = paint.wrap(text, area.width - 60)
    width = max(paint.width(line) for line in lines) + 32
    height = 8 + PILL_LINE_HEIGHT * len(lines)
    rect = FRect(0, top, width, height).move_to(centerx=area.centerx)
    paint.box(rect, palette.BACKDROP, edge)
    for row, line in enumerate(lines):
        paint.text(line, (rect.centerx, rect.top + 14 + PILL_LINE_HEIGHT * row), anchor="center")
    return rect
