"""Holds the menu that pauses a delve."""

from collections.abc import Callable

from game.session.view.snapshots import View
from game.ui.book.reader import rule_book
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.way_out import WayOut
from game.ui.options.screen import OptionsScreen
from game.ui.play.prompts import Prompts


class MenuScreen(Dialog):
    """Says whether the game is saved, and leads to the options, the books and the way out."""

    def __init__(
        self,
        app: App,
        view: View,
        trouble: str | None,
        way_out: WayOut,
        leave: Callable[[Callable[[], object]], object],
        prompts: Prompts,
    ) -> None:
        """`trouble` says why the game could not be saved. `leave` saves it, and then calls what it is given."""
        if way_out.is_a_trial:
            saved = "This game is not saved."
        elif trouble:
            saved = trouble
        else:
            saved = "Your game is saved."
        choices = [
            Choice("Back to the game", key=Action.CANCEL),
            Choice("Options", lambda: app.push(OptionsScreen(app)), "S"),
            Choice("Keys and mouse", prompts.open_help, "?"),
            Choice("Rule book", lambda: app.push(rule_book(app)), "R"),
            Choice("The log", prompts.open_log, "G"),
            Choice("Journal and records", prompts.open_journal, "O"),
            Choice(way_out.label, lambda: leave(way_out.go), "T"),
        ]
        if view.town:
            choices.insert(1, Choice("Formation", prompts.party_orders.open_formation, "F"))
        if not way_out.is_a_trial:
            choices.append(Choice("Quit", lambda: leave(app.quit), "Q"))
        super().__init__(app, "Paused", [f"{view.rules.title}, seed {view.seed}. {saved}"], choices)
