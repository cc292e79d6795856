"""What is wrong with the level and how the bot fares in it, both worked out in the background."""

import os
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

from game.content.shipped import LIBRARY, level_catalogue
from game.dungeon.files.reading import floors_below
from game.dungeon.files.screening import LevelError
from game.dungeon.problems import Problem, problems
from game.lab.batch import Batch
from game.model.blueprint import Blueprint
from game.model.terrain import open_ground
from game.model.words import capital, first_said, percent
from tools.bot.campaign import Result, Setup, play
from tools.editor.document import EditorDocument

RUNS, RULE_SETS_TRIED = 20, ("pouches", "d18")
QUIET_SECONDS = 2.5
"""Without an edit, before the bot sets out."""
MOST_TILES_FOR_THE_BOT = 10_000


def _problems_below(path: Path, blueprint: Blueprint) -> list[Problem]:
    try:
        floors_below(path, blueprint, level_catalogue())
    except LevelError as error:
        # The panel is narrow, and the folder is known.
        return [Problem(f"The next floor: {str(error).replace(f'{path.parent}{os.sep}', '')}")]
    return []


class LevelChecker:
    def __init__(self) -> None:
        self.gold = 0
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._blueprint: Blueprint | None = None
        self._way_down: tuple[Path, str] | None = None
        """These are the level's path and its `next`, as they were when the floors below were last read."""
        self._found: dict[str, list[Problem]] = {"below": [], "here": []}
        self._ignored: list[Problem] = []
        self._pending: dict[str, Future[list[Problem]]] = {}
        self._batch: Batch[Result] | None = None
        self._quiet = 0.0
        self._too_large = False

    @property
    def problems(self) -> list[Problem]:
        return self._found["below"] + self._found["here"] + self._ignored

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def reread_floors_below(self) -> None:
        """They are slow to read, so that is done only when another program or document may have changed them."""
        self._way_down = None

    def update(self, document: EditorDocument, seconds: float) -> None:
        self._quiet += seconds
        self._ignored = [Problem(capital(text), fatal=False) for text in document.ignored]
        for part, future in list(self._pending.items()):
            if future.done():
                self._found[part] = self._pending.pop(part).result()
        if self._pending:
            return
        blueprint = document.blueprint
        if blueprint is not self._blueprint:
            self._examine(blueprint)
        if (way_down := (document.place, blueprint.heading.next)) != self._way_down:
            self._way_down = way_down
            self._pending["below"] = self._worker.submit(_problems_below, document.place, blueprint)
        if self._quiet > QUIET_SECONDS and not (self._pending or self._batch or self.why_no_bot):
            self._send_bot()

    def _examine(self, blueprint: Blueprint) -> None:
        self.call_off()
        self._blueprint = blueprint
        self._quiet = 0.0
        self.gold = blueprint.gold
        self._too_large = open_ground(blueprint.terrain).sum() > MOST_TILES_FOR_THE_BOT
        self._pending["here"] = self._worker.submit(problems, blueprint, level_catalogue())

    def _send_bot(self) -> None:
        """Nobody has asked for it, so it takes only one core."""
        assert self._blueprint
        setups = [Setup(LIBRARY, rules, 1, 4, True, floors=[self._blueprint]) for rules in RULE_SETS_TRIED]
        self._batch = Batch(play, [(setup, seed) for seed in range(RUNS) for setup in setups], workers=1)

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
