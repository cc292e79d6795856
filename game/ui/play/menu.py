"""The menu during a delve."""

from collections.abc import Callable

from game.session.view.snapshots import View
from game.ui.book.reader import rule_book
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.way_out import WayOut
from game.ui.options.help import HelpScreen
from game.ui.options.screen import OptionsScreen


class MenuScreen(Dialog):
    def __init__(
        self,
        app: App,
        view: View,
        trouble: str | None,
        way_out: WayOut,
        leave: Callable[[Callable[[], object]], object],
        open_journal: Callable[[], object],
        open_log: Callable[[], object],
    ) -> None:
        saved = "This game is not saved." if way_out.is_a_trial else trouble or "Your game is saved."
        choices = [
            Choice("Back to the game", key="Esc"),
            Choice("Options", lambda: app.push(OptionsScreen(app)), "S"),
            Choice("Keys and mouse", lambda: app.push(HelpScreen(app)), "?"),
            Choice("Rule book", lambda: app.push(rule_book(app)), "R"),
            Choice("The log", open_log, "G"),
            Choice("Journal and records", open_journal, "O"),
            Choice(way_out.label, lambda: leave(way_out.go), "T"),
        ]
        if not way_out.is_a_trial:
            choices.append(Choice("Quit", lambda: leave(app.quit), "Q"))
        super().__init__(app, "Paused", [f"{view.rules.title}, seed {view.seed}. {saved}"], choices)
