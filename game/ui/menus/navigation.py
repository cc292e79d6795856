"""Opens the title screen, and says where each of its buttons leads."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

from game.model.blueprint import Blueprint
from game.session.adventures import begin as begin_adventure
from game.session.saves.autosave import Autosave
from game.session.saves.slots import Slot, adopt_stray_saves
from game.session.session import Session, random_seed
from game.ui.book.journal import open_journal
from game.ui.book.reader import rule_book
from game.ui.kit.app import App
from game.ui.kit.way_out import WayOut
from game.ui.lab.hub import LabScreen
from game.ui.menus.adventures import list_adventures
from game.ui.menus.new_game import NewGameScreen
from game.ui.menus.saved_games import GamesList, resume, whereabouts
from game.ui.menus.title import TitleButton, TitleScreen
from game.ui.options.screen import OptionsScreen
from game.ui.play.first_delve import FirstDelve
from game.ui.play.screen import PlayScreen


def show_title(app: App) -> None:
    """Closes whatever is open, and shows the title screen."""
    app.quit()  # This comes first, so that the game that is being left is among the saves.
    adopt_stray_saves()
    slots = Slot.in_progress()
    latest_game = _describe(app, slots[0]) if slots else None
    app.push(TitleScreen(app, partial(_title_buttons, app, slots), latest_game))


def _describe(app: App, slot: Slot) -> str:
    session = slot.peek(app.library)
    if not session:
        return "The latest save will not open."
    return whereabouts(session, brief=True)


def _title_buttons(app: App, slots: list[Slot], is_new_player: bool) -> list[TitleButton]:
    learn = TitleButton("Learn to play", partial(first_delve, app), "G", is_large=is_new_player)
    buttons = []
    if is_new_player:
        buttons.append(learn)
    if slots:
        buttons.append(TitleButton("Continue", partial(resume, app, slots[0], partial(play, app)), "C", is_large=True))
    buttons.append(TitleButton("New game", partial(new_game, app), "N", is_large=True))
    if slots:
        buttons.append(TitleButton("Saved games", partial(saved_games, app), "A"))
    buttons.append(TitleButton("Adventures", partial(list_adventures, app, partial(play, app)), "V"))
    if not is_new_player:
        buttons.append(learn)
    return [
        *buttons,
        TitleButton("Rules lab", partial(lab, app), "R"),
        TitleButton("Rule book", lambda: app.push(rule_book(app)), "B"),
        TitleButton("Journal", partial(open_journal, app, None, "Campaigns"), "O"),
        TitleButton("Options", lambda: app.push(OptionsScreen(app)), "S"),
        TitleButton("Quit", app.quit, "Q"),
    ]


def play(app: App, session: Session, slot: Slot | None = None) -> None:
    """Replaces every screen with a game. With no slot it is a new game, which gets one of its own."""
    slot = slot or Slot.fresh()
    autosave = Autosave(session, slot, on_disk=slot.holds_a_save)
    way_out = WayOut("Title screen", partial(show_title, app))
    with ExitStack() as on_error:
        on_error.callback(autosave.close)
        app.replace_all(PlayScreen(app, session, autosave, way_out))
        on_error.pop_all()


def play_at_once(app: App, rules_name: str, seed: int | None, floors: Sequence[Blueprint]) -> None:
    """Begins a campaign with a rolled party, or else a trial of the floors that are given."""
    edition = app.library.edition(rules_name)
    if seed is None:
        seed = random_seed()
    if floors:
        play(app, begin_adventure(edition, seed, floors), Slot.fresh(trial=True))
    else:
        play(app, Session.begin(edition, seed))


def saved_games(app: App) -> None:
    """Lists the games in progress."""

    def list_again() -> None:
        show_title(app)  # Its Continue button may have been for the game that has gone.
        if Slot.in_progress():
            saved_games(app)

    app.push(GamesList(app, partial(play, app), list_again))


def new_game(app: App) -> None:
    app.push(NewGameScreen(app, partial(play, app)))


def first_delve(app: App) -> None:
    """Opens the tutorial, which leads on to a new game."""

    def leave() -> None:
        show_title(app)
        new_game(app)

    app.push(FirstDelve(app, WayOut("Start a campaign", leave, is_a_trial=True)))


def lab(app: App) -> None:
    app.push(LabScreen(app))
