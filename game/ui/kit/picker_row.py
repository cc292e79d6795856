"""Describes one row of a `Picker`, and sets its words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.actions import Shortcut
from game.ui.kit.painter import XY, Painter
from game.ui.kit.tooltips import TipLine, heading
from game.ui.kit.widgets import draw_lines

SMALL_TEXT = 13.5
GAP = 12
LEAST_TEXT = 13
"""A description that does not fit on one line at this size takes two."""
RAISE = 4
"""The title then moves up by this much, to make room."""


class Row(NamedTuple):
    """Describes one thing that could be done."""

    icon: str
    title: str
    detail: str
    press: Callable[[], object] | None
    """Without one, the row is only for reading."""
    odds: str = ""
    cost: str = ""
    lacks: str | None = None
    """Says why it cannot be done."""
    tab: str = ""
    risky: bool = False
    """The focus never starts on it."""
    caveat: str = ""
    """A row that opens a list of its own gives this reason when nothing in that list can be done."""
    for_all: tuple[str, Callable[[], object]] | None = None
    """A row that stands for several things has this second button, with its label."""
    remarks: Sequence[TipLine] = ()
    """These are set after the title."""
    tip: Sequence[TipLine] = ()
    key: Shortcut = ""
    """It stands in place of the row's number in the list."""
    price: str = ""
    """It stands in place of the odds, and unlike them is shown on a refused row too."""

    @property
    def reason(self) -> str:
        """Returns the warning that the row shows, if any."""
        return self.lacks or self.caveat

    @property
    def pressable(self) -> bool:
        return bool(self.press) and not self.lacks

    @property
    def figure(self) -> str:
        """Returns what stands at the right of the title."""
        if self.price or self.lacks:
            return self.price
        return self.odds


def draw_row_text(paint: Painter, rect: FRect, row: Row, right: float) -> Sequence[TipLine]:
    """Draws a row's two lines as far as `right`. Returns its tip, which repeats any words that were cramped."""
    left = rect.left + 72
    lower = rect.top + 40
    cost = paint.text(row.cost, (right, lower), palette.FAINT if row.lacks else palette.DIM, 13, anchor="midright")
    below = FRect(left, rect.top + 23, cost.left - left - GAP, rect.height - 28)
    upper = rect.top + 19
    if not _fits_one_line(paint, row.detail, below) or paint.width(row.reason, SMALL_TEXT) > below.width / 2:
        upper -= RAISE
    figure_ink = palette.FAINT if row.reason else palette.SKY
    figure = paint.text(row.figure, (right, upper), figure_ink, 15, "bold", anchor="midright")
    title_ink = palette.DIM if row.lacks else palette.TEXT
    title = paint.text(row.title, (left, upper), title_ink, 16, "bold", within=figure.left - left - GAP)

    after_title = title.right + 16
    remarks = list(row.remarks)
    is_cramped = False
    if row.reason:
        warning = TipLine(row.reason, palette.TONES["warning"])
        if after_title + paint.width(row.reason, SMALL_TEXT) <= figure.left - GAP:
            remarks.insert(0, warning)
        else:
            # The reason is too long to follow the title, so it shares the description's space.
            share = below.width / 2 if row.detail else below.width
            _draw_below(paint, warning, below.move_to(width=share - GAP))
            below = FRect(below.left + share, below.top, below.width - share, below.height)
            is_cramped = True
    _draw_remarks(paint, remarks, (after_title, upper), figure.left - GAP)
    if row.detail and not _draw_below(paint, TipLine(row.detail, palette.DIM), below):
        is_cramped = True
    return _in_full(row) if is_cramped else row.tip


def _fits_one_line(paint: Painter, text: str, area: FRect) -> bool:
    return paint.width(text, LEAST_TEXT) < area.width


def _draw_below(paint: Painter, line: TipLine, area: FRect) -> bool:
    """Draws text under a row's title, and says whether it fitted on one line."""
    if _fits_one_line(paint, line.text, area):
        paint.text(line.text, (area.left, area.top + 17), line.ink, SMALL_TEXT, within=area.width)
        return True
    draw_lines(paint, line.text, area, line.ink, 14 if area.height > 40 else LEAST_TEXT)
    return False


def _in_full(row: Row) -> list[TipLine]:
    """Returns the tip of a row whose words are cramped."""
    lines = [heading(row.title)]
    if row.detail:
        lines.append(TipLine(row.detail))
    if row.reason:
        lines.append(TipLine(row.reason, palette.TONES["warning"]))
    return [*lines, *row.tip]


def _draw_remarks(paint: Painter, remarks: Sequence[TipLine], start: XY, right: float) -> None:
    """Draws as many as there is room for."""
    left, y = start
    for remark in remarks:
        if left + paint.width(remark.text, SMALL_TEXT) > right:
            return
        left = paint.text(remark.text, (left, y), remark.ink, SMALL_TEXT).right + 16
