"""Draws a tooltip where it hides the least."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.painter import Face, Painter
from game.ui.kit.palette import Ink

TIP_WIDTH = 310
ROW_SPACING = 1.4

# Each pair names a point of the tip, and the point of the described thing that it is put against.
_LEFT_AND_RIGHT = ("midleft", "midright"), ("midright", "midleft")
_ABOVE_AND_BELOW = ("midbottom", "midtop"), ("midtop", "midbottom")
_CORNERS = "topright", "topleft", "bottomleft", "bottomright"


class TipLine(NamedTuple):
    """Holds one paragraph of a tooltip."""

    text: str
    ink: Ink = palette.TEXT
    size: float = 14
    face: Face = "text"


def heading(text: str) -> TipLine:
    return TipLine(text, palette.TEXT, 16, "bold")


def aside(text: str) -> TipLine:
    return TipLine(text, palette.DIM, 13)


def draw_tip(
    paint: Painter,
    lines: Sequence[TipLine],
    beside: FRect | None,
    bounds: FRect,
    edge: Ink = palette.EDGE,
    avoid: Sequence[FRect] = (),
    spare: Sequence[FRect] = (),
) -> None:
    """Draws a tip on whichever side of what it describes hides the least or, beside nothing, in such a corner.

    It hides what it lies beside, and anything in `spare`, only if it must.
    """
    rows = []
    for line in lines:
        for text in paint.wrap(line.text, TIP_WIDTH, line.size, line.face):
            rows.append(line._replace(text=text))
    width = max(paint.width(row.text, row.size, row.face) for row in rows) + 24
    height = sum(row.size * ROW_SPACING for row in rows) + 16
    box = _best_place(FRect(0, 0, width, height), beside, bounds.inflate(-8, -8), avoid, spare)
    paint.box(box, palette.BACKDROP, edge)
    y = box.top + 8
    for row in rows:
        row_height = row.size * ROW_SPACING
        paint.text(row.text, (box.left + 12, y + row_height / 2), row.ink, row.size, row.face)
        y += row_height


def _best_place(
    box: FRect, beside: FRect | None, bounds: FRect, avoid: Sequence[FRect], spare: Sequence[FRect]
) -> FRect:
    def harm(place: FRect) -> tuple[bool, int, int]:
        hides_its_subject = bool(beside and place.colliderect(beside))
        return hides_its_subject, len(place.collidelistall(spare)), len(place.collidelistall(avoid))

    if beside:
        places = _places_around(box, beside, bounds)
    else:
        places = [box.move_to(**{corner: getattr(bounds, corner)}) for corner in _CORNERS]
    return min(places, key=harm)


def _places_around(box: FRect, beside: FRect, bounds: FRect) -> list[FRect]:
    """Lists the places that a tip could take, with the nearer ones first."""
    near = beside.inflate(16, 16)
    far = beside.inflate(16 + 2 * beside.width, 16 + 2 * beside.height)
    is_at_the_foot = beside.top > bounds.bottom - 60
    sides = _ABOVE_AND_BELOW if is_at_the_foot else _LEFT_AND_RIGHT + _ABOVE_AND_BELOW
    places = []
    for ring in near, far:
        for ours, theirs in sides:
            places.append(box.move_to(**{ours: getattr(ring, theirs)}).clamp(bounds))
    return places
