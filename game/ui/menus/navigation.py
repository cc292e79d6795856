"""Where each button of the title screen leads."""

import gc
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cache, partial

from game.content.shipped import LIBRARY, RULE_SETS
from game.lab.lessons import lessons
from game.session.adventures import shipped_listings
from game.session.saves.autosave import Autosave
from game.session.saves.slots import Slot
from game.session.session import Session
from game.ui.book.journal import open_journal
from game.ui.book.reader import book_pages, rule_book
from game.ui.kit.app import App
from game.ui.kit.way_out import WayOut
from game.ui.lab.hub import LabScreen
from game.ui.menus.adventures import list_adventures
from game.ui.menus.new_game import NewGameScreen
from game.ui.menus.saved_games import GamesList, resume, whereabouts
from game.ui.menus.title import show_title
from game.ui.options.screen import OptionsScreen
from game.ui.play.first_delve import FirstDelve
from game.ui.play.screen import PlayScreen


@cache
def warm_up() -> None:
    """Reads what a later screen would otherwise stop to read. It draws nothing, so any thread may."""
    for rules_name in RULE_SETS:
        LIBRARY.edition(rules_name)
    lessons()
    book_pages()
    shipped_listings()
    gc.freeze()  # Nearly all this lives for good, and each sweep of it would cost a frame.


def play(app: App, session: Session, slot: Slot | None = None) -> None:
    """With no slot it is a new game, which gets one of its own."""
    slot = slot or Slot.fresh()
    autosave = Autosave(session, slot, on_disk=slot.holds_a_save)
    with ExitStack() as on_error:
        on_error.callback(autosave.close)
        app.replace_all(PlayScreen(app, session, autosave, WayOut("Title screen", partial(show_title, app))))
        on_error.pop_all()


def look_over(app: App, slot: Slot) -> Iterator[str]:
    """Opens the latest save, and says how its game stands."""
    session = slot.peek(app.library)
    yield whereabouts(session, brief=True) if session else "The latest save will not open."


def carry_on(app: App, slot: Slot) -> None:
    resume(app, slot, partial(play, app))


def other_games(app: App) -> None:
    def list_again() -> None:
        show_title(app)  # Its Continue button may have been for the game that has gone.
        if Slot.in_progress():
            other_games(app)

    app.push(GamesList(app, partial(play, app), list_again))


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
