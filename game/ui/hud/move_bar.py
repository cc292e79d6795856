"""Draws the acting hero's gear moves, as buttons with icons in the corner of the map."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.hud.strips import BUTTON_GAP, Order
from game.ui.kit import palette, sprites
from game.ui.kit.bindings import label_of
from game.ui.kit.controls import Controls, Hotspot
from game.ui.kit.painter import Painter

ICON_ROOM = 42
LONGEST_NAME = 74


def draw_move_bar(paint: Painter, controls: Controls, strip: FRect, orders: Sequence[Order]) -> FRect:
    """Lays the buttons from the strip's left, and returns the part of it that they take."""
    x = strip.left
    for order in orders:
        key = label_of(order.shortcut)
        text_width = min(LONGEST_NAME, max(paint.width(order.label, 15, "bold"), paint.width(key, 13, "bold")))
        rect = FRect(x, strip.top, ICON_ROOM + text_width + 10, strip.height)
        controls.add(Hotspot(rect, order.press, order.shortcut, order.tip, focusable=False))
        _draw_button(paint, rect, order, is_hovered=controls.is_over(rect))
        x = rect.right + BUTTON_GAP
    return FRect(strip.topleft, (x - strip.left, strip.height))


def _draw_button(paint: Painter, rect: FRect, order: Order, *, is_hovered: bool) -> None:
    if not order.available:
        paint.box(rect, palette.PANEL, palette.EDGE)
    elif order.urgent:
        paint.box(rect, palette.HOVER, palette.GOLD)
    else:
        paint.box(rect, palette.HOVER if is_hovered else palette.RAISED, palette.BREAD)
    paint.image(sprites.glyph(order.icon, paint.pixels(32)), (rect.left + ICON_ROOM / 2 + 1, rect.centery))
    left = rect.left + ICON_ROOM
    name_ink = palette.TEXT if order.available else palette.FAINT
    key_ink = palette.GOLD if order.available else palette.FAINT
    paint.text(label_of(order.shortcut), (left, rect.centery - 9), key_ink, 13, "bold", within=LONGEST_NAME)
    paint.text(order.label, (left, rect.centery + 7), name_ink, 15, "bold", within=LONGEST_NAME)
    if not order.available:
        # A stroke through the icon says so without colour.
        x = rect.left + ICON_ROOM / 2
        y = rect.centery
        paint.polygon([(x - 14, y + 12), (x + 12, y - 14), (x + 14, y - 12), (x - 12, y + 14)], palette.DIM)
