"""Where each button of the title screen leads."""

from contextlib import ExitStack
from functools import partial

from game.session.autosave import Autosave
from game.session.saves import Slot
from game.session.session import Session
from game.ui.app import App
from game.ui.book.reader import rule_book
from game.ui.lab.hub import LabScreen
from game.ui.play.way_out import WayOut
from game.ui.screens.adventures import list_adventures
from game.ui.screens.first_delve import FirstDelve
from game.ui.screens.journal import open_journal
from game.ui.screens.new_game import NewGameScreen
from game.ui.screens.options import OptionsScreen
from game.ui.screens.play import PlayScreen
from game.ui.screens.resume import list_games, resume, whereabouts
from game.ui.screens.title import show_title


def play(app: App, session: Session, slot: Slot | None = None) -> None:
    """With no slot it is a new game, which gets one of its own."""
    autosave = Autosave(session, slot or Slot.fresh(), on_disk=bool(slot))
    with ExitStack() as on_error:
        on_error.callback(autosave.close)
        app.replace_all(PlayScreen(app, session, autosave, WayOut("Title screen", partial(show_title, app))))
        on_error.pop_all()


def describe(slot: Slot) -> str:
    session = slot.load().session
    return whereabouts(session) if session else "The latest save will not open."


def carry_on(app: App, slot: Slot) -> None:
    resume(app, slot, partial(play, app))


def other_games(app: App) -> None:
    list_games(app, partial(play, app))


def new_game(app: App) -> None:
    app.push(NewGameScreen(app, partial(play, app)))


def adventures(app: App) -> None:
    list_adventures(app, partial(play, app))


def first_delve(app: App) -> None:
    back = WayOut.back_to(app.screens[-1], "Start a campaign")

    def leave() -> None:
        back.go()
        new_game(app)

    app.push(FirstDelve(app, back._replace(go=leave)))


def lab(app: App) -> None:
    app.push(LabScreen(app))


def book(app: App) -> None:
    app.push(rule_book(app))


def journal(app: App) -> None:
    open_journal(app, None, "Campaigns")


def options(app: App) -> None:
    app.push(OptionsScreen(app))
