"""Buttons and tooltips. A screen declares its hotspots afresh each time that it draws."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.model.geometry import Point
from game.ui import palette
from game.ui.painter import XY, Face, Painter
from game.ui.palette import Ink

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
    key: str = ""
    tip: Sequence[TipLine] = ()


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
        return [spot for spot in self.spots if spot.press]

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
        return bool(spot.press) and self.focus == len(self.pressable) - 1

    def move_focus(self, way: Point) -> None:
        if current := self.focused:
            self.focus = next_towards([spot.rect for spot in self.pressable], self.pressable.index(current), way)

    def button(
        self,
        paint: Painter,
        rect: FRect,
        label: str,
        press: Callable[[], object] | None,
        key: str = "",
        *,
        tip: Sequence[TipLine] = (),
        chosen: bool = False,
        muted: bool = False,
        size: float = 15,
    ) -> None:
        """With no `press` it is greyed out. `muted` only looks so."""
        live = press and not muted
        focused = self.add(Hotspot(rect, press, key, tip))
        fill = palette.HOVER if press and (chosen or self.is_over(rect)) else palette.RAISED
        paint.box(rect, fill if live else palette.PANEL, palette.GOLD if focused or chosen else palette.EDGE)
        key_width = paint.width(key, size - 1, "bold") + 7 if key else 0
        room = rect.width - key_width - 12
        left = rect.centerx - (key_width + min(room, paint.width(label, size))) / 2
        if key:
            paint.text(key, (left, rect.centery), palette.GOLD if live else palette.FAINT, size - 1, "bold")
        paint.text(label, (left + key_width, rect.centery), palette.TEXT if live else palette.FAINT, size, within=room)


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
