"""Holds what `bench` and `waits` both need around their measurements."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch

from rich import box
from rich.console import Console
from rich.table import Table

from game.shell import fail

WINDOW_SIZE = 1920, 1080
WIDEST_TABLE = 120


def require(library: str) -> None:
    """Ends the command with advice if a library is missing. Playing does not install those of the benchmarks."""
    if not find_spec(library):
        fail(
            f'This command needs {library}, which comes with the "bench" extra. With the pip that installed the game, '
            'run this in its source folder:\npip install -e ".[bench]"'
        )


@contextmanager
def scratch_home() -> Iterator[Path]:
    """Gives the game an empty home, and no real display or speaker. Drawing is timed, but showing is not."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", POUCHES_HOME=home),
    ):
        # A player has Python's bytecode on disk. Where none is written, a new process would time only the compiler.
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(home) / "bytecode")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        yield Path(home)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Prints a table as Markdown, with no row wrapped, so that it can be pasted into docs/speed.md."""
    table = Table(*headings, box=box.MARKDOWN)
    for row in rows:
        table.add_row(*row)
    Console(width=WIDEST_TABLE).print(table)
