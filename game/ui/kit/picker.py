"""A list of things that could be done, each with its odds, its cost and any reason why not."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.keys import Key
from game.ui.kit.painter import XY, Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Hotspot, TipLine, draw_lines, draw_window, heading

WIDTH = 980


class Row(NamedTuple):
    icon: str
    title: str
    detail: str
    press: Callable[[], object] | None
    """Without one, the row is only for reading."""
    odds: str = ""
    cost: str = ""
    lacks: str | None = None
    tab: str = ""
    risky: bool = False
    caveat: str = ""
    """A row that opens a list of its own gives this reason when nothing in that list can be done."""
    for_all: tuple[str, Callable[[], object]] | None = None
    """A second button, with its label, for a row that stands for several things."""
    remarks: Sequence[TipLine] = ()
    """Set after the title."""
    tip: Sequence[TipLine] = ()
    key: str = ""
    """In place of its number in the list."""
    price: str = ""
    """It stands in place of the odds, and unlike them is shown on a refused row too."""

    @property
    def reason(self) -> str:
        return self.lacks or self.caveat

    @property
    def pressable(self) -> bool:
        return bool(self.press) and not self.lacks


class Picker(Screen):
    overlay = True
    row_height, per_page = 58, 8

    def __init__(
        self,
        app: App,
        title: str,
        rows: Sequence[Row],
        note: str = "",
        *,
        leave: str = "Close",
        stays: bool = False,
        tab: str | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._leave, self._stays, self._page, self._height = title, leave, stays, 0, 0
        self._tab = tab or next((row.tab for row in rows if not row.lacks), "")
        self.restock(rows, note)
        live = [row for row in self._on_page() if row.pressable]
        # Enter must not roll something risky by accident, so past the rows the focus is on leaving.
        self.controls.focus = next((index for index, row in enumerate(live) if not row.risky), len(live))

    def restock(self, rows: Sequence[Row], note: str) -> None:
        """The box never shrinks, so that nothing moves under the pointer."""
        self._note, self._tabs = note, dict[str, list[Row]]()
        for row in rows:
            self._tabs.setdefault(row.tab, []).append(row)
        for listed in self._tabs.values() if not self._stays else ():
            listed.sort(key=lambda row: bool(row.lacks))
        self._tab = self._tab if self._tab in self._tabs else next(iter(self._tabs), "")
        self._page = min(self._page, max(0, len(self._tabs.get(self._tab, [])) - 1) // self.per_page)
        self._height = max(self._height, min(self.per_page, max(map(len, self._tabs.values()), default=0)))

    def _on_page(self) -> list[Row]:
        return self._tabs.get(self._tab, [])[self._page * self.per_page :][: self.per_page]

    def _show(self, tab: str, page: int = 0) -> None:
        self._tab, self._page, self.controls.focus = tab, page % -(-len(self._tabs[tab]) // self.per_page), 0

    def on_key(self, key: Key) -> None:
        tabs = list(self._tabs)
        if tabs and (turn := 1 if key.name == "Tab" else key.direction.x if key.direction else 0):
            self._show(tabs[(tabs.index(self._tab) + turn) % len(tabs)])
        else:
            super().on_key(key)

    def on_wheel(self, notches: int) -> None:
        if self._tabs:
            self._show(self._tab, self._page - notches)

    def _choose(self, press: Callable[[], object]) -> None:
        if not self._stays:
            self.app.pop()
        press()

    def draw(self, paint: Painter) -> None:
        if self.controls.focus is not None:
            live = sum(row.pressable for row in self._on_page())
            self.controls.focus = min(self.controls.focus, live)
        head = 62 + 46 * (len(self._tabs) > 1) + 28 * bool(self._note)
        box = draw_window(paint, WIDTH, head + self.row_height * self._height + 62, self._title)
        paint.text(
            self._note,
            (box.centerx, box.top + 70),
            palette.GOLD if self._stays else palette.DIM,
            anchor="center",
            within=WIDTH - 48,
        )
        if len(self._tabs) > 1:
            self._draw_tabs(paint, FRect(box.left + 24, box.top + head - 46, WIDTH - 42, 36))
        rows = self._tabs.get(self._tab, [])
        for index, row in enumerate(self._with_details(self._on_page())):
            self._draw_row(
                paint,
                FRect(box.left + 24, box.top + head + index * self.row_height, WIDTH - 48, self.row_height - 6),
                row,
                row.key or str(index + 1),
            )
        foot = FRect(box.centerx - 90, box.bottom - 54, 180, 38)
        self.controls.button(paint, foot, self._leave, self.app.pop, "Esc")
        if len(rows) > self.per_page:
            label = f"More ({self._page + 1} of {-(-len(rows) // self.per_page)})"
            self.controls.button(
                paint,
                foot.move_to(right=box.right - 24),
                label,
                partial(self._show, self._tab, self._page + 1),
                "M",
                focusable=False,
            )
        if len(self._tabs) > 1:
            paint.text("Left and Right change the list", (box.left + 26, foot.centery), palette.FAINT, 13)

    def _with_details(self, on_show: list[Row]) -> list[Row]:
        """For whatever is too slow to work out for rows that may never be seen."""
        return on_show

    def _draw_tabs(self, paint: Painter, strip: FRect) -> None:
        width = strip.width / max(len(self._tabs), 5 * self._stays)
        for index, (tab, rows) in enumerate(self._tabs.items()):
            possible = sum(not row.reason for row in rows)
            rect = FRect(strip.left + index * width, strip.top, width - 6, strip.height)
            self.controls.button(
                paint,
                rect,
                f"{tab} ({possible})" if possible and not self._stays else tab,
                partial(self._show, tab),
                chosen=tab == self._tab,
                focusable=False,
            )

    def _draw_row(self, paint: Painter, rect: FRect, row: Row, key: str) -> None:
        live = not row.lacks
        press = partial(self._choose, row.press) if row.press and live else None
        focused = self.controls.add(spot := Hotspot(rect, press, key, row.tip))
        fill = palette.PANEL if not press else palette.HOVER if self.controls.is_over(rect) else palette.RAISED
        paint.box(rect, fill, palette.GOLD if focused else palette.EDGE)
        paint.text(key * row.pressable, (rect.left + 10, rect.centery), palette.GOLD, 14, "bold")
        paint.icon(row.icon, (rect.left + 46, rect.centery), 32)
        left, right, upper, lower = rect.left + 72, rect.right - 12, rect.top + 16, rect.top + 37
        if row.for_all and live:
            button = FRect(rect.right - 178, rect.top + 9, 170, rect.height - 18)
            self.controls.button(paint, button, *row.for_all, "A" * focused, focusable=False, size=14)
            right = button.left - 12
        figure = paint.text(
            row.price or (row.odds if live else ""),
            (right, upper),
            palette.FAINT if row.reason else palette.SKY,
            15,
            "bold",
            anchor="midright",
        )
        cost = paint.text(row.cost, (right, lower), palette.DIM if live else palette.FAINT, 13, anchor="midright")
        title = paint.text(
            row.title, (left, upper), palette.TEXT if live else palette.DIM, 16, "bold", within=figure.left - left - 12
        )
        after_title = title.right + 16
        below = FRect(left, lower - 13, cost.left - left - 12, rect.height - 26)
        warning = TipLine(row.reason, palette.TONES["warning"])
        if not row.reason:
            remarks = row.remarks
        elif after_title + paint.width(row.reason, 13.5) <= figure.left - 12:
            remarks = [warning, *row.remarks]
        else:
            # The reason is too long to follow the title, so it shares the description's space.
            remarks = row.remarks
            share = below.width / 2 if row.detail else below.width
            _draw_below(paint, warning, below.move_to(width=share - 12))
            below = FRect(below.left + share, below.top, below.width - share, below.height)
            spot.tip = _in_full(row)
        _draw_remarks(paint, remarks, (after_title, upper), figure.left - 12)
        if row.detail and not _draw_below(paint, TipLine(row.detail, palette.DIM), below):
            spot.tip = _in_full(row)


def _draw_below(paint: Painter, line: TipLine, area: FRect) -> bool:
    """Draws text under a row's title, and says whether it fitted on one line."""
    if paint.width(line.text, 12) < area.width:
        paint.text(line.text, (area.left, area.top + 13), line.ink, 13.5, within=area.width)
        return True
    draw_lines(paint, line.text, area, line.ink, 14 if area.height > 36 else 11.5)
    return False


def _in_full(row: Row) -> list[TipLine]:
    """Gives the tip of a row whose words are cramped."""
    lines = TipLine(row.detail), TipLine(row.reason, palette.TONES["warning"])
    return [heading(row.title), *(line for line in lines if line.text), *row.tip]


def _draw_remarks(paint: Painter, remarks: Sequence[TipLine], start: XY, right: float) -> None:
    """As many as there is room for."""
    left, y = start
    for remark in remarks:
        if left + paint.width(remark.text, 13.5) > right:
            return
        left = paint.text(remark.text, (left, y), remark.ink, 13.5).right + 16
