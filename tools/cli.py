"""Holds the commands of `pouches-tools`. Each imports what it needs only when it runs."""

import json
import os
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from game.cli import Rules
from game.shell import AsJson, fail
from tools import level_commands

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
app.add_typer(level_commands.app)


@app.callback()
def tools() -> None:
    """Tools that build and measure Scrolls & Pouches."""


@app.command()
def bench(as_json: AsJson = False) -> None:
    """Time drawing, monsters, saving and starting against a peer for each, in one run."""
    from game.content.library import Library
    from tools.bench.comparisons import report

    report(Library(), as_json=as_json)


@app.command()
def waits(seed: int = 1) -> None:
    """Time all that a user waits for, on a usual floor and on one ten times as large."""
    from game.content.library import Library
    from tools.bench.waits import report

    report(Library(), seed)


@app.command()
def catalogue(
    as_json: Annotated[bool, typer.Option("--json", help="Print the names as JSON.")] = False,
    rules: Annotated[
        Rules, typer.Option(case_sensitive=False, help="Whose numbers to describe them in.")
    ] = Rules.pouches,
) -> None:
    """List the game's items, effects, monsters, traps and rooms."""
    from game.content.errors import ContentError
    from game.content.library import Library
    from tools.catalogue import report

    try:
        report(Library().edition(rules.value), as_json=as_json)
    except ContentError as error:
        fail(f"A data file has a mistake: {error}")


class BotOption(StrEnum):
    """Lists the values of `--bot`."""

    careful = "careful"
    plain = "plain"
    reckless = "reckless"


class LevellingOption(StrEnum):
    """Lists the values of `--levelling`."""

    milestone = "milestone"
    coin = "coin"


