"""A window on a long page, with its contents beside it."""

import math
from collections.abc import Mapping, Sequence
from functools import cache, partial
from importlib.resources import files

from pygame import FRect

from game.session.log.game_log import LogLine
from game.ui.book.markdown import Block, TextSpan, blocks_of
from game.ui.book.typesetting import Page
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.keys import Key
from game.ui.kit.painter import XY, Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Hotspot, draw_scroll_bar, draw_window

CONTENTS, STEP = 270, 60
SET_EACH_FRAME = 900
"""How much further down the page."""
PAGES = {"The rules": "rules.md", "How to play": "playing.md"}


@cache
def book_pages() -> dict[str, list[Block]]:
    return {title: blocks_of((files("game.docs") / name).read_text(encoding="utf-8")) for title, name in PAGES.items()}


def rule_book(app: App) -> "Reader":
    return Reader(app, "Rule book", book_pages())


def log_reader(app: App, log: Sequence[LogLine]) -> "Reader":
    reader = Reader(
        app, "The log", {"": [Block("paragraph", [[[TextSpan(str(line), palette.TONES[line.tone])]]]) for line in log]}
    )
    reader.scroll = math.inf
    return reader


class Reader(Screen):
    overlay = True
    has_focus = False

    def __init__(self, app: App, title: str, pages: Mapping[str, Sequence[Block]]) -> None:
        super().__init__(app)
        self._title, self._pages, self._tab, self.scroll = title, pages, next(iter(pages)), 0.0
        self._set: tuple[object, Page] = None, Page([], 0)
        self._bar, self._length, self._dragging = FRect(), 0.0, False

    @property
    def busy(self) -> bool:
        return not self._set[1].is_whole

    def _turn_to(self, tab: str) -> None:
        self._tab, self.scroll = tab, 0

    def _scroll_to(self, y: float) -> None:
        self.scroll = y

    def on_key(self, key: Key) -> None:
        page, screenful = self._set[1], self._bar.height - STEP
        places = {
            "Up": self.scroll - STEP,
            "Down": self.scroll + STEP,
            "PgUp": self.scroll - screenful,
            "PgDn": self.scroll + screenful,
            "Space": self.scroll + screenful,
            "Home": 0,
            "End": math.inf,
        }
        places["Left"] = max((y for _, y in page.headings if y < self.scroll - 1), default=0)
        places["Right"] = min((y for _, y in page.headings if y > self.scroll + 1), default=page.height)
        if key.name in places:
            self.scroll = places[key.name]
        else:
            super().on_key(key)

    def on_wheel(self, notches: int) -> None:
        self.scroll -= notches * STEP

    def on_click(self, action: Action) -> None:
        self._dragging = self.controls.is_over(self._bar.inflate(16, 0))
        self.on_pointer(self.controls.pointer)
        super().on_click(action)

    def on_pointer(self, at: XY | None) -> None:
        super().on_pointer(at)
        if at and self._dragging:
            self.scroll = (at[1] - self._bar.top) / self._bar.height * self._length - self._bar.height / 2

    def on_release(self) -> None:
        self._dragging = False

    def draw(self, paint: Painter) -> None:
        side = CONTENTS * (len(self._pages) > 1)
        box = draw_window(paint, 940 + side, paint.bounds.height - 24, self._title)
        area = FRect(box.left + 30 + side, box.top + 66, 862, box.height - 132)
        if self._set[0] != (key := (self._tab, paint.scale)):
            self._set = key, Page(self._pages[self._tab], area.width)
        page = self._set[1]
        page.set_down_to(paint, max(self.scroll + area.height, page.height + SET_EACH_FRAME))
        # The last heading too can come to the top, or the contents could never mark it.
        last = max(0, page.height - area.height, *(y for _, y in page.headings[-1:]))
        self.scroll = max(0, min(self.scroll, last))
        top = area.top - self.scroll
        paint.surface.set_clip(paint.to_pixels(area))
        for run, x, y, size in page.words:
            if area.top - size < top + y < area.bottom - size / 2:
                paint.text(run.text, (area.left + x, top + y + size * 0.7), run.ink, size, run.face)
        for y in page.rules:
            paint.fill(FRect(area.left, top + y, area.width, 1.2), palette.RAISED)
        paint.surface.set_clip(None)
        self._bar, self._length = FRect(area.right + 14, area.top, 10, area.height), last + area.height
        if page.is_whole:
            draw_scroll_bar(paint, self._bar, self.scroll / self._length, area.height / self._length)
        if side:
            self._draw_contents(paint, FRect(box.left + 20, area.top, side - 14, area.height), page)
        foot = FRect(box.right - 200, box.bottom - 54, 180, 38)
        self.controls.button(paint, foot, "Close", self.app.pop, "Esc")
        paint.text(
            "The wheel, Up and Down scroll" + "; Left and Right go by section" * bool(side),
            (box.left + 24, foot.centery),
            palette.FAINT,
            13,
        )

    def _draw_contents(self, paint: Painter, rect: FRect, page: Page) -> None:
        for index, tab in enumerate(self._pages):
            self.controls.button(
                paint,
                FRect(rect.left + index * rect.width / 2, rect.top, rect.width / 2 - 4, 34),
                tab,
                partial(self._turn_to, tab),
                str(index + 1),
                chosen=tab == self._tab,
                size=14,
            )
        step, here = (
            min(30, (rect.height - 44) / len(page.headings)),
            max(y for _, y in page.headings if y <= self.scroll + 1),
        )
        for index, (block, y) in enumerate(page.headings):
            line = FRect(rect.left, rect.top + 44 + index * step, rect.width - 4, step)
            self.controls.add(Hotspot(line, partial(self._scroll_to, y)))
            if y == here or self.controls.is_over(line):
                paint.box(line, palette.RAISED, None, 5)
            minor = block.kind == "h3"
            paint.text(
                block.title,
                (line.left + 8 + 14 * minor, line.centery),
                palette.DIM if minor else palette.TEXT,
                15,
                "text" if minor else "bold",
                within=line.width - 30,
            )
