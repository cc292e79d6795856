"""Opens the window and runs it. `pouches` alone comes straight here: the parser is slow to load."""

import sys
from collections.abc import Callable
from io import TextIOWrapper
from typing import TYPE_CHECKING

from game.content.library import Library

if TYPE_CHECKING:
    from game.ui.kit.app import App


def tolerate_any_output_encoding() -> None:
    """Makes a character that the output's encoding lacks print as "?", as on Windows when output goes to a file."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")


def main() -> None:
    tolerate_any_output_encoding()
    if sys.argv[1:]:
        from game.cli import app

        app()
    else:
        run()


def run(
    first_screen: Callable[["App"], object] | None = None, after_an_error: Callable[["App"], object] | None = None
) -> None:
    """Either is the title screen, unless given."""
    from game.ui.kit.app import App, NoDisplay, open_window
    from game.ui.menus.crash_screen import run_guarded
    from game.ui.menus.title import show_title

    window = App(Library())
    try:
        open_window(last=window.settings.values.window)
    except NoDisplay as error:
        sys.exit(f"The game needs a display, but {error}. Run it on a desktop, or set DISPLAY.")
    run_guarded(window, first_screen or show_title, after_an_error or show_title)
    sys.exit(window.parting_words)
