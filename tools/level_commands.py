"""Holds the commands of `pouches-tools` that work on levels. Each imports what it needs only when it runs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from game.content.library import Library
from game.shell import AsJson, fail

app = typer.Typer()
Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")]
Force = Annotated[bool, typer.Option("--force", "-f", help="Overwrite the file if it exists.")]
Tier = Annotated[int, typer.Option(min=1, max=5, metavar="T", help="From 1 to 5: how hard, and how rich.")]
Seed = Annotated[int, typer.Option(min=0, max=2**63 - 1, metavar="N", help="The same seed gives the same result.")]


@contextmanager
def _writing(output: Path, suffix: str, *, force: bool) -> Iterator[None]:
    """Checks that a file may be written, and ends the command with the reason if the block fails."""
    from game.dungeon.files.screening import LevelError

    try:
        if output.is_dir():
            fail(f"{output} is a folder. Give the name of a file.")
        if output.suffix.lower() != suffix:
            fail(f"{output}: the name must end in {suffix}.")
        is_taken = output.exists() or output.is_symlink()
        if is_taken and not force:
            fail(f"{output} exists already. Add --force to overwrite it.")
        yield
    except LevelError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{output} cannot be written: {error.strerror}.")


@app.command()
def edit(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A level, old or new, or a map to import.")
    ] = None,
) -> None:
    """Open the level editor."""
    from game.dungeon.files.screening import LevelError
    from game.launch import run
    from tools.editor.files import opened
    from tools.editor.screen import start_editor
    from tools.importers import is_importable

    library = Library()
    document = None
    try:
        if file and not is_importable(file):
            document = opened(file, library.level_catalogue)
    except LevelError as error:
        fail(str(error))
    first_screen = partial(start_editor, path=file, document=document)
    after_an_error = partial(start_editor, path=None, document=None)
    run(library, first_screen, after_an_error)


@app.command()
def check(files: Annotated[list[Path], typer.Argument(metavar="FILE...")], as_json: AsJson = False) -> None:
    """Say whether levels can be played, and what is wrong with them. Exits with 0 when all can."""
    from tools.levels.checking import checked, in_words

    catalogue = Library().level_catalogue
    reports = [checked(file, catalogue) for file in files]
    if as_json:
        typer.echo(json.dumps(reports if len(reports) > 1 else reports[0], indent=2))
    else:
        for report in reports:
            typer.echo("\n".join(in_words(report)))
    if not all(report["ok"] for report in reports):
        raise typer.Exit(1)


@app.command()
def generate(
    output: Output,
    seed: Seed = 0,
    tier: Tier = 1,
    floor: Annotated[int, typer.Option(min=1, max=2, help="The second has the dungeon's master.")] = 1,
    force: Force = False,
) -> None:
    """Write a floor of the campaign as a level."""
    from tools.levels.generating import generated
    from tools.levels.writing import write_level

    with _writing(output, ".tmx", force=force):
        catalogue = Library().level_catalogue
        write_level(output, generated(catalogue, seed, tier, floor), catalogue)
    typer.echo(f"Wrote {output}.")


@app.command("import")
def import_(
    source: Annotated[Path, typer.Argument(metavar="SOURCE")],
    output: Output,
    tier: Tier = 1,
    seed: Seed = 0,
    force: Force = False,
) -> None:
    """Make a playable level of a map from Watabou's One Page Dungeon (JSON) or donjon (JSON or TSV)."""
    from tools.importers import import_map
    from tools.levels.writing import write_level

    with _writing(output, ".tmx", force=force):
        catalogue = Library().level_catalogue
        blueprint, report = import_map(source, catalogue, tier, seed)
        write_level(output, blueprint, catalogue)
    typer.echo("\n".join((*report, f"Wrote {output}.")))


@app.command()
def render(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    output: Output,
    player: Annotated[bool, typer.Option("--player", help="For the players: no secrets, and no key.")] = False,
    force: Force = False,
) -> None:
    """Draw a level as a PNG: a keyed map for the game master, or one for the players."""
    from game.dungeon.files.reading import read_level
    from tools.levels.render import write_render

    with _writing(output, ".png", force=force):
        catalogue = Library().level_catalogue
        write_render(output, read_level(file, catalogue), catalogue, player=player)
    typer.echo(f"Wrote {output}.")
