"""What is wrong with the level and how the bot fares in it, both worked out in the background."""

import os
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from fractions import Fraction
from functools import lru_cache
from pathlib import Path

from game.dungeon.files.reading import file_below
from game.dungeon.files.screening import LevelError
from game.dungeon.problems import Problem, problems
from game.lab.batch import Batch
from game.model.blueprint import Blueprint
from game.model.terrain import open_ground
from game.model.words import first_said, percent
from game.session.adventures import level_catalogue, playable_floors, user_folder
from tools.bot.campaign import Result, Setup, play
from tools.editor.document import Document

RUNS, RULE_SETS_TRIED = 20, ("pouches", "d18")
QUIET_SECONDS = 2.5
"""Without an edit, before the bot sets out."""
MOST_TILES_FOR_THE_BOT = 10_000


def _all_problems(blueprint: Blueprint, path: Path | None) -> list[Problem]:
    found = problems(blueprint, level_catalogue())
    if not (name := blueprint.heading.next):
        return found
    below = file_below(path or user_folder() / "new", name)
    trouble = _trouble_with(below, os.path.isfile(below) and below.stat().st_mtime_ns)  # noqa: PTH113 - Path's raises on an overlong name
    return [Problem(f"The next floor: {trouble.replace(f'{below.parent}{os.sep}', '')}")] * bool(trouble) + found


@lru_cache(maxsize=8)
def _trouble_with(below: Path, changed_at: int) -> str:
    try:
        playable_floors(below)
    except LevelError as error:
        return str(error)
    return ""


class Survey:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._asked: tuple[Blueprint, Path | None] | None = None
        self._pending: Future[list[Problem]] | None = None
        self._batch: Batch[Result] | None = None
        self._quiet, self.gold, self._too_large = 0.0, 0, False

    @property
    def busy(self) -> bool:
        return self._pending is not None

    def update(self, document: Document, seconds: float) -> None:
        blueprint = document.blueprint
        self._quiet += seconds
        if self._pending and self._pending.done():
            self.problems, self._pending = self._pending.result(), None
        if self._pending:
            return
        if not self._asked or self._asked[0] is not blueprint or self._asked[1] != document.path:
            self.call_off()
            self._asked, self._quiet, self.gold = (blueprint, document.path), 0.0, blueprint.gold
            self._too_large = open_ground(blueprint.terrain).sum() > MOST_TILES_FOR_THE_BOT
            self._pending = self._worker.submit(_all_problems, *self._asked)
        elif self._quiet > QUIET_SECONDS and not (self._batch or self.why_no_bot):
            self._batch = Batch(
                play,
                [
                    (Setup(rules, 1, 4, True, floors=[blueprint]), seed)
                    for seed in range(RUNS)
                    for rules in RULE_SETS_TRIED
                ],
            )

    @property
    def is_complete(self) -> bool:
        return not self._pending and bool(self.why_no_bot or (self._batch and self._batch.progress == 1))

    def call_off(self) -> None:
        if self._batch:
            self._batch.stop()
        self._batch = None

    def close(self) -> None:
        self.call_off()
        self._worker.shutdown(wait=False)

    @property
    def why_no_bot(self) -> str:
        return first_said(
            any(problem.fatal for problem in self.problems) and "once it is playable",
            self._too_large and f"up to {MOST_TILES_FOR_THE_BOT:,} floor tiles",
        )

    def survival(self, rules: str) -> str:
        outcomes = Counter(
            result.outcome
            for (setup, _), result in (self._batch.results if self._batch else ())
            if setup.rules == rules
        )
        if not (runs := outcomes.total()):
            return self.why_no_bot or "setting out…"
        lost = outcomes["stall"] + outcomes["crash"]
        return (
            f"{percent(Fraction(outcomes['win'], runs))} of {runs}{'…' * (runs < RUNS)}"
            + f", {lost} found no way" * bool(lost)
        )
