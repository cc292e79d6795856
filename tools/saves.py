"""These commands look into saves and error reports. None of them writes to the file."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typer

from game.content.library import Library
from game.dungeon.files.screening import LevelError, read_text
from game.formats.migration import FormatError
from game.model.words import counted, plain
from game.session.saves import reports, snapshot
from game.session.saves.slots import numbered_saves
from game.session.session import Session
from game.session.view.snapshots import View
from game.shell import fail
from tools.wrong_files import why_not_a_report, why_not_a_save


@contextmanager
def opening(path: Path) -> Iterator[bytes]:
    """Gives the bytes of a save, or of a folder's newest. If it will not open, the command ends with the reason."""
    advice = ""
    try:
        if path.is_dir():
            saves = numbered_saves(path) or sorted(path.glob("*.save"), key=os.path.getmtime, reverse=True)
            if not saves:
                fail(f"{path} holds no save.")
            if len(saves) > 1:
                advice = f" The save before it is {saves[1]}."
            path = saves[0]
        yield snapshot.read(path)
    except OSError as error:
        fail(f"{path} cannot be read: {error.strerror}.{advice}")
    except FormatError as error:
        fail(why_not_a_save(path) or f"{path} {error}.{advice}")


def summary_of(session: Session) -> dict[str, Any]:
    """Returns what `inspect --json` prints."""
    view = session.view
    heroes = [
        {"name": hero.who.name, "health": hero.who.health, "max_health": hero.who.max_health, "items": len(hero.items)}
        for hero in view.roster
    ]
    return {
        "rules": session.rules_name,
        "seed": view.seed,
        "gold": view.coins,
        "cleared": view.cleared,
        "in_town": bool(view.town),
        "in_fight": bool(view.fight),
        "adventure": view.adventure or None,
        "ending": view.ending,
        "heroes": heroes,
    }


def _whereabouts(view: View) -> str:
    if view.ending:
        return f"The party has {view.ending}"
    if view.town:
        return "In town"
    place = f"{view.dungeon}, floor {view.depth}"
    return f"{place}, in round {view.fight.round} of a fight" if view.fight else place


def show_save(path: Path, *, as_json: bool) -> None:
    """Prints what a save holds."""
    with opening(path) as packed:
        session = snapshot.decode(packed, Library())
    if as_json:
        typer.echo(json.dumps(summary_of(session), indent=2))
        return
    view = session.view
    progress = f"the adventure {view.adventure}" if view.adventure else f"{counted(view.cleared, 'dungeon')} finished"
    lines = [f"{view.rules.title}, seed {view.seed}: {progress}", f"{_whereabouts(view)}. {view.time}. {view.coins} gp"]
    for hero in view.roster:
        health = f"{hero.who.health} of {hero.who.max_health} {view.rules.sheet.health_unit}"
        lines.append(f"{hero.who.name}: {health}, {counted(len(hero.items), 'item')}")
    typer.echo(plain("\n".join(lines)))


def show_replay(path: Path) -> None:
    """Prints a report's error, plays its commands, and says how far they got."""
    try:
        report = reports.read_report(read_text(path))
    except LevelError as error:
        fail(why_not_a_report(path) or str(error))
    except FormatError as error:
        fail(why_not_a_report(path) or f"{path} {error}.")
    typer.echo("\n".join((f"Version {report.version}, on {report.system}:", *report.error)))
    installed = reports.library_versions()
    for name, version in report.libraries.items():
        if installed.get(name, version) != version:
            typer.echo(f"It was written with {name} {version}, and {installed[name]} is installed here.")
    if not report.start:
        return
    try:
        replay = reports.replay(report, Library())
    except FormatError as error:
        fail(f"The save in {path} {error}.")
    if replay.refusal is None:
        typer.echo(
            f"Played {counted(replay.played, 'command')} without error: the fault is mended, or lies in the window."
        )
    else:
        typer.echo(f"Played {replay.played} of {counted(len(report.commands), 'command')} without error.")
        typer.echo(f"The next was refused, so the replay stops there: {replay.refusal}")
        typer.echo("The game may have changed since the report was written.")
