"""Buttons and tooltips. A screen declares its hotspots afresh each time that it draws."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.model.geometry import Point
from game.ui.kit import palette
from game.ui.kit.actions import Action, Press, Shortcut
from game.ui.kit.bindings import label_of
from game.ui.kit.painter import SMALLEST_TEXT, XY, Face, Painter
from game.ui.kit.palette import Ink

TIP_WIDTH = 310
_SIDES = ("midleft", "midright"), ("midright", "midleft"), ("midbottom", "midtop"), ("midtop", "midbottom")


class TipLine(NamedTuple):
    text: str
    ink: Ink = palette.TEXT
    size: float = 14
    face: Face = "text"


def heading(text: str) -> TipLine:
    return TipLine(text, palette.TEXT, 16, "bold")


def aside(text: str) -> TipLine:
    return TipLine(text, palette.DIM, 13)


@dataclass
class Hotspot:
    rect: FRect
    press: Callable[[], object] | None = None
    shortcut: Shortcut = ""
    tip: Sequence[TipLine] = ()
    adjust: Callable[[int], object] | None = None
    """What Left and Right do while it has the focus."""
    focusable: bool = True

    @property
    def key(self) -> str:
        """Returns the name of the key that presses it."""
        return label_of(self.shortcut)


def next_towards(rects: Sequence[FRect], start: int, way: Point) -> int:
    """The index of the nearest rectangle in a direction, or `start` when there is none."""

    def effort(index: int) -> tuple[float, bool]:
        x, y = rects[index].centerx - rects[start].centerx, rects[index].centery - rects[start].centery
        ahead = x * way.x + y * way.y
        return ahead + 3 * abs(x * way.y - y * way.x) if ahead > 1 else float("inf"), index != start

    return min(range(len(rects)), key=effort)


class Controls:
    """One screen's hotspots, with the pointer and the keyboard's focus."""

    def __init__(self, *, has_focus: bool) -> None:
        self.spots: list[Hotspot] = []
        self.pointer: XY | None = None
        self.focus: int | None = 0 if has_focus else None

    @property
    def pressable(self) -> list[Hotspot]:
        return [spot for spot in self.spots if spot.press and spot.focusable]

    @property
    def focused(self) -> Hotspot | None:
        spots = self.pressable
        return spots[min(self.focus, len(spots) - 1)] if spots and self.focus is not None else None

    @property
    def hovered(self) -> Hotspot | None:
        return next((spot for spot in reversed(self.spots) if self.is_over(spot.rect)), None)

    def is_over(self, rect: FRect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def add(self, spot: Hotspot) -> bool:
        """Says whether it has the focus."""
        self.spots.append(spot)
        return bool(spot.press and spot.focusable) and self.focus == len(self.pressable) - 1

    def spot_for(self, press: Press) -> Hotspot | None:
        """Returns the button that a press is meant for, if there is one."""
        if press.action is Action.CONFIRM and self.focused:
            return self.focused
        for spot in self.spots:
            if spot.shortcut is press.action or (press.key and spot.key == press.key):
                return spot
        if press.action and not press.key:  # TRANSITION
            return next((spot for spot in self.spots if spot.key and spot.key == label_of(press.action)), None)
        return None

    def step_focus(self, by: int) -> None:
        """Moves the focus on through the controls in the order in which they were drawn."""
        if self.focus is not None and self.pressable:
            self.focus = (self.focus + by) % len(self.pressable)

    def move_focus(self, way: Point) -> None:
        if current := self.focused:
            self.focus = next_towards([spot.rect for spot in self.pressable], self.pressable.index(current), way)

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
        """With no `press` it is greyed out. `muted` only looks so."""
        live = press and not muted
        focused = self.add(Hotspot(rect, press, key, tip, focusable=focusable))
        key = label_of(key)
        fill = palette.HOVER if press and (chosen or self.is_over(rect)) else palette.RAISED
        paint.box(rect, fill if live else palette.PANEL, palette.GOLD if focused or chosen else palette.EDGE)
        key_width = paint.width(key, size - 1, "bold") + 7 if key else 0
        room = rect.width - key_width - (12 if rect.width < 400 else 32)
        left = rect.centerx - (key_width + min(room, paint.width(label, size))) / 2
        if key:
            paint.text(key, (left, rect.centery), palette.GOLD if live else palette.FAINT, size - 1, "bold")
        paint.text(label, (left + key_width, rect.centery), palette.TEXT if live else palette.FAINT, size, within=room)

    def stepper(self, paint: Painter, rect: FRect, value: str, adjust: Callable[[int], object]) -> None:
        """A value between two arrows."""
        focused = self.add(Hotspot(rect, partial(adjust, 1), adjust=adjust))
        paint.box(rect, palette.RAISED, palette.GOLD if focused else palette.EDGE)
        paint.text(value, rect.center, size=16, face="bold", anchor="center", within=rect.width - 64)
        for by, left in (-1, rect.left), (1, rect.right - 32):
            arrow = FRect(left, rect.top, 32, rect.height)
            self.add(Hotspot(arrow, partial(adjust, by), focusable=False))
            corners = [(arrow.centerx + x * by, arrow.centery + y) for x, y in ((5, 0), (-4, -7), (-4, 7))]
            paint.polygon(corners, palette.TEXT if self.is_over(arrow) else palette.GOLD)


def draw_window(paint: Painter, width: float, height: float, title: str) -> FRect:
    box = paint.centred(width, height)
    paint.box(box, palette.BACKDROP, palette.GOLD, 10)
    paint.text(title, (box.centerx, box.top + 34), palette.GOLD, 25, "title", anchor="center", within=width - 56)
    return box


def draw_scroll_bar(paint: Painter, track: FRect, start: float, length: float) -> None:
    """Of the part on show, as shares of the whole."""
    paint.box(track, palette.PANEL, None, 5)
    thumb = FRect(track.left, track.top + start * track.height, track.width, max(12, min(1, length) * track.height))
    paint.box(thumb.clamp(track), palette.DIM, None, 5)


def draw_tip(
    paint: Painter,
    lines: Sequence[TipLine],
    beside: FRect | None,
    bounds: FRect,
    edge: Ink = palette.EDGE,
    avoid: Sequence[FRect] = (),
) -> None:
    """On whichever side of what it describes hides the least or, beside nothing, in such a corner."""
    rows = [
        line._replace(text=text) for line in lines for text in paint.wrap(line.text, TIP_WIDTH, line.size, line.face)
    ]
    width = max(paint.width(row.text, row.size, row.face) for row in rows) + 24
    box, bounds = FRect(0, 0, width, sum(row.size * 1.4 for row in rows) + 16), bounds.inflate(-8, -8)
    if beside:
        rings = beside.inflate(16, 16), beside.inflate(16 + 2 * beside.width, 16 + 2 * beside.height)
        sides = _SIDES[2:] if beside.top > bounds.bottom - 60 else _SIDES
        places = [
            box.move_to(**{ours: getattr(ring, theirs)}).clamp(bounds) for ring in rings for ours, theirs in sides
        ]
    else:
        places = [box.move_to(**{corner: getattr(bounds, corner)}) for corner in ("topright", "topleft", "bottomleft")]
    box = min(places, key=lambda place: (bool(beside and place.colliderect(beside)), len(place.collidelistall(avoid))))
    paint.box(box, palette.BACKDROP, edge)
    y = box.top + 8
    for row in rows:
        paint.text(row.text, (box.left + 12, y + row.size * 0.7), row.ink, row.size, row.face)
        y += row.size * 1.4


def draw_lines(
    paint: Painter, text: str, rect: FRect, ink: Ink = palette.TEXT, size: float = 14, *, top: bool = False
) -> None:
    """Wrapped, and made smaller until it fits."""
    while len(lines := paint.wrap(text, rect.width, size)) * size * 1.15 > rect.height and size > SMALLEST_TEXT:
        size -= 0.5
    step = min(size * 1.3, rect.height / len(lines))
    first = rect.top if top else rect.centery - step * len(lines) / 2
    for row, line in enumerate(lines):
        paint.text(line, (rect.left, first + (row + 0.5) * step), ink, size, within=rect.width)


def shared_out(wants: Sequence[float], width: float) -> list[float]:
    """The widths of a table's columns. Those of prose take the room that the others leave."""
    if sum(wants) <= width:
        return [want * width / sum(wants) for want in wants]
    fair = width / len(wants)
    spare, greed = width - sum(want for want in wants if want <= fair), sum(want**0.5 for want in wants if want > fair)
    return [want if want <= fair else spare * want**0.5 / greed for want in wants]
