"""Plays many campaigns on all cores, and sums them up."""

import hashlib
import os
import sys
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import mean
from typing import Any

from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from game.engine.core.campaign import theme_at
from game.lab.batch import Batch
from tools.bot.campaign import Result, Setup, play

MEASURES = "gold", "torches", "rations", "items used", "trips home"
SHORTAGES = "dark", "hungry"


def simulate(setup: Setup, seeds: range, jobs: int | None = None) -> list[Result]:
    """Plays a campaign for each seed, in `jobs` processes or else in one for each core."""
    batch = Batch(play, [(setup, seed) for seed in seeds], jobs or os.cpu_count(), low_priority=False)
    try:
        with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
            task = bar.add_task("Playing", total=1)
            while batch.progress < 1 and not batch.errors:
                bar.update(task, completed=batch.progress)
                time.sleep(0.05)
    finally:
        batch.stop()
    if batch.errors:
        raise batch.errors[0]
    return [result for _, result in batch.results]


def summary(setup: Setup, results: Sequence[Result]) -> dict[str, Any]:
    outcomes, levels = (
        Counter(result.outcome for result in results),
        [level for result in results for level in result.levels],
    )
    return {
        "runs": len(results),
        "wins": outcomes["win"],
        "win_rate": outcomes["win"] / len(results),
        "crashes": outcomes["crash"],
        "stalls": outcomes["stall"],
        "digest": hashlib.sha256("".join(result.digest for result in results).encode()).hexdigest(),
        "winners_level": round(mean(levels), 2) if levels else None,
        "deaths": dict(Counter(killer for result in results for _, killer in result.killers).most_common()),
        "dungeons": [
            _dungeon(setup, dungeon, entered)
            for dungeon in range(setup.first_dungeon, setup.dungeons)
            if (entered := [result for result in results if result.cleared >= dungeon])
        ],
        "trouble": {str(result.seed): result.trouble for result in results if result.trouble},
    }


def _name_of(setup: Setup, dungeon: int) -> str:
    if setup.floors:
        return setup.floors[0].heading.title
    return setup.adventure or theme_at(setup.library.edition(setup.rules).catalogue, dungeon).name


def _dungeon(setup: Setup, dungeon: int, entered: Sequence[Result]) -> dict[str, Any]:
    """Each measure is a mean over the parties that entered it; each shortage, a count of them."""
    tallies = [result.tallies.get(dungeon, {}) for result in entered]
    return {
        "name": _name_of(setup, dungeon),
        "entered": len(entered),
        "finished": sum(result.cleared > dungeon for result in entered),
        **{measure: round(mean(tally.get(measure, 0) for tally in tallies), 1) for measure in MEASURES},
        **{shortage: sum(tally.get(shortage, 0) for tally in tallies) for shortage in SHORTAGES},
        "deaths": dict(
            Counter(killer for result in entered for where, killer in result.killers if where == dungeon).most_common()
        ),
    }


def show(figures: Mapping[str, Any]) -> None:
    console, columns = Console(markup=False, highlight=False), ("entered", "finished", *MEASURES, *SHORTAGES)
    console.print("{wins} wins in {runs} runs ({win_rate:.0%}), {crashes} crashes, {stalls} stalls".format(**figures))
    table = Table("dungeon", *columns, box=None, pad_edge=False)
    for row in figures["dungeons"]:
        table.add_row(row["name"].removeprefix("The "), *(str(row[column]) for column in columns))
    console.print(table)
    if deaths := sum(figures["deaths"].values()):
        console.print(
            f"{deaths} deaths: "
            + ", ".join(f"{killer} {count / deaths:.0%}" for killer, count in list(figures["deaths"].items())[:10])
        )
    if figures["winners_level"]:
        console.print(f"Winners’ mean level: {figures['winners_level']}")
    for seed, trouble in figures["trouble"].items():
        console.print(f"Seed {seed}: {trouble}")
