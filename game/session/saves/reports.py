"""Writes and replays the report of an unexpected error, which holds enough to make it happen again."""

import os
import platform
import re
import traceback
from datetime import datetime
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.content.library import Library
from game.formats import strict
from game.formats.migration import FormatError
from game.formats.reports import REPORT
from game.model import commands
from game.session.saves import snapshot
from game.session.session import Recording, Session
from game.session.storage import home, write_safely

PACKAGE = "scrolls-and-pouches"
_ANY_COMMAND: Any = reduce(or_, commands.Command.__subclasses__())


class Report(Struct):
    """Holds an error, with the game that it came in and every command that led to it."""

    version: str
    system: str
    error: list[str]
    rules: str = ""
    seed: int | None = None
    commands: list[Any] = []
    start: bytes = b""
    """This is a save of the game as it was begun or resumed."""
    libraries: dict[str, str] = {}
    """Each library that the game needs has its version here, since a seed may play differently with another."""
    format: int = REPORT.current


def recording_from(session: Session) -> Recording:
    """Starts a recording from the game as it stands."""
    return Recording(session.rules_name, session.view.seed, snapshot.as_json(session), [])


def library_versions() -> dict[str, str]:
    """Returns the installed version of each library that the game needs in order to play."""
    from importlib.metadata import requires, version  # Slow to import.

    # A requirement with a ";" belongs to an extra, or to some systems only.
    needed = [requirement for requirement in requires(PACKAGE) or () if ";" not in requirement]
    names = [re.split(r"[^\w.-]", requirement)[0] for requirement in needed]
    return {name: version(name) for name in names}


def write_report(error: BaseException, recording: Recording | None) -> Path:
    """Writes a report to a new file, and returns its path. The traceback does not name the user's home folder."""
    from importlib.metadata import version  # Slow to import.

    text = "".join(traceback.format_exception(error))
    lines = text.replace(str(Path.home()), "~").splitlines()
    system = f"{platform.platform()}, Python {platform.python_version()}"
    report = Report(version(PACKAGE), system, lines, libraries=library_versions())
    if recording:
        report = replace(
            report,
            rules=recording.rules,
            seed=recording.seed,
            commands=recording.commands,
            start=snapshot.packed(recording.start),
        )
    path = home() / "reports" / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}.json"
    write_safely(path, msgspec.json.format(msgspec.json.encode(report), indent=1))
    return path


def read_report(text: str) -> Report:
    """Opens a report of any released format. Raises FormatError."""
    try:
        data = REPORT.upgrade_json(msgspec.json.decode(text), unmarked=1)
        return strict.convert(data, Report)
    except (RecursionError, msgspec.DecodeError) as error:
        raise FormatError(f"is not an error report ({str(error)[:200]})") from error


class Replay(NamedTuple):
    """Says how far a report's commands could be played."""

    session: Session
    played: int
    refusal: str | None
    """This says why the next command was not played, if there was one."""


def replay(report: Report, library: Library) -> Replay:
    """Plays the commands until one is refused. An error in the rules comes back as itself."""
    session = snapshot.decode(report.start, library)
    for played, stored in enumerate(report.commands):
        try:
            command = strict.convert(stored, _ANY_COMMAND)
        except (FormatError, msgspec.DecodeError):
            return Replay(session, played, "This version has no such command.")
        result = session.submit(command)
        if isinstance(result, commands.Refusal):
            return Replay(session, played, result.reason)
        session.view  # noqa: B018 - the window looks after each command
    return Replay(session, len(report.commands), None)
