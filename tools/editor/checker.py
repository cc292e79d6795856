"""Works out, in the background, what is wrong with the level and how the bot fares in it."""

import os
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path
from typing import Literal, TypeAlias

from game.content.library import Library
from game.dungeon.files.reading import floors_below
from game.dungeon.files.screening import LevelError
from game.dungeon.problems import Problem, problems
from game.lab.batch import Batch
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.terrain import open_ground
from game.model.words import capital, percent
from tools.bot.campaign import Result, Setup, play
from tools.editor.document import EditorDocument
from tools.editor.playtest import TESTED_RULES

BOT_RUNS = 20
BOT_PARTY_SIZE = 4
QUIET_SECONDS = 2.5
"""The bot sets out once there has been no edit for this long."""
MOST_TILES_FOR_THE_BOT = 10_000

_Part: TypeAlias = Literal["this floor", "floors below"]
"""Each part is checked by itself, since the floors below are slow to read and seldom change."""


def _problems_below(path: Path, blueprint: Blueprint, catalogue: Catalogue) -> list[Problem]:
    try:
        floors_below(path, blueprint, catalogue)
    except LevelError as error:
        # The panel is narrow, and the folder is known.
        without_the_folder = str(error).replace(f"{path.parent}{os.sep}", "")
        return [Problem(f"The next floor: {without_the_folder}")]
    return []


class LevelChecker:
    """Follows whichever document it is given, and holds its latest findings."""

    def __init__(self, library: Library) -> None:
        self.gold = 0
        self._library = library
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._blueprint: Blueprint | None = None
        self._way_down: tuple[Path, str] | None = None
        """These are the level's path and its `next`, as they were when the floors below were last read."""
        self._found: dict[_Part, list[Problem]] = {"floors below": [], "this floor": []}
        self._ignored: list[Problem] = []
        self._pending: dict[_Part, Future[list[Problem]]] = {}
        self._batch: Batch[Result] | None = None
        self._quiet_seconds = 0.0
        self._is_too_large = False

    @property
    def problems(self) -> list[Problem]:
        return self._found["floors below"] + self._found["this floor"] + self._ignored

    @property
    def busy(self) -> bool:
        """Says whether problems are still being looked for. The bot's runs do not count."""
        return bool(self._pending)

    @property
    def is_complete(self) -> bool:
        """Says whether there is nothing more to find out, by the bot or otherwise."""
        if self.busy:
            return False
        if self._why_no_bot:
            return True
        return self._batch is not None and self._batch.progress == 1

    def reread_floors_below(self) -> None:
        """Has them read again, for when another program or document may have changed them."""
        self._way_down = None

    def update(self, document: EditorDocument, seconds: float) -> None:
        """Collects what has been found, and sets going whatever is due."""
        self._quiet_seconds += seconds
        self._ignored = [Problem(capital(text), fatal=False) for text in document.ignored]
        for part, future in list(self._pending.items()):
            if future.done():
                del self._pending[part]
                self._found[part] = future.result()
        if self.busy:
            return
        blueprint = document.blueprint
        if blueprint is not self._blueprint:
            self._check_this_floor(blueprint, document.catalogue)
        way_down = document.place, blueprint.heading.next
        if way_down != self._way_down:
            self._way_down = way_down
            self._pending["floors below"] = self._worker.submit(
                _problems_below, document.place, blueprint, document.catalogue
            )
        is_bot_due = self._quiet_seconds > QUIET_SECONDS and not self._batch
        if is_bot_due and not self.busy and not self._why_no_bot:
            self._send_bot(blueprint)

    def _check_this_floor(self, blueprint: Blueprint, catalogue: Catalogue) -> None:
        self._stop_bot()
        self._blueprint = blueprint
        self._quiet_seconds = 0.0
        self.gold = blueprint.gold
        self._is_too_large = open_ground(blueprint.terrain).sum() > MOST_TILES_FOR_THE_BOT
        self._pending["this floor"] = self._worker.submit(problems, blueprint, catalogue)

    def close(self) -> None:
        self._stop_bot()
        self._worker.shutdown(wait=False)

    # The bot

    def _send_bot(self, blueprint: Blueprint) -> None:
        """Sets the bot going on only one core, since nobody has asked for it."""
        setups = [
            Setup(self._library, rules.name, dungeons=1, party=BOT_PARTY_SIZE, careful=True, floors=[blueprint])
            for rules in TESTED_RULES
        ]
        runs = [(setup, seed) for seed in range(BOT_RUNS) for setup in setups]
        self._batch = Batch(play, runs, workers=1)

    def _stop_bot(self) -> None:
        if self._batch:
            self._batch.stop()
        self._batch = None

    @property
    def _why_no_bot(self) -> str:
        if any(problem.fatal for problem in self.problems):
            return "once it is playable"
        if self._is_too_large:
            return f"up to {MOST_TILES_FOR_THE_BOT:,} floor tiles"
        return ""

    def survival(self, rules_name: str) -> str:
        """Says how the bot has fared so far under a rule set."""
        results = self._batch.results if self._batch else []
        outcomes = Counter(result.outcome for (setup, _), result in results if setup.rules == rules_name)
        runs = outcomes.total()
        if not runs:
            return self._why_no_bot or "setting out…"
        text = f"{percent(Fraction(outcomes['win'], runs))} of {runs}"
        if runs < BOT_RUNS:
            text += "…"
        gave_up = outcomes["stall"] + outcomes["crash"]
        if gave_up:
            text += f", {gave_up} found no way"
        return text
