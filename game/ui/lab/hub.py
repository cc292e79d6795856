"""The lab's first screen lists the lessons, and leads to the bench and the arena."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from pygame import FRect

from game.lab.lessons import CHAPTERS, lessons, short_tour
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_lines
from game.ui.lab.arena import ArenaScreen
from game.ui.lab.bench import BenchScreen
from game.ui.lessons.screen import LessonScreen


def start_tour(app: App, *, short: bool) -> None:
    """Opens the lessons of a tour, which then play by themselves."""
    app.push(LessonScreen(app, short_tour() if short else lessons(), touring=True))


class _LabCard(NamedTuple):
    """Describes one of the large buttons at the top."""

    label: str
    text: str
    icon: str
    press: Callable[[], object]
    key: str


class LabScreen(Screen):
    """The bench and the arena stay as they were left, for as long as the lab is open."""

    @property
    def ambience(self) -> tuple[str, ...]:
        return ()

    @cached_property
    def _bench(self) -> BenchScreen:
        return BenchScreen(self.app)

    @cached_property
    def _arena(self) -> ArenaScreen:
        return ArenaScreen(self.app)

    def _open_bench(self) -> None:
        self.app.push(self._bench)

    def _open_arena(self) -> None:
        self.app.push(self._arena)

    def _open_lesson(self, number: int) -> None:
        self.app.push(LessonScreen(self.app, lessons(), number))

    def _cards(self) -> list[_LabCard]:
        short = partial(start_tour, self.app, short=True)
        whole = partial(start_tour, self.app, short=False)
        return [
            _LabCard("The short tour", "Both rule sets in about five minutes.", "torch_lit", short, "T"),
            _LabCard("The whole tour", "Every lesson, one after another.", "tome", whole, "W"),
            _LabCard("Dice bench", "Roll any attack or check, and see its exact odds.", "die", self._open_bench, "D"),
            _LabCard("Arena", "Set up a fight. Play it, or learn who would win.", "longsword", self._open_arena, "A"),
        ]

    def draw(self, paint: Painter) -> None:
        paint.fill(paint.bounds, palette.BACKDROP)
        page = paint.centred(1240, 700)
        paint.text("The rules lab", (page.left, page.top + 26), palette.GOLD, 36, "title")
        motto = "Everything here is played by the game’s own engine and dice."
        paint.text(motto, (page.left + 330, page.top + 30), palette.DIM, 16)
        for index, card in enumerate(self._cards()):
            self._draw_card(paint, FRect(page.left + index * 312, page.top + 62, 304, 84), card)
        for column, chapter in enumerate(CHAPTERS):
            self._draw_chapter(paint, page.left + column * 312, page.top + 172, chapter)
        self.controls.button(
            paint, FRect(page.right - 170, page.top + 8, 170, 38), "Title screen", self.app.pop, Action.CANCEL
        )

    def _draw_card(self, paint: Painter, rect: FRect, card: _LabCard) -> None:
        self._draw_face(paint, Hotspot(rect, card.press, card.key))
        paint.icon(card.icon, (rect.left + 40, rect.centery), 48)
        key = paint.text(card.key, (rect.left + 76, rect.top + 22), palette.GOLD, 18, "bold")
        paint.text(card.label, (key.right + 8, rect.top + 22), size=19, face="bold")
        draw_lines(paint, card.text, FRect(rect.left + 76, rect.top + 36, rect.width - 86, 42), palette.DIM)

    def _draw_chapter(self, paint: Painter, left: float, top: float, chapter: str) -> None:
        paint.text(CHAPTERS[chapter], (left + 4, top), palette.GOLD, 18, "bold")
        listed = [(number, lesson) for number, lesson in enumerate(lessons()) if lesson.chapter == chapter]
        step = min(42, 508 / max(1, len(listed)))
        for row, (number, lesson) in enumerate(listed):
            rect = FRect(left, top + 20 + row * step, 304, step - 4)
            self._draw_face(paint, Hotspot(rect, partial(self._open_lesson, number)))
            paint.icon(lesson.icon, (rect.left + 24, rect.centery), 32)
            paint.text(lesson.title, (rect.left + 50, rect.centery), size=16, within=rect.width - 58)

    def _draw_face(self, paint: Painter, spot: Hotspot) -> None:
        """Adds a hotspot, and draws a blank button for it."""
        focused = self.controls.add(spot)
        fill = palette.HOVER if self.controls.is_over(spot.rect) else palette.RAISED
        paint.box(spot.rect, fill, palette.GOLD if focused else palette.EDGE)
