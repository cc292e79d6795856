"""The `pouches` command."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game import odds_cli
from game.content.shipped import LIBRARY, level_catalogue
from game.launch import run
from game.shell import fail

if TYPE_CHECKING:
    from game.ui.kit.app import App

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


app.add_typer(odds_cli.app, name="odds")


class Rules(StrEnum):
    pouches = "pouches"
    d18 = "d18"
    d20 = "d20"


@app.callback(invoke_without_command=True)
def title(context: typer.Context) -> None:
    """Scrolls & Pouches: a dungeon crawl in which every die is rolled on screen. Opens the title screen."""
    if not context.invoked_subcommand:
        run()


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

    def begin(window: "App") -> None:
        from game.session.saves.slots import Slot
        from game.session.session import Session, random_seed
        from game.ui.menus import navigation

        navigation.warm_up()
        chosen = random_seed() if seed is None else seed
        if floors:
            navigation.play(
                window, adventures.begin(LIBRARY.edition(rules.value), chosen, floors), Slot.fresh(trial=True)
            )
        else:
            navigation.play(window, Session.begin(LIBRARY.edition(rules.value), chosen))

    from game.dungeon.files.screening import LevelError
    from game.session import adventures

    try:
        floors = adventures.playable_floors(level, level_catalogue()) if level else []
    except LevelError as error:
        fail(str(error))
    run(begin)


@app.command()
def lab(
    tour: Annotated[bool, typer.Option("--tour", help="Play every lesson, unattended.")] = False,
    short: Annotated[bool, typer.Option("--short", help="Play only the five-minute tour.")] = False,
) -> None:
    """Open the rules lab: lessons, a dice bench and an arena."""
    from game.ui.lab.hub import LabScreen, start_tour
    from game.ui.menus import navigation
    from game.ui.menus.title import show_title

    def begin(window: "App") -> None:
        navigation.warm_up()
        show_title(window)
        window.push(LabScreen(window))
        if tour or short:
            start_tour(window, short=short)

    run(begin)
