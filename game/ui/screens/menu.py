"""The menu during a delve."""

from collections.abc import Callable

from game.session.view import View
from game.ui.app import App
from game.ui.play.way_out import WayOut
from game.ui.screens.dialog import Choice, Dialog
from game.ui.screens.help import HelpScreen
from game.ui.settings import MOST_ZOOM_STEPS, TIME_TAKEN


class MenuScreen(Dialog):
    def __init__(
        self,
        app: App,
        view: View,
        trouble: str | None,
        zoom: Callable[[int], None],
        way_out: WayOut,
        open_journal: Callable[[], object],
    ) -> None:
        saved = "This trial is not saved." if way_out.is_a_trial else trouble or "Your game is saved."
        super().__init__(app, "Paused", [f"{view.rules.title}, seed {view.seed}. {saved}"])
        self._open_journal = open_journal
        self._zoom, self._way_out, self._trouble = zoom, way_out, trouble

    def choices(self) -> list[Choice]:
        app, values = self.app, self.app.settings.values
        zoom_by = 1 if values.zoom_steps < MOST_ZOOM_STEPS else -2 * MOST_ZOOM_STEPS
        zoom = f"{values.zoom_steps:+d}" if values.zoom_steps else "normal"
        return [
            Choice("Back to the game", key="Esc"),
            Choice(f"Dice speed: {values.dice_speed}", self._next_speed, "D", closes=False),
            Choice(f"Zoom: {zoom}", lambda: self._zoom(zoom_by), "Z", closes=False),
            Choice("Keys and mouse", lambda: app.push(HelpScreen(app)), "?"),
            Choice("Journal and records", self._open_journal, "O"),
            Choice(self._way_out.label, lambda: self._leave(self._way_out.go), "T"),
            *[Choice("Quit", lambda: self._leave(app.quit), "Q")] * (not self._way_out.is_a_trial),
        ]

    def _leave(self, go: Callable[[], object]) -> None:
        if not self._trouble:
            go()
            return
        choices = Choice("Stay in the delve", key="Esc"), Choice("Leave, and lose what is not saved", go)
        self.app.push(Dialog(self.app, "The game is not saved", [self._trouble], choices))

    def _next_speed(self) -> None:
        settings, speeds = self.app.settings, list(TIME_TAKEN)
        settings.values.dice_speed = speeds[(speeds.index(settings.values.dice_speed) + 1) % len(speeds)]
        settings.save()
