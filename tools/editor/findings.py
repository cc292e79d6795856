"""The panel of problems, gold and the bot's survival."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.dungeon.problems import Problem, published_gold
from game.model.blueprint import Blueprint
from game.model.words import counted
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.widgets import Controls, Hotspot, TipLine, draw_lines
from tools.editor.checker import RULE_SETS_TRIED, LevelChecker

FIGURES_HEIGHT, ROW = 88, 40
ABOUT = 0.05


class Findings:
    def __init__(self, controls: Controls, survey: LevelChecker, attend_to: Callable[[Problem], object]) -> None:
        self._controls, self._survey, self._attend_to, self._index = controls, survey, attend_to, -1

    def _visit(self, index: int) -> None:
        self._index = index % len(self._survey.problems)
        self._attend_to(self._survey.problems[self._index])

    def draw(self, paint: Painter, rect: FRect, blueprint: Blueprint) -> None:
        found = self._survey.problems
        fatal = sum(problem.fatal for problem in found)
        paint.fill(FRect(rect.left, rect.top, rect.width, 1.5), palette.EDGE)
        verdict = (
            counted(fatal, "problem")
            if fatal
            else f"Playable, {counted(len(found), 'warning')}"
            if found
            else "Playable"
        )
        paint.text(
            verdict,
            (rect.left + 2, rect.top + 20),
            palette.BAD if fatal else palette.GOOD,
            16,
            "bold",
            within=rect.width - 90,
        )
        if found:
            self._controls.button(
                paint,
                FRect(rect.right - 80, rect.top + 7, 80, 26),
                "Next",
                partial(self._visit, self._index + 1),
                "N",
                focusable=False,
                size=13,
            )
        room = max(0, int((rect.height - 38 - FIGURES_HEIGHT) // ROW))
        first = max(0, min(self._index - room + 1, len(found) - room))
        for row, problem in enumerate(found[first : first + room]):
            line = FRect(rect.left, rect.top + 38 + row * ROW, rect.width, ROW - 3)
            self._controls.add(Hotspot(line, partial(self._visit, first + row), focusable=False))
            paint.box(line, palette.HOVER if self._controls.is_over(line) else palette.PANEL, None, 5)
            paint.text(
                "!" if problem.fatal else "?",
                (line.left + 11, line.centery),
                palette.BAD if problem.fatal else palette.TONES["warning"],
                17,
                "bold",
                anchor="center",
            )
            draw_lines(
                paint, problem.text, FRect(line.left + 22, line.top + 1, line.width - 26, line.height - 2), size=13.5
            )
        self._draw_figures(
            paint, FRect(rect.left + 2, rect.bottom - FIGURES_HEIGHT, rect.width - 2, FIGURES_HEIGHT), blueprint
        )

    def _draw_figures(self, paint: Painter, rect: FRect, blueprint: Blueprint) -> None:
        survey, (least, most) = self._survey, published_gold(blueprint)
        verdict = (
            "low" if survey.gold < least * (1 - ABOUT) else "high" if survey.gold > most * (1 + ABOUT) else "right"
        )
        rows = (
            (
                "Gold",
                f"{survey.gold} gp: {verdict} ({least} to {most})",
                f"The published rate is 100 gp × tier in every 10 to 15 rooms. This floor has {len(blueprint.rooms)}.",
            ),
            *(
                (label, survey.survival(rules), "How often the bot's ready-made party of four gets through this floor.")
                for label, rules in zip(("Bot, S&P", "Bot, d18"), RULE_SETS_TRIED, strict=True)
            ),
        )
        for index, (label, value, tip) in enumerate(rows):
            line = FRect(rect.left, rect.top + 12 + index * 24, rect.width, 24)
            self._controls.add(Hotspot(line, tip=[TipLine(tip)]))
            paint.text(label, line.midleft, palette.DIM, 14)
            paint.text(value, (line.left + 72, line.centery), size=14, within=line.width - 72)
