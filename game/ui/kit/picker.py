"""Lists things that could be done, each with its odds, its cost and any reason why not."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.actions import Action, Press, Shortcut
from game.ui.kit.app import App
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.picker_row import Row, draw_row_text
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_window

WIDTH = 980
TITLE_HEIGHT = 62
TABS_HEIGHT = 46
NOTE_HEIGHT = 28
FOOT_HEIGHT = 62
LEAST_TABS_IN_A_SHOP = 5
"""A list that stays open leaves room for this many tabs, so that they keep their places as others come and go."""


class Picker(Screen):
    """Shows rows in pages and tabs. Choosing one closes it, unless it `stays`."""

    overlay = True
    row_height = 64
    per_page = 8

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
        self._title = title
        self._leave = leave
        self._stays = stays
        self._page = 0
        self._rows_of_room = 0
        self._tab = tab or next((row.tab for row in rows if not row.lacks), "")
        self.restock(rows, note)
        self.controls.focus = self._first_safe_focus()

    def _first_safe_focus(self) -> int:
        """Enter must not roll something risky by accident, so with no safe row the focus is on leaving."""
        pressable = [row for row in self._on_page() if row.pressable]
        for index, row in enumerate(pressable):
            if not row.risky:
                return index
        return len(pressable)

    def restock(self, rows: Sequence[Row], note: str) -> None:
        """Replaces the rows. The box never shrinks, so that nothing moves under the pointer."""
        self._note = note
        self._tabs: dict[str, list[Row]] = {}
        for row in rows:
            self._tabs.setdefault(row.tab, []).append(row)
        if not self._stays:
            for listed in self._tabs.values():
                listed.sort(key=lambda row: bool(row.lacks))
        if self._tab not in self._tabs:
            self._tab = next(iter(self._tabs), "")
        self._page = min(self._page, self._page_count() - 1)
        longest_tab = max(map(len, self._tabs.values()), default=0)
        self._rows_of_room = max(self._rows_of_room, min(self.per_page, longest_tab))

    def _page_count(self) -> int:
        rows = self._tabs.get(self._tab, [])
        return max(1, math.ceil(len(rows) / self.per_page))

    def _on_page(self) -> list[Row]:
        first = self._page * self.per_page
        return self._tabs.get(self._tab, [])[first : first + self.per_page]

    def _show(self, tab: str, page: int = 0) -> None:
        self._tab = tab
        self._page = page % self._page_count()
        self.controls.focus = 0

    def _choose(self, press: Callable[[], object]) -> None:
        if not self._stays:
            self.app.pop()
        press()

    # Input

    def on_action(self, press: Press) -> None:
        if self._tabs and press.action is Action.NEXT:
            self._turn_tabs(1)
        elif self._tabs and press.direction and press.direction.x:
            self._turn_tabs(press.direction.x)
        else:
            super().on_action(press)

    def _turn_tabs(self, by: int) -> None:
        tabs = list(self._tabs)
        self._show(tabs[(tabs.index(self._tab) + by) % len(tabs)])

    def on_wheel(self, notches: int) -> None:
        if self._tabs:
            self._show(self._tab, self._page - notches)

    # Drawing

    def draw(self, paint: Painter) -> None:
        if self.controls.focus is not None:
            pressable_rows = [row for row in self._on_page() if row.pressable]
            focus_on_leaving = len(pressable_rows)
            self.controls.focus = min(self.controls.focus, focus_on_leaving)
        head = self._head_height()
        box = draw_window(paint, WIDTH, head + self.row_height * self._rows_of_room + FOOT_HEIGHT, self._title)
        note_ink = palette.GOLD if self._stays else palette.DIM
        paint.text(self._note, (box.centerx, box.top + 70), note_ink, anchor="center", within=WIDTH - 48)
        if len(self._tabs) > 1:
            self._draw_tabs(paint, FRect(box.left + 24, box.top + head - TABS_HEIGHT, WIDTH - 42, 36))
        for index, row in enumerate(self._with_details(self._on_page())):
            rect = FRect(box.left + 24, box.top + head + index * self.row_height, WIDTH - 48, self.row_height - 6)
            self._draw_row(paint, rect, row, row.key or str(index + 1))
        self._draw_foot(paint, box)

    def _head_height(self) -> int:
        height = TITLE_HEIGHT
        if len(self._tabs) > 1:
            height += TABS_HEIGHT
        if self._note:
            height += NOTE_HEIGHT
        return height

    def _with_details(self, on_show: list[Row]) -> list[Row]:
        """Lets a subclass add whatever is too slow to work out for rows that may never be seen."""
        return on_show

    def _draw_tabs(self, paint: Painter, strip: FRect) -> None:
        places = len(self._tabs)
        if self._stays:
            places = max(places, LEAST_TABS_IN_A_SHOP)
        width = strip.width / places
        for index, (tab, rows) in enumerate(self._tabs.items()):
            possible = len([row for row in rows if not row.reason])
            label = f"{tab} ({possible})" if possible and not self._stays else tab
            rect = FRect(strip.left + index * width, strip.top, width - 6, strip.height)
            self.controls.button(paint, rect, label, partial(self._show, tab), chosen=tab == self._tab, focusable=False)

    def _draw_row(self, paint: Painter, rect: FRect, row: Row, key: Shortcut) -> None:
        spot = Hotspot(rect, shortcut=key)
        fill = palette.PANEL
        if row.press and row.pressable:
            spot.press = partial(self._choose, row.press)
            fill = palette.HOVER if self.controls.is_over(rect) else palette.RAISED
        is_focused = self.controls.add(spot)
        paint.box(rect, fill, palette.GOLD if is_focused else palette.EDGE)
        if row.pressable:
            paint.text(spot.key, (rect.left + 10, rect.centery), palette.GOLD, 14, "bold")
        paint.icon(row.icon, (rect.left + 46, rect.centery), 32)
        right = rect.right - 12
        if row.for_all and not row.lacks:
            label, press = row.for_all
            button = FRect(rect.right - 178, rect.top + 9, 170, rect.height - 18)
            shortcut = Action.FOR_ALL if is_focused else ""
            self.controls.button(paint, button, label, press, shortcut, focusable=False, size=14)
            right = button.left - 12
        spot.tip = draw_row_text(paint, rect, row, right)

    def _draw_foot(self, paint: Painter, box: FRect) -> None:
        foot = FRect(box.centerx - 90, box.bottom - 54, 180, 38)
        self.controls.button(paint, foot, self._leave, self.app.pop, Action.CANCEL)
        if self._page_count() > 1:
            label = f"More ({self._page + 1} of {self._page_count()})"
            next_page = partial(self._show, self._tab, self._page + 1)
            rect = foot.move_to(right=box.right - 24)
            self.controls.button(paint, rect, label, next_page, Action.MORE, focusable=False)
        if len(self._tabs) > 1:
            paint.text("Left and Right change the list", (box.left + 26, foot.centery), palette.FAINT, 13)
