"""The menu during a delve."""

from collections.abc import Callable

from game.session.view import View
from game.ui.app import App
from game.ui.book.reader import rule_book
from game.ui.play.way_out import WayOut
from game.ui.screens.dialog import Choice, Dialog
from game.ui.screens.help import HelpScreen
from game.ui.screens.options import OptionsScreen


class MenuScreen(Dialog):
    def __init__(
        self,
        app: App,
        view: View,
        trouble: str | None,
        way_out: WayOut,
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
            Choice(way_out.label, lambda: self._leave(way_out.go), "T"),
            *[Choice("Quit", lambda: self._leave(app.quit), "Q")] * (not way_out.is_a_trial),
        ]
        super().__init__(app, "Paused", [f"{view.rules.title}, seed {view.seed}. {saved}"], choices)
        self._trouble = trouble

    def _leave(self, go: Callable[[], object]) -> None:
        if not self._trouble:
            go()
            return
        choices = Choice("Stay in the delve", key="Esc"), Choice("Leave, and lose what is not saved", go)
        self.app.push(Dialog(self.app, "The game is not saved", [self._trouble], choices))
