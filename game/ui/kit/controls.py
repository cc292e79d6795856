"""Draws buttons and dials, and finds the one that a press is for. A screen declares them afresh each time it draws."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.model.geometry import Point
from game.ui.kit import palette
from game.ui.kit.actions import Action, Press, Shortcut
from game.ui.kit.bindings import label_of
from game.ui.kit.painter import XY, Painter
from game.ui.kit.tooltips import TipLine

SIDEWAYS_COST = 3
"""As the focus moves, a control that is out of line counts as this many times as far off."""
ARROW_WIDTH = 32
_ARROW_CORNERS = (5, 0), (-4, -7), (-4, 7)


@dataclass
class Hotspot:
    """Marks a part of the screen that can be pressed, or that has a tooltip."""

    rect: FRect
    press: Callable[[], object] | None = None
    shortcut: Shortcut = ""
    tip: Sequence[TipLine] = ()
    adjust: Callable[[int], object] | None = None
    """Left and right call this while it has the focus."""
    focusable: bool = True

    @property
    def key(self) -> str:
        """Returns the name of the key that presses it."""
        return label_of(self.shortcut)

    @property
    def takes_focus(self) -> bool:
        return self.press is not None and self.focusable


def next_towards(rects: Sequence[FRect], start: int, way: Point) -> int:
    """Returns the index of the nearest rectangle in a direction, or `start` when there is none."""

    def effort(index: int) -> tuple[float, bool]:
        x = rects[index].centerx - rects[start].centerx
        y = rects[index].centery - rects[start].centery
        ahead = x * way.x + y * way.y
        sideways = abs(x * way.y - y * way.x)
        distance = ahead + SIDEWAYS_COST * sideways if ahead > 1 else math.inf
        return distance, index != start

    return min(range(len(rects)), key=effort)


class Controls:
    """Holds one screen's hotspots, with the pointer and the focus."""

    def __init__(self, *, has_focus: bool) -> None:
        self.spots: list[Hotspot] = []
        self.pointer: XY | None = None
        self.focus: int | None = 0 if has_focus else None
        """This is an index into `pressable`."""

    @property
    def pressable(self) -> list[Hotspot]:
        """Lists the hotspots that can take the focus, in the order in which they were drawn."""
        return [spot for spot in self.spots if spot.takes_focus]

    @property
    def focused(self) -> Hotspot | None:
        spots = self.pressable
        if not spots or self.focus is None:
            return None
        return spots[min(self.focus, len(spots) - 1)]

    @property
    def newest_has_focus(self) -> bool:
        """Says, during drawing, whether the focus is on the last control so far that can take it."""
        return self.focus == len(self.pressable) - 1

    @property
    def hovered(self) -> Hotspot | None:
        """Returns the topmost hotspot under the pointer."""
        for spot in reversed(self.spots):
            if self.is_over(spot.rect):
                return spot
        return None

    @property
    def after_hovered(self) -> Hotspot | None:
        """Returns the next button that can be pressed, counting on from the one under the pointer and going round."""
        hovered = self.hovered
        start = self.spots.index(hovered) + 1 if hovered else 0
        for spot in self.spots[start:] + self.spots[:start]:
            if spot.press:
                return spot
        return None

    def is_over(self, rect: FRect) -> bool:
        """Says whether the pointer is in a rectangle."""
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def add(self, spot: Hotspot) -> bool:
        """Declares a hotspot, and says whether it has the focus."""
        self.spots.append(spot)
        return spot.takes_focus and self.newest_has_focus

    def spot_for(self, press: Press) -> Hotspot | None:
        """Returns the button that a press is meant for, if there is one."""
        if press.action is Action.CONFIRM and self.focused:
            return self.focused
        for spot in self.spots:
            if spot.shortcut is press.action or (press.key and spot.key == press.key):
                return spot
        return None

    def step_focus(self, by: int) -> None:
        """Moves the focus on through the controls in the order in which they were drawn."""
        if self.focus is not None and self.pressable:
            self.focus = (self.focus + by) % len(self.pressable)

    def move_focus(self, way: Point) -> None:
        """Moves the focus to the nearest control in a direction."""
        current = self.focused
        if current:
            rects = [spot.rect for spot in self.pressable]
            self.focus = next_towards(rects, self.pressable.index(current), way)

    def button(
        self,
        paint: Painter,
        rect: FRect,
        label: str,
        press: Callable[[], object] | None,
        key: Shortcut = "",
        *,
        tip: Sequence[TipLine] = (),
        chosen: bool = False,
        muted: bool = False,
        focusable: bool = True,
        size: float = 15,
    ) -> None:
        """Draws and declares a button. With no `press` it is greyed out, and when `muted` it only looks so."""
        is_focused = self.add(Hotspot(rect, press, key, tip, focusable=focusable))
        looks_live = press is not None and not muted
        if not looks_live:
            fill = palette.PANEL
        elif chosen or self.is_over(rect):
            fill = palette.HOVER
        else:
            fill = palette.RAISED
        paint.box(rect, fill, palette.GOLD if is_focused or chosen else palette.EDGE)
        _draw_caption(paint, rect, label_of(key), label, size, looks_live=looks_live)

    def stepper(self, paint: Painter, rect: FRect, value: str, adjust: Callable[[int], object]) -> None:
        """Draws and declares a dial, which is a value between two arrows."""
        is_focused = self.add(Hotspot(rect, partial(adjust, 1), adjust=adjust))
        paint.box(rect, palette.RAISED, palette.GOLD if is_focused else palette.EDGE)
        paint.text(value, rect.center, size=16, face="bold", anchor="center", within=rect.width - 2 * ARROW_WIDTH)
        for by, left in (-1, rect.left), (1, rect.right - ARROW_WIDTH):
            arrow = FRect(left, rect.top, ARROW_WIDTH, rect.height)
            self.add(Hotspot(arrow, partial(adjust, by), focusable=False))
            corners = [(arrow.centerx + x * by, arrow.centery + y) for x, y in _ARROW_CORNERS]
            paint.polygon(corners, palette.TEXT if self.is_over(arrow) else palette.GOLD)


def _draw_caption(paint: Painter, rect: FRect, key: str, label: str, size: float, *, looks_live: bool) -> None:
    """Draws a button's key and label side by side, in its middle."""
    key_width = paint.width(key, size - 1, "bold") + 7 if key else 0
    margins = 12 if rect.width < 400 else 32
    room = rect.width - key_width - margins
    left = rect.centerx - (key_width + min(room, paint.width(label, size))) / 2
    if key:
        paint.text(key, (left, rect.centery), palette.GOLD if looks_live else palette.FAINT, size - 1, "bold")
    paint.text(
        label, (left + key_width, rect.centery), palette.TEXT if looks_live else palette.FAINT, size, within=room
    )
