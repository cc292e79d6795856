"""A roll from the log, shown again with its explanation and a way to its lesson."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.lab.lessons import lesson_for
from game.model.dice import Roll
from game.model.ruleset import RuleSet
from game.session.log.game_log import LogLine
from game.ui.animation.animator import TUMBLE
from game.ui.hud.rolls import draw_roll
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.painter import Painter, divided
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_window
from game.ui.lessons.screen import LessonScreen


class RollScreen(Screen):
    overlay = True
    has_focus = False

    def __init__(self, app: App, rules: RuleSet, log: Sequence[LogLine], roll: Roll) -> None:
        super().__init__(app)
        self._rules, self._lines = rules, [(line.text, line.roll) for line in log if line.roll]
        places = [index for index, (_, other) in enumerate(self._lines) if other is roll]
        self._lines += [("", roll)] * (not places)
        self._show(places[-1] if places else len(self._lines) - 1)

    @property
    def busy(self) -> bool:
        return self._age < TUMBLE

    def _show(self, index: int) -> None:
        self._index, self._age, self.roll = index, 0.0, self._lines[index][1]

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, paint: Painter) -> None:
        box, button, index = draw_window(paint, 980, 390, "That roll again"), self.controls.button, self._index
        paint.text(self._lines[index][0], (box.centerx, box.top + 76), size=17, anchor="center", within=box.width - 48)
        table = FRect(box.left + 24, box.top + 100, box.width - 48, 208)
        paint.box(table)
        draw_roll(
            paint.magnified(1.6),
            self.roll,
            divided(table.inflate(-40, -32), 1.6),
            palette.TEXT,
            min(1, self._age / TUMBLE),
        )
        row, lesson = FRect(table.left, box.bottom - 62, 130, 40), lesson_for(self.roll, self._rules)
        button(paint, row, "Earlier", partial(self._show, index - 1) if index else None, "Left")
        button(
            paint,
            row.move(138, 0),
            "Later",
            partial(self._show, index + 1) if index + 1 < len(self._lines) else None,
            "Right",
        )
        if lesson:
            button(
                paint,
                FRect(row.left + 296, row.top, 478, 40),
                f"Lesson: {lesson.title}",
                lambda: self.app.push(LessonScreen(self.app, [lesson])),
                "Enter",
                size=16,
            )
        button(paint, row.move_to(right=table.right), "Close", self.app.pop, "Esc")
