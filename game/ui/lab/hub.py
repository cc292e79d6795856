"""The lab's first screen: the lessons, and the ways to the bench and the arena."""

from collections.abc import Callable
from functools import cached_property, partial

from pygame import FRect

from game.lab.lessons import CHAPTERS, lessons, short_tour
from game.model.words import counted
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Hotspot, draw_lines
from game.ui.lab.arena import ArenaScreen
from game.ui.lab.bench import BenchScreen
from game.ui.lessons.screen import LessonScreen


def start_tour(app: App, *, short: bool) -> None:
    app.push(LessonScreen(app, short_tour() if short else lessons(), touring=True))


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

    def draw(self, paint: Painter) -> None:
        app, button = self.app, self.controls.button
        paint.fill(paint.bounds, palette.BACKDROP)
        page = paint.centred(1240, 700)
        paint.text("The rules lab", (page.left, page.top + 26), palette.GOLD, 36, "title")
        paint.text(
            "Everything here is played by the game’s own engine and dice.",
            (page.left + 330, page.top + 30),
            palette.DIM,
            16,
        )
        doors: tuple[tuple[str, str, str, Callable[[], object], str], ...] = (
            (
                "The short tour",
                "Both rule sets in about five minutes.",
                "torch_lit",
                partial(start_tour, app, short=True),
                "T",
            ),
            ("The whole tour", "Every lesson, one after another.", "tome", partial(start_tour, app, short=False), "W"),
            (
                "Dice bench",
                "Roll any attack or check, and see its exact odds.",
                "die",
                lambda: app.push(self._bench),
                "D",
            ),
            (
                "Arena",
                "Set up a fight. Play it, or learn who would win.",
                "longsword",
                lambda: app.push(self._arena),
                "A",
            ),
        )
        for index, (label, text, icon, press, key) in enumerate(doors):
            card = FRect(page.left + index * 312, page.top + 62, 304, 84)
            self._draw_card(paint, card, Hotspot(card, press, key))
            paint.icon(icon, (card.left + 40, card.centery), 48)
            paint.text(
                label,
                (paint.text(key, (card.left + 76, card.top + 22), palette.GOLD, 18, "bold").right + 8, card.top + 22),
                size=19,
                face="bold",
            )
            draw_lines(paint, text, FRect(card.left + 76, card.top + 36, card.width - 86, 42), palette.DIM)
        for column, (chapter, title) in enumerate(CHAPTERS.items()):
            left, listed = (
                page.left + column * 416,
                [(number, lesson) for number, lesson in enumerate(lessons()) if lesson.chapter == chapter],
            )
            paint.text(title, (left + 4, page.top + 172), palette.GOLD, 18, "bold")
            step = min(42, 508 / max(1, len(listed)))
            for row, (number, lesson) in enumerate(listed):
                card = FRect(left, page.top + 192 + row * step, 408, step - 4)
                self._draw_card(paint, card, Hotspot(card, partial(self._open, number)))
                paint.icon(lesson.icon, (card.left + 24, card.centery), 32)
                paint.text(lesson.title, (card.left + 50, card.centery), size=16, within=290)
                paint.text(
                    counted(len(lesson.steps), "step"),
                    (card.right - 10, card.centery),
                    palette.FAINT,
                    13,
                    anchor="midright",
                )
        button(paint, FRect(page.right - 170, page.top + 8, 170, 38), "Title screen", app.pop, "Esc")

    def _open(self, number: int) -> None:
        self.app.push(LessonScreen(self.app, lessons(), number))

    def _draw_card(self, paint: Painter, rect: FRect, spot: Hotspot) -> None:
        focused = self.controls.add(spot)
        paint.box(
            rect,
            palette.HOVER if self.controls.is_over(rect) else palette.RAISED,
            palette.GOLD if focused else palette.EDGE,
        )
