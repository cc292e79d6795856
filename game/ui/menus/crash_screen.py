"""What the player sees after an unexpected error."""

from collections.abc import Callable
from functools import partial

from game.content.references import ContentError
from game.model.words import plain
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen


class Blank(Screen):
    def draw(self, paint: Painter) -> None:
        paint.fill(paint.bounds, palette.NIGHT)


def run_guarded(app: App, begin: Callable[[App], object], begin_again: Callable[[App], object]) -> None:
    """Nothing is saved after an error, since the game may be halfway through a change."""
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
            hopeless = any(isinstance(screen, Blank) for screen in screens)
            app.abandon()
            app.parting_words, app.has_failed = _report(error, screens), True
            if hopeless:
                return
            begin = partial(_apologise, words=app.parting_words, begin_again=begin_again)


def _report(error: Exception, screens: list[Screen]) -> str:
    from game.session.saves.reports import write_report  # Loads the whole engine, which the title screen does without.

    cause = plain(f"{type(error).__name__}: {error}")[:160]
    recording = next(filter(None, (screen.evidence() for screen in screens[::-1])), None)
    try:
        path = write_report(error, recording)
    except OSError as trouble:
        return f"Something went wrong ({cause}), and a report could not be written: {trouble.strerror}."
    return plain(f"Something went wrong ({cause}). A report{' that reproduces it' * bool(recording)} is in {path}")


def _apologise(app: App, words: str, begin_again: Callable[[App], object]) -> None:
    def carry_on() -> None:
        app.quit()
        begin_again(app)

    app.push(Blank(app))
    text = [
        words,
        "Your last good save, and any unsaved level, are kept. Please send that report to the game’s makers.",
    ]
    app.push(Dialog(app, "Sorry", text, [Choice("Carry on", carry_on, "Enter"), Choice("Quit", app.quit, "Q")]))
