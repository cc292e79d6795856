"""Shows the panel of problems, gold and the bot's survival."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.dungeon.problems import Problem, published_gold
from game.model.blueprint import Blueprint
from game.model.words import counted
from game.ui.kit import palette
from game.ui.kit.controls import Controls, Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.tooltips import TipLine
from game.ui.kit.widgets import draw_lines
from tools.editor.checker import LevelChecker
from tools.editor.keys import EditorKey
from tools.editor.playtest import TESTED_RULES

HEAD_HEIGHT = 38
PROBLEM_HEIGHT = 40
FIGURES_HEIGHT = 88
FIGURE_HEIGHT = 24
FIGURE_LABEL_WIDTH = 72
GOLD_TOLERANCE = 0.05
"""Gold that is within this share of the published rate is called right."""


class FindingsPanel:
    """Lists what the checker has found, and gives `attend_to` each problem that the user goes to."""

    def __init__(self, controls: Controls, checker: LevelChecker, attend_to: Callable[[Problem], object]) -> None:
        self._controls = controls
        self._checker = checker
        self._attend_to = attend_to
        self._last_visited = -1

    def _visit(self, index: int) -> None:
        problems = self._checker.problems
        self._last_visited = index % len(problems)
        self._attend_to(problems[self._last_visited])

    def draw(self, paint: Painter, panel: FRect, blueprint: Blueprint) -> None:
        problems = self._checker.problems
        self._draw_head(paint, panel, problems)
        rows = max(0, int((panel.height - HEAD_HEIGHT - FIGURES_HEIGHT) // PROBLEM_HEIGHT))
        # The list scrolls just far enough to show the problem that was last visited.
        first = max(0, min(self._last_visited + 1, len(problems)) - rows)
        for row, problem in enumerate(problems[first : first + rows]):
            line = FRect(panel.left, panel.top + HEAD_HEIGHT + row * PROBLEM_HEIGHT, panel.width, PROBLEM_HEIGHT - 3)
            self._controls.add(Hotspot(line, partial(self._visit, first + row), focusable=False))
            self._draw_problem(paint, line, problem)
        self._draw_figures(paint, panel, blueprint)

    def _draw_head(self, paint: Painter, panel: FRect, problems: Sequence[Problem]) -> None:
        paint.fill(FRect(panel.left, panel.top, panel.width, 1.5), palette.EDGE)
        ink = palette.BAD if any(problem.fatal for problem in problems) else palette.GOOD
        paint.text(_verdict(problems), (panel.left + 2, panel.top + 20), ink, 16, "bold", within=panel.width - 90)
        if problems:
            place = FRect(panel.right - 80, panel.top + 7, 80, 26)
            visit_next = partial(self._visit, self._last_visited + 1)
            self._controls.button(paint, place, "Next", visit_next, EditorKey.NEXT_PROBLEM, focusable=False, size=13)

    def _draw_problem(self, paint: Painter, line: FRect, problem: Problem) -> None:
        paint.box(line, palette.HOVER if self._controls.is_over(line) else palette.PANEL, None, 5)
        sign = "!" if problem.fatal else "?"
        ink = palette.BAD if problem.fatal else palette.TONES["warning"]
        paint.text(sign, (line.left + 11, line.centery), ink, 17, "bold", anchor="center")
        beside_the_sign = FRect(line.left + 22, line.top + 1, line.width - 26, line.height - 2)
        draw_lines(paint, problem.text, beside_the_sign, size=13.5)

    def _draw_figures(self, paint: Painter, panel: FRect, blueprint: Blueprint) -> None:
        top = panel.bottom - FIGURES_HEIGHT + 12
        for index, (label, value, tip) in enumerate(self._figures(blueprint)):
            line = FRect(panel.left + 2, top + index * FIGURE_HEIGHT, panel.width - 2, FIGURE_HEIGHT)
            self._controls.add(Hotspot(line, tip=[TipLine(tip)]))
            paint.text(label, line.midleft, palette.DIM, 14)
            value_at = line.left + FIGURE_LABEL_WIDTH, line.centery
            paint.text(value, value_at, size=14, within=line.width - FIGURE_LABEL_WIDTH)

    def _figures(self, blueprint: Blueprint) -> Iterator[tuple[str, str, str]]:
        """Yields the label, the value and the tip of each figure."""
        gold = self._checker.gold
        least, most = published_gold(blueprint)
        tip = f"The published rate is 100 gp × tier in every 10 to 15 rooms. This floor has {len(blueprint.rooms)}."
        yield "Gold", f"{gold} gp: {_gold_verdict(gold, least, most)} ({least} to {most})", tip
        tip = "How often the bot's ready-made party of four gets through this floor."
        for rules in TESTED_RULES:
            yield f"Bot, {rules.short_title}", self._checker.survival(rules.name), tip


def _verdict(problems: Sequence[Problem]) -> str:
    fatal = [problem for problem in problems if problem.fatal]
    if fatal:
        return counted(len(fatal), "problem")
    if problems:
        return f"Playable, {counted(len(problems), 'warning')}"
    return "Playable"


def _gold_verdict(gold: int, least: int, most: int) -> str:
    if gold < least * (1 - GOLD_TOLERANCE):
        return "low"
    if gold > most * (1 + GOLD_TOLERANCE):
        return "high"
    return "right"
