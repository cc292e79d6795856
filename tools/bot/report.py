"""Plays many campaigns on all cores, and sums them up."""

import hashlib
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import mean
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from game.engine.core.campaign import theme_at
from game.lab.batch import Batch
from tools.bot.campaign import Result, Setup, play

R = TypeVar("R")
MEASURES = ("gold", "torches", "rations", "items used", "trips home")
"""The report gives the mean of each over the parties that entered a dungeon."""
SHORTAGES = ("dark", "hungry")
"""It counts the parties that met with each of these."""
MOST_KILLERS_SHOWN = 10
SECONDS_BETWEEN_UPDATES = 0.05


def simulate(setup: Setup, seeds: range, jobs: int | None = None) -> list[Result]:
    """Plays a campaign for each seed, in `jobs` processes or else in one for each core."""
    return run_all(play, [(setup, seed) for seed in seeds], jobs)


def run_all(work: Callable[..., R], cases: Sequence[tuple[Any, ...]], jobs: int | None) -> list[R]:
    """Calls `work` for each case in worker processes, under a progress bar. Raises the first error that it met."""
    batch = Batch(work, cases, jobs or os.cpu_count(), low_priority=False)
    try:
        with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
            task = bar.add_task("Playing", total=1)
            while batch.progress < 1 and not batch.errors:
                bar.update(task, completed=batch.progress)
                time.sleep(SECONDS_BETWEEN_UPDATES)
    finally:
        batch.stop()
    if batch.errors:
        raise batch.errors[0]
    return [result for _, result in batch.results]


def summary(setup: Setup, results: Sequence[Result]) -> dict[str, Any]:
    """Returns what `simulate --json` prints."""
    outcomes = Counter(result.outcome for result in results)
    levels = [level for result in results for level in result.levels]
    digests = "".join(result.digest for result in results)
    dungeons = []
    for dungeon in range(setup.first_dungeon, setup.dungeons):
        entered = [result for result in results if result.cleared >= dungeon]
        if entered:
            dungeons.append(_dungeon_summary(setup, dungeon, entered))
    return {
        "runs": len(results),
        "wins": outcomes["win"],
        "win_rate": outcomes["win"] / len(results),
        "crashes": outcomes["crash"],
        "stalls": outcomes["stall"],
        "digest": hashlib.sha256(digests.encode()).hexdigest(),
        "winners_level": round(mean(levels), 2) if levels else None,
        "deaths": _commonest_first(killer for result in results for _, killer in result.killers),
        "dungeons": dungeons,
        "trouble": {str(result.seed): result.trouble for result in results if result.trouble},
    }


def _commonest_first(killers: Iterable[str]) -> dict[str, int]:
    return dict(Counter(killers).most_common())


def _name_of(setup: Setup, dungeon: int) -> str:
    if setup.floors:
        return setup.floors[0].heading.title
    return setup.adventure or theme_at(setup.library.edition(setup.rules).catalogue, dungeon).name


def _dungeon_summary(setup: Setup, dungeon: int, entered: Sequence[Result]) -> dict[str, Any]:
    finished = [result for result in entered if result.cleared > dungeon]
    row: dict[str, Any] = {"name": _name_of(setup, dungeon), "entered": len(entered), "finished": len(finished)}
    tallies = [result.tallies.get(dungeon, {}) for result in entered]
    for measure in MEASURES:
        row[measure] = round(mean(tally.get(measure, 0) for tally in tallies), 1)
    for shortage in SHORTAGES:
        row[shortage] = sum(tally.get(shortage, 0) for tally in tallies)
    deaths = [death for result in entered for death in result.killers]
    row["deaths"] = _commonest_first(killer for where, killer in deaths if where == dungeon)
    return row


def show(figures: Mapping[str, Any]) -> None:
    """Prints a summary for a person to read."""
    console = Console(markup=False, highlight=False)
    console.print("{wins} wins in {runs} runs ({win_rate:.0%}), {crashes} crashes, {stalls} stalls".format(**figures))
    console.print(_table_of(figures["dungeons"]))
    if figures["deaths"]:
        console.print(_line_on_deaths(figures["deaths"]))
    if figures["winners_level"]:
        console.print(f"Winners’ mean level: {figures['winners_level']}")
    for seed, trouble in figures["trouble"].items():
        console.print(f"Seed {seed}: {trouble}")


def _table_of(dungeons: Iterable[Mapping[str, Any]]) -> Table:
    columns = ("entered", "finished", *MEASURES, *SHORTAGES)
    table = Table("dungeon", *columns, box=None, pad_edge=False)
    for row in dungeons:
        cells = [str(row[column]) for column in columns]
        table.add_row(row["name"].removeprefix("The "), *cells)
    return table


def _line_on_deaths(by_killer: Mapping[str, int]) -> str:
    total = sum(by_killer.values())
    shares = [f"{killer} {count / total:.0%}" for killer, count in by_killer.items()]
    return f"{total} deaths: {', '.join(shares[:MOST_KILLERS_SHOWN])}"
