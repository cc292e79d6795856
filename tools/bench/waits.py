"""Runs `pouches-tools waits`, which times all that a user waits for: whole frames, and whole commands."""

from pathlib import Path
from statistics import median

import numpy as np

from game.content.library import Library
from game.model.blueprint import Blueprint
from game.session import adventures
from game.session.session import Session
from game.ui.kit.sound import speaker
from game.ui.kit.window import open_window
from tools.bench import visits
from tools.bench.campaign import DUNGEONS, play_through
from tools.bench.harness import WINDOW_SIZE, print_table, require, scratch_home
from tools.bench.sizes import as_donjon_table, tenfold
from tools.bench.stopwatch import Stopwatch
from tools.levels.generating import generated
from tools.levels.writing import write_level

RULE_SETS = "pouches", "d18"


def _time_usual_floor(watch: Stopwatch, seed: int, floor: Blueprint, folder: Path) -> None:
    for rules_name in RULE_SETS:
        edition = watch.app.library.edition(rules_name)
        visits.play(watch, Session.begin(edition, seed))
        visits.screens_in_play(watch, Session.begin(edition, seed))
    visits.title(watch)
    visits.lab(watch)
    _time_tools(watch, seed, floor, folder)


def _time_large_floor(watch: Stopwatch, seed: int, floor: Blueprint, folder: Path) -> None:
    for rules_name in RULE_SETS:
        edition = watch.app.library.edition(rules_name)
        visits.play(watch, adventures.begin(edition, seed, [floor, floor]))
        visits.screens_in_play(watch, adventures.begin(edition, seed, [floor, floor]))
    _time_tools(watch, seed, floor, folder)


def _time_tools(watch: Stopwatch, seed: int, floor: Blueprint, folder: Path) -> None:
    """Writes a floor into a new folder, and times the editor and the commands on it."""
    level = folder / "level.tmx"
    table = folder / "donjon.txt"
    folder.mkdir()
    write_level(level, floor, watch.app.library.level_catalogue)
    table.write_text(as_donjon_table(floor), encoding="utf-8")
    visits.editor(watch, level)
    # The first run of each command compiles its bytecode, so its time is thrown away.
    rehearsal = Stopwatch(watch.app.library, seed)
    _time_commands(rehearsal, seed, level, table, folder / "rehearsed")
    _time_commands(watch, seed, level, table, folder / "timed")


def _time_commands(watch: Stopwatch, seed: int, level: Path, table: Path, output: Path) -> None:
    watch.command("`check`", "check", level)
    watch.command("`import`", "import", table, "-o", output.with_suffix(".tmx"))
    watch.command("`render`", "render", level, "-o", output.with_suffix(".png"))
    watch.command("`simulate --level`, one run", "simulate", "--runs", 1, "--seed", seed, "--level", level)


def summary(milliseconds: list[float]) -> str:
    """Returns the median and the 99th percentile, or the one time if there is only one."""
    if not milliseconds:
        return ""
    if len(milliseconds) == 1:
        return f"{milliseconds[0]:.0f}"
    return f"{median(milliseconds):.1f} / {np.percentile(milliseconds, 99):.1f}"


def _print_waits(usual: Stopwatch, large: Stopwatch) -> None:
    rows = []
    for name, times in usual.taken.items():
        rows.append([name, summary(times), summary(large.taken[name])])
    print_table(("Milliseconds: median / 99th percentile", "A usual floor", "Ten times as large"), rows)


def _print_memory(megabytes: dict[str, list[float]]) -> None:
    dungeons = [str(number) for number in range(1, DUNGEONS + 1)]
    rows = []
    for rules_name, sizes in megabytes.items():
        rows.append([rules_name, *(f"{size:.0f}" for size in sizes)])
    print_table(("Resident MB after dungeon", *dungeons), rows)


def report(library: Library, seed: int) -> None:
    """Takes every time, and prints them with the memory that was used."""
    require("psutil")
    with scratch_home() as home:
        open_window(WINDOW_SIZE)
        speaker.switch_on()
        usual = Stopwatch(library, seed)
        large = Stopwatch(library, seed)
        megabytes = {rules_name: play_through(usual, rules_name, seed) for rules_name in RULE_SETS}
        floor = generated(library.level_catalogue, seed, 2)
        _time_usual_floor(usual, seed, floor, home / "usual")
        _time_large_floor(large, seed, tenfold(floor), home / "large")
    for watch in usual, large:
        assert watch.taken[visits.FIGHT_FRAME], "the party never reached a fight: try another seed"
    _print_waits(usual, large)
    _print_memory(megabytes)
