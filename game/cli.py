"""The `pouches` command."""

from enum import StrEnum
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Rules(StrEnum):
    pouches = "pouches"
    d18 = "d18"
    d20 = "d20"


@app.callback(invoke_without_command=True)
def title(context: typer.Context) -> None:
    """Scrolls & Pouches: a dungeon crawl in which every die is rolled on screen. Opens the title screen."""
    if not context.invoked_subcommand:
        _run()


@app.command()
def play(
    rules: Annotated[
        Rules, typer.Option(case_sensitive=False, help="The rule set. d20 is the d18 rules, rolled with a d20.")
    ] = Rules.pouches,
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**63 - 1, metavar="N", help="The same seed gives the same dungeon.")
    ] = None,
) -> None:
    """Start a new game at once, with a rolled party of four."""
    _run(rules, seed)


def _run(rules: Rules | None = None, seed: int | None = None) -> None:
    # Imported here, so that --help and mistakes in the arguments are answered at once.
    from game.content.references import ContentError
    from game.session.session import Session, random_seed
    from game.ui.app import App, NoDisplay, open_window
    from game.ui.screens import title

    try:
        open_window()
        window = App()
        if rules:
            title.play(window, Session.begin(rules.value, random_seed() if seed is None else seed))
        else:
            title.show_title(window)
        window.run()
        trouble = window.parting_words
    except NoDisplay as error:
        trouble = f"The game needs a display, but {error}. Run it on a desktop, or set DISPLAY."
    except ContentError as error:
        trouble = f"A data file has a mistake: {error}"
    if trouble:
        typer.echo(trouble, err=True)
        raise typer.Exit(1)