@app.command()
def simulate(
    rules: Annotated[
        Rules | None, typer.Option(case_sensitive=False, help="The rule set. By default, pouches.")
    ] = None,
    runs: Annotated[int, typer.Option(min=1, max=100_000, metavar="N", help="How many campaigns.")] = 20,
    seed: Annotated[
        int, typer.Option(min=0, max=2**62, metavar="S", help="The first one's seed; the rest count up.")
    ] = 0,
    dungeons: Annotated[int, typer.Option(min=1, max=20, metavar="K", help="A win is finishing this many.")] = 5,
    party: Annotated[int, typer.Option(min=1, max=4, help="How many heroes.")] = 4,
    bot: Annotated[
        BotOption,
        typer.Option(
            case_sensitive=False,
            help="The plain one is careful, but fights as auto-fight does. "
            "The reckless one does too, and never shops, turns back or uses an item.",
        ),
    ] = BotOption.careful,
    levelling: Annotated[
        LevellingOption, typer.Option(case_sensitive=False, help="Under the d18 rules.")
    ] = LevellingOption.milestone,
    level: Annotated[Path | None, typer.Option(metavar="FILE", help="Play this level, and not campaigns.")] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Play on from this save, with its rules and party. The file is left alone."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="How many to play at once. By default, one a core.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Have a bot play whole campaigns, and report how they went."""
    from game.content.errors import ContentError
    from game.content.library import Library
    from game.dungeon.files.screening import LevelError
    from game.lab.batch import WorkerError
    from game.session.adventures import playable_floors
    from tools.bot import report
    from tools.bot.campaign import Setup, setup_from_save
    from tools.saves import opening

    if save and level:
        fail("Give --save or --level, not both: a save holds its own floors.")
    careful = bot is not BotOption.reckless
    library = Library()
    try:
        if save:
            with opening(save) as packed:
                setup = setup_from_save(packed, library, dungeons, careful=careful)
            if rules and rules.value != setup.rules:
                fail(f"{save} is played under {setup.rules}, not {rules.value}. Leave out --rules.")
        else:
            floors = playable_floors(level, library.level_catalogue) if level else []
            rules_name = (rules or Rules.pouches).value
            goal = 1 if level else dungeons
            setup = Setup(library, rules_name, goal, party, careful, levelling.value, floors)
        setup = setup._replace(fights_plainly=bot is BotOption.plain)
        results = report.simulate(setup, range(seed, seed + runs), jobs)
        figures = report.summary(setup, results)
    except WorkerError as error:
        fail(f"The simulation stopped: {error}. If memory is short, try fewer --jobs.")
    except LevelError as error:
        fail(str(error))
    except ContentError as error:
        fail(f"A data file has a mistake: {error}")
    if as_json:
        typer.echo(json.dumps(figures, indent=2))
    else:
        report.show(figures)


class PolicyOption(StrEnum):
    """Lists the values of `--policy`."""

    plain = "plain"
    careful = "careful"
    stance = "stance"
    doorway = "doorway"
    wait = "wait"
    moves = "moves"
    by_weapon = "by_weapon"


@app.command()
def fights(
    rules: Annotated[Rules, typer.Option(case_sensitive=False, help="The rule set.")] = Rules.pouches,
    runs: Annotated[int, typer.Option(min=1, max=100_000, metavar="N", help="How many campaigns.")] = 4,
    seed: Annotated[
        int, typer.Option(min=0, max=2**62, metavar="S", help="The first one's seed; the rest count up.")
    ] = 0,
    dungeons: Annotated[int, typer.Option(min=1, max=20, metavar="K", help="Each ends after this many.")] = 5,
    throws: Annotated[
        int, typer.Option(min=1, max=1000, metavar="T", help="How often each policy replays each fight.")
    ] = 3,
    policy: Annotated[
        list[PolicyOption] | None,
        typer.Option(case_sensitive=False, help="Replay only this. It may be given again. By default, all."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="How many to play at once. By default, one a core.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Replay the prepared fights of whole campaigns under several policies, and report what each costs."""
    from game.content.errors import ContentError
    from game.content.library import Library
    from game.lab.batch import WorkerError
    from tools.bot.campaign import Setup
    from tools.bot.report import run_all
    from tools.fights import report
    from tools.fights.campaigns import Trial, measure

    setup = Setup(Library(), rules.value, dungeons, party=4, careful=True)
    trial = Trial(setup, tuple(option.value for option in policy or PolicyOption), throws)
    try:
        campaigns = run_all(measure, [(trial, each) for each in range(seed, seed + runs)], jobs)
        figures = report.summary(trial, campaigns)
    except WorkerError as error:
        fail(f"The replays stopped: {error}. If memory is short, try fewer --jobs.")
    except ContentError as error:
        fail(f"A data file has a mistake: {error}")
    if as_json:
        typer.echo(json.dumps(figures, indent=2))
    else:
        report.show(figures)


@app.command()
def inspect(
    save: Annotated[Path, typer.Argument(help="A save, or a game's folder for its newest.")], as_json: AsJson = False
) -> None:
    """Say what a save holds, or what is wrong with it."""
    from tools.saves import show_save

    show_save(save, as_json=as_json)


@app.command()
def replay(report: Annotated[Path, typer.Argument(help="A file from the reports folder.")]) -> None:
    """Play the commands of an error report again. An error in the rules comes back, with its traceback."""
    from tools.saves import show_replay

    show_replay(report)


@app.command()
def pictures(folder: Annotated[Path, typer.Argument(exists=True, file_okay=False)] = Path("docs/pictures")) -> None:
    """Retake every picture of the README and the docs from the real game."""
    if not find_spec("PIL"):
        fail("The animation needs Pillow: pip install pillow")
    from game.content.library import Library
    from tools.pictures import take_all

    try:
        typer.echo("\n".join(map(str, take_all(Library(), folder))))
    except OSError as error:
        fail(f"{error.filename or folder} cannot be written: {error.strerror}.")


@app.command()
def atlas(
    assets: Annotated[Path, typer.Argument(exists=True, file_okay=False)] = Path("assets"),
    sheet: Annotated[Path | None, typer.Option(help="Also write an enlarged, labelled sheet to this PNG.")] = None,
) -> None:
    """Rebuild atlas.png and atlas.json from the text grids in ASSETS/sprites."""
    import pygame

    from tools.atlas import SpriteError, build, contact_sheet

    try:
        typer.echo(f"{build(assets)} sprites")
        if sheet:
            pygame.image.save(contact_sheet(sorted(assets.glob("sprites/*.txt"))), sheet)
    except (SpriteError, OSError, pygame.error) as error:
        fail(str(error))


@app.command()
def sounds(assets: Annotated[Path, typer.Argument(exists=True, file_okay=False)] = Path("assets")) -> None:
    """Synthesise the WAV files in ASSETS/sounds, and measure them."""
    from rich.console import Console
    from rich.table import Column, Table

    from tools.sounds import build

    try:
        measurements = build(assets / "sounds")
    except OSError as error:
        fail(str(error))
    figures = (Column(heading, justify="right") for heading in ("seconds", "peak dBFS", "loudness dBFS", "clipped"))
    table = Table("sound", *figures, box=None, pad_edge=False)
    for row in measurements:
        table.add_row(
            row.name, f"{row.seconds:.2f}", f"{row.peak:.1f}", f"{row.loudness:.1f}", str(row.clipped_samples)
        )
    Console().print(table)
