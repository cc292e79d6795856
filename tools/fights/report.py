"""Sums up the replays of many campaigns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import mean, median
from typing import Any

from rich.console import Console
from rich.table import Column, Table

from game.engine.core.campaign import theme_at
from tools.fights.campaigns import POLICIES, Measured, Trial
from tools.fights.rearming import KITS
from tools.fights.replaying import FINISHED, Score

PLACES = 3


def summary(trial: Trial, campaigns: Sequence[Measured]) -> dict[str, Any]:
    """Returns what `fights --json` prints. A figure for which nothing was played is null, or is left out."""
    setup = trial.setup
    catalogue = setup.library.edition(setup.rules).catalogue
    entered = sorted({dungeon for campaign in campaigns for dungeon in campaign.floors})
    return {
        "runs": len(campaigns),
        "throws": trial.throws,
        **_figures(campaigns, entered),
        "dungeons": [{"name": theme_at(catalogue, each).name, **_figures(campaigns, [each])} for each in entered],
        "trouble": {str(campaign.seed): campaign.trouble for campaign in campaigns if campaign.trouble},
    }


def _figures(campaigns: Sequence[Measured], dungeons: Sequence[int]) -> dict[str, Any]:
    fights = sum(dungeon in dungeons for campaign in campaigns for dungeon in campaign.fights)
    floors = sum(dungeon in dungeons for campaign in campaigns for dungeon in campaign.floors)
    rows: dict[str, list[Score]] = {}
    for campaign in campaigns:
        for replayed in campaign.replays:
            if replayed.dungeon in dungeons:
                rows.setdefault(replayed.row, []).append(replayed.score)
    policies = [name for name in POLICIES if name in rows]
    plain = rows.get("plain", [])
    careful = rows.get("careful", [])
    return {
        "fights": fights,
        "health_lost": {name: _mean_loss(rows[name]) for name in policies},
        "deaths": {name: round(mean(score.deaths for score in rows[name]), PLACES) for name in policies},
        "unhurt": _ratio(sum(not score.health_lost for score in plain), len(plain)),
        "idle_goes": _ratio(sum(score.idle_goes for score in careful), sum(score.goes for score in careful)),
        "rounds": median(score.rounds for score in careful) if careful else None,
        "per_floor": _ratio(fights, floors),
        "by_weapon": {name: _mean_loss(rows[name]) for name in KITS if name in rows},
        "unfinished": {name: _unfinished(scores) for name, scores in rows.items()},
    }


def _mean_loss(scores: Sequence[Score]) -> float:
    return round(mean(score.health_lost for score in scores), PLACES)


def _ratio(part: int, whole: int) -> float | None:
    return round(part / whole, PLACES) if whole else None


def _unfinished(scores: Sequence[Score]) -> dict[str, int]:
    return dict(Counter(score.ending for score in scores if score.ending not in FINISHED))


def show(figures: Mapping[str, Any]) -> None:
    """Prints a summary for a person to read."""
    console = Console(markup=False, highlight=False)
    console.print("Campaigns: {runs}. Prepared fights: {fights}. Throws of each: {throws}.".format(**figures))
    if figures["fights"]:
        console.print(_table_of(figures))
    for name, endings in figures["unfinished"].items():
        if endings:
            counts = ", ".join(f"{count} {ending}" for ending, count in endings.items())
            console.print(f"Unfinished by {name}, and counted as far as they went: {counts}")
    for seed, troubles in figures["trouble"].items():
        for trouble in troubles:
            console.print(f"Seed {seed}, {trouble}")


def _table_of(figures: Mapping[str, Any]) -> Table:
    """Lays out a row for each figure, and a column for the whole and for each dungeon."""
    columns = [figures, *figures["dungeons"]]
    headings = ["all", *(dungeon["name"].removeprefix("The ") for dungeon in figures["dungeons"])]
    table = Table(Column("", no_wrap=True), box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, justify="right")
    for key, style in ("fights", "d"), ("per_floor", ".1f"), ("unhurt", ".0%"), ("idle_goes", ".0%"), ("rounds", "g"):
        if figures[key] is not None:
            table.add_row(key.replace("_", " "), *(_cell(column[key], style) for column in columns))
    for key in "health_lost", "deaths", "by_weapon":
        if figures[key]:
            table.add_row(key.replace("_", " "))
        for name in figures[key]:
            table.add_row(f"  {name}", *(_cell(column[key].get(name), ".2f") for column in columns))
    return table


def _cell(figure: float | None, style: str) -> str:
    return "-" if figure is None else format(figure, style)
