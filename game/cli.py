"""Defines the `pouches` command. Each command that opens a window imports it itself, so that the rest start quickly."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from game import odds_cli
from game.content.library import Library
from game.shell import fail, tolerate_any_output_encoding

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.add_typer(odds_cli.app, name="odds")


class Rules(StrEnum):
    """Lists the values of `--rules`."""

    pouches = "pouches"
    d18 = "d18"
    d20 = "d20"


def main() -> None:
    """This is the entry point of `pouches`."""
    tolerate_any_output_encoding()
    app()


@app.callback(invoke_without_command=True)
def title(context: typer.Context) -> None:
    """Scrolls & Pouches: a dungeon crawl in which every die is rolled on screen. Opens the title screen."""
    if not context.invoked_subcommand:
        from game.launch import run

        run(Library())


@app.command()
def play(
    rules: Annotated[
        Rules, typer.Option(case_sensitive=False, help="The rule set. d20 is the d18 rules, rolled with a d20.")
    ] = Rules.pouches,
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**63 - 1, metavar="N", help="The same seed gives the same dungeon.")
    ] = None,
    level: Annotated[Path | None, typer.Option(metavar="FILE", help="Play this level, and not a campaign.")] = None,
) -> None:
    """Start a new game at once, with a rolled party of four."""
    from game.dungeon.files.screening import LevelError
    from game.launch import run
    from game.session.adventures import playable_floors
    from game.ui.menus.navigation import play_at_once

    library = Library()
    try:
        floors = playable_floors(level, library.level_catalogue) if level else []
    except LevelError as error:
        fail(str(error))
    run(library, lambda window: play_at_once(window, rules.value, seed, floors))


@app.command()
def lab(
    tour: Annotated[bool, typer.Option("--tour", help="Play every lesson, unattended.")] = False,
    short: Annotated[bool, typer.Option("--short", help="Play only the five-minute tour.")] = False,
) -> None:
    """Open the rules lab: lessons, a dice bench and an arena."""
    from game.launch import run
    from game.ui.kit.app import App
    from game.ui.lab.hub import start_tour
    from game.ui.menus import navigation

    def begin(window: App) -> None:
        navigation.show_title(window)
        navigation.lab(window)
        if tour or short:
            start_tour(window, short=short)

    run(Library(), begin)
