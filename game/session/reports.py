"""The report of an unexpected error: enough to make it happen again."""

import os
import platform
import traceback
from datetime import datetime
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.model import commands
from game.session import snapshot
from game.session.session import Recording, Session
from game.session.storage import home, write_safely

_ANY_COMMAND: Any = reduce(or_, commands.Command.__subclasses__())


class Report(Struct):
    version: str
    system: str
    error: list[str]
    rules: str = ""
    seed: int | None = None
    commands: list[Any] = []
    start: bytes = b""
    """A save of the game as it was begun or resumed."""
    format: Literal[1] = 1


def recording_from(session: Session) -> Recording:
    return Recording(session.rules_name, session.view.seed, snapshot.as_json(session), [])


def write_report(error: BaseException, recording: Recording | None) -> Path:
    from importlib.metadata import version  # Slow to import.

    lines = "".join(traceback.format_exception(error)).replace(str(Path.home()), "~").splitlines()
    report = Report(version("scrolls-and-pouches"), f"{platform.platform()}, Python {platform.python_version()}", lines)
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


def read_report(text: str) -> tuple[Report, Session | None, list[commands.Command]]:
    """With the game as it started, if there was one, and the commands that followed."""
    report = msgspec.json.decode(text, type=Report)
    return (
        report,
        snapshot.decode(report.start) if report.start else None,
        msgspec.convert(report.commands, list[_ANY_COMMAND]),
    )
