"""Catches an unexpected error, writes a report of it, and tells the player."""

from collections.abc import Callable
from functools import partial

from game.content.errors import ContentError
from game.model.words import plain
from game.session.saves.reports import write_report
from game.session.session import Recording
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.base_screen import BaseScreen
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen

LONGEST_CAUSE = 160

Opening = Callable[[App], object]
"""Puts the first screen on an app that has none."""


class CrashBackdrop(Screen):
    """Lies under the apology, in place of the screens that were dropped."""

    def draw(self, paint: Painter) -> None:
        paint.fill(paint.bounds, palette.NIGHT)


def run_guarded(app: App, begin: Opening, begin_again: Opening) -> None:
    """Runs the app, and again after each error. Nothing is saved then, as the game may be halfway through a change."""
    while True:
        try:
            begin(app)
            app.run()
            return
        except KeyboardInterrupt:
            app.abandon()
            return
        except ContentError as error:
            app.abandon()
            app.parting_words = f"A data file has a mistake: {error}"
            return
        except Exception as error:
            screens = app.screens
            app.abandon()
            app.parting_words = _report(error, screens)
            app.has_failed = True
            the_apology_failed = any(isinstance(screen, CrashBackdrop) for screen in screens)
            if the_apology_failed:
                return
            begin = partial(_apologise, words=app.parting_words, begin_again=begin_again)


def _report(error: Exception, screens: list[BaseScreen]) -> str:
    """Writes the report, and returns what to tell the player."""
    cause = plain(f"{type(error).__name__}: {error}")[:LONGEST_CAUSE]
    recording = _topmost_evidence(screens)
    try:
        path = write_report(error, recording)
    except OSError as trouble:
        return f"Something went wrong ({cause}), and a report could not be written: {trouble.strerror}."
    report = "A report that reproduces it" if recording else "A report"
    return plain(f"Something went wrong ({cause}). {report} is in {path}")


def _topmost_evidence(screens: list[BaseScreen]) -> Recording | None:
    for screen in reversed(screens):
        if recording := screen.evidence():
            return recording
    return None


def _apologise(app: App, words: str, begin_again: Opening) -> None:
    def carry_on() -> None:
        app.quit()
        begin_again(app)

    comfort = "Your last good save, and any unsaved level, are kept. Please send that report to the game’s makers."
    choices = [Choice("Carry on", carry_on, Action.CONFIRM), Choice("Quit", app.quit, "Q")]
    app.push(CrashBackdrop(app))
    app.push(Dialog(app, "Sorry", [words, comfort], choices))
