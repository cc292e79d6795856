"""Shows a long page in a window, with its contents beside it."""

import math
from collections.abc import Mapping, Sequence
from functools import cache, partial
from importlib.resources import files

from pygame import FRect

from game.session.log.game_log import LogLine
from game.ui.book.markdown import Block, TextSpan, blocks_of
from game.ui.book.typesetting import Page
from game.ui.kit import keymaps, palette
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import XY, Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_scroll_bar, draw_window

CONTENTS_WIDTH = 270
SCROLL_STEP = 60
SET_EACH_FRAME = 900
"""Each frame sets at least so much more of the page's height."""
PAGES = {"The rules": "rules.md", "How to play": "playing.md"}


@cache
def book_pages() -> dict[str, list[Block]]:
    """Returns the pages of the manual by their titles."""
    pages = {}
    for title, name in PAGES.items():
        text = (files("game.docs") / name).read_text(encoding="utf-8")
        pages[title] = blocks_of(text)
    return pages


def rule_book(app: App) -> "Reader":
    """Returns a reader of the manual."""
    return Reader(app, "Rule book", book_pages())


def log_reader(app: App, log: Sequence[LogLine]) -> "Reader":
    """Returns a reader of the log, open at its end."""
    spans = [TextSpan(str(line), palette.TONES[line.tone]) for line in log]
    blocks = [Block("paragraph", [[[span]]]) for span in spans]
    reader = Reader(app, "The log", {"": blocks})
    reader.scroll = math.inf
    return reader


class Reader(Screen):
    """Scrolls through one page. When it has several, each has a tab and a list of contents."""

    overlay = True
    has_focus = False
    keymap = keymaps.READING

    def __init__(self, app: App, title: str, pages: Mapping[str, Sequence[Block]]) -> None:
        super().__init__(app)
        self._title = title
        self._pages = pages
        self._tab = next(iter(pages))
        self.scroll = 0.0
        """This may be set to anything, since drawing brings it back within the page."""
        self._page = Page([], 0)
        self._page_is_for: tuple[str, float] | None = None
        """The page was set for this tab, at this scale."""
        self._bar = FRect()
        self._length = 0.0
        """The whole scroll bar stands for this height."""
        self._dragging = False

    @property
    def busy(self) -> bool:
        return not self._page.is_whole

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.scroll = 0

    def _scroll_to(self, y: float) -> None:
        self.scroll = y

    def on_action(self, press: Press) -> None:
        screenful = self._bar.height - SCROLL_STEP
        headings = [y for _, y in self._page.headings]
        match press.action:
            case Action.NORTH:
                self.scroll -= SCROLL_STEP
            case Action.SOUTH:
                self.scroll += SCROLL_STEP
            case Action.PAGE_UP:
                self.scroll -= screenful
            case Action.PAGE_DOWN:
                self.scroll += screenful
            case Action.TO_START:
                self.scroll = 0
            case Action.TO_END:
                self.scroll = math.inf
            case Action.WEST:
                self.scroll = max((y for y in headings if y < self.scroll - 1), default=0)
            case Action.EAST:
                self.scroll = min((y for y in headings if y > self.scroll + 1), default=self._page.height)
            case _:
                super().on_action(press)

    def on_wheel(self, notches: int) -> None:
        self.scroll -= notches * SCROLL_STEP

    def on_click(self, action: Action) -> None:
        self._dragging = self.controls.is_over(self._bar.inflate(16, 0))
        self.on_pointer(self.controls.pointer)
        super().on_click(action)

    def on_pointer(self, at: XY | None) -> None:
        super().on_pointer(at)
        if at and self._dragging:
            share = (at[1] - self._bar.top) / self._bar.height
            self.scroll = share * self._length - self._bar.height / 2

    def on_release(self) -> None:
        self._dragging = False

    def draw(self, paint: Painter) -> None:
        has_contents = len(self._pages) > 1
        side = CONTENTS_WIDTH if has_contents else 0
        box = draw_window(paint, 940 + side, paint.bounds.height - 24, self._title)
        area = FRect(box.left + 30 + side, box.top + 66, 862, box.height - 132)
        self._set_page(paint, area)
        self._draw_page(paint, area)
        self._bar = FRect(area.right + 14, area.top, 10, area.height)
        if self._page.is_whole:
            draw_scroll_bar(paint, self._bar, self.scroll / self._length, area.height / self._length)
        hint = "The wheel, Up and Down scroll"
        if has_contents:
            contents = FRect(box.left + 20, area.top, side - 14, area.height)
            self._draw_tabs(paint, contents)
            self._draw_contents(paint, contents)
            hint += "; Left and Right go by section"
        close = FRect(box.right - 200, box.bottom - 54, 180, 38)
        self.controls.button(paint, close, "Close", self.app.pop, Action.CANCEL)
        paint.text(hint, (box.left + 24, close.centery), palette.FAINT, 13)

    def _set_page(self, paint: Painter, area: FRect) -> None:
        """Sets some more of the page, and keeps the scroll within it."""
        if self._page_is_for != (self._tab, paint.scale):
            self._page_is_for = self._tab, paint.scale
            self._page = Page(self._pages[self._tab], area.width)
        page = self._page
        page.set_down_to(paint, max(self.scroll + area.height, page.height + SET_EACH_FRAME))
        furthest = max(0, page.height - area.height)
        if page.headings:
            # The last heading too can come to the top, or the contents could never mark it.
            _, last_heading = page.headings[-1]
            furthest = max(furthest, last_heading)
        self.scroll = max(0, min(self.scroll, furthest))
        self._length = furthest + area.height

    def _draw_page(self, paint: Painter, area: FRect) -> None:
        top = area.top - self.scroll
        paint.surface.set_clip(paint.to_pixels(area))
        for span, x, y, size in self._page.words:
            if area.top - size < top + y < area.bottom - size / 2:
                paint.text(span.text, (area.left + x, top + y + size * 0.7), span.ink, size, span.face)
        for y in self._page.dividers:
            paint.fill(FRect(area.left, top + y, area.width, 1.2), palette.RAISED)
        paint.surface.set_clip(None)

    def _draw_tabs(self, paint: Painter, rect: FRect) -> None:
        for index, tab in enumerate(self._pages):
            place = FRect(rect.left + index * rect.width / 2, rect.top, rect.width / 2 - 4, 34)
            turn = partial(self._turn_to, tab)
            self.controls.button(paint, place, tab, turn, str(index + 1), chosen=tab == self._tab, size=14)

    def _draw_contents(self, paint: Painter, rect: FRect) -> None:
        headings = self._page.headings
        step = min(30, (rect.height - 44) / len(headings))
        current = max(y for _, y in headings if y <= self.scroll + 1)
        for index, (block, y) in enumerate(headings):
            line = FRect(rect.left, rect.top + 44 + index * step, rect.width - 4, step)
            self.controls.add(Hotspot(line, partial(self._scroll_to, y)))
            if y == current or self.controls.is_over(line):
                paint.box(line, palette.RAISED, None, 5)
            room = line.width - 30
            if block.kind == "h3":
                paint.text(block.title, (line.left + 22, line.centery), palette.DIM, 15, "text", within=room)
            else:
                paint.text(block.title, (line.left + 8, line.centery), palette.TEXT, 15, "bold", within=room)
