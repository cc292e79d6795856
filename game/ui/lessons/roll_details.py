"""Shows a roll from the log again, with its explanation and a way to its lesson."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.lab.lessons import Lesson, lesson_for
from game.model.dice import Roll
from game.model.ruleset import RuleSet
from game.session.log.game_log import LogLine
from game.ui.animation.animator import TUMBLE
from game.ui.hud.rolls import draw_roll
from game.ui.kit import palette
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.painter import Painter, divided
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_window
from game.ui.lessons.arrows import LEFT_ARROW, RIGHT_ARROW, as_arrow
from game.ui.lessons.screen import LessonScreen

ZOOM = 1.6


class RollScreen(Screen):
    """Opens on one roll, and steps to the others in the log."""

    overlay = True
    has_focus = False

    def __init__(self, app: App, rules: RuleSet, log: Sequence[LogLine], roll: Roll) -> None:
        super().__init__(app)
        self._rules = rules
        self._lines = [(line.text, line.roll) for line in log if line.roll]
        places = [index for index, (_, logged) in enumerate(self._lines) if logged is roll]
        if places:
            self._show(places[-1])
        else:
            self._lines.append(("", roll))
            self._show(len(self._lines) - 1)

    @property
    def busy(self) -> bool:
        return self._age < TUMBLE

    def _show(self, index: int) -> None:
        self._index = index
        self._caption, self.roll = self._lines[index]
        self._age = 0.0

    def _open_lesson(self, lesson: Lesson) -> None:
        self.app.push(LessonScreen(self.app, [lesson]))

    def update(self, seconds: float) -> None:
        self._age += seconds

    def on_action(self, press: Press) -> None:
        super().on_action(as_arrow(press))

    def draw(self, paint: Painter) -> None:
        box = draw_window(paint, 980, 390, "That roll again")
        paint.text(self._caption, (box.centerx, box.top + 76), size=17, anchor="center", within=box.width - 48)
        table = FRect(box.left + 24, box.top + 100, box.width - 48, 208)
        paint.box(table)
        progress = min(1, self._age / TUMBLE)
        draw_roll(paint.magnified(ZOOM), self.roll, divided(table.inflate(-40, -32), ZOOM), palette.TEXT, progress)
        self._draw_buttons(paint, FRect(table.left, box.bottom - 62, table.width, 40))

    def _draw_buttons(self, paint: Painter, bar: FRect) -> None:
        button = self.controls.button
        first = FRect(bar.topleft, (130, bar.height))
        earlier = partial(self._show, self._index - 1) if self._index > 0 else None
        later = partial(self._show, self._index + 1) if self._index + 1 < len(self._lines) else None
        button(paint, first, "Earlier", earlier, LEFT_ARROW)
        button(paint, first.move(138, 0), "Later", later, RIGHT_ARROW)
        if lesson := lesson_for(self.roll, self._rules):
            place = FRect(bar.left + 296, bar.top, 478, bar.height)
            button(paint, place, f"Lesson: {lesson.title}", partial(self._open_lesson, lesson), Action.CONFIRM, size=16)
        button(paint, first.move_to(right=bar.right), "Close", self.app.pop, Action.CANCEL)
