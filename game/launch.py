"""Opens the window and runs it, for any command that has one."""

import sys

from game.content.library import Library
from game.ui.kit.app import App
from game.ui.kit.window import NoDisplay, open_window
from game.ui.menus.crash_screen import Opening, run_guarded
from game.ui.menus.navigation import show_title


def run(library: Library, first_screen: Opening = show_title, after_an_error: Opening = show_title) -> None:
    """Runs until the window closes, and then exits with any parting words."""
    app = App(library)
    try:
        open_window(last=app.settings.values.window)
    except NoDisplay as error:
        sys.exit(f"The game needs a display, but {error}. Run it on a desktop, or set DISPLAY.")
    run_guarded(app, first_screen, after_an_error)
    sys.exit(app.parting_words)
