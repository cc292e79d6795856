"""Shows one encounter under both rule sets, side by side."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.lab.arena import ArenaEncounter
from game.lab.arena_fight import played_out, result_of, staged
from game.lab.grounds import arena_floor
from game.session.session import Session, random_seed
from game.ui.hud.layout import TRAY
from game.ui.hud.log import draw_log
from game.ui.hud.strips import draw_pill
from game.ui.kit import palette
from game.ui.kit.actions import Action, Shortcut
from game.ui.kit.app import App
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.settings import Settings
from game.ui.lab.rates import WinRates
from game.ui.lessons.theatre import Theatre

ENDINGS = {"won": "The heroes win.", "lost": "The heroes have fallen.", None: "Neither side can finish it."}
GAP = 12
SCENE_TOP = 86
LOG_HEIGHT = 92


class DuelScreen(Screen):
    """Plays a fight in a column for each rule set, under the rates at which the heroes win it."""

    has_focus = False
    idle_rate = 10

    def __init__(self, app: App, encounter: ArenaEncounter, rules_names: Sequence[str], rates: WinRates) -> None:
        super().__init__(app)
        self._encounter = encounter
        self._rules_names = rules_names
        self._rates = rates
        self._paused = False
        self._settings = Settings(dice_speed="full")
        self.shows: list[tuple[Session, Theatre]] = []
        self._start_fights()

    def _start_fights(self) -> None:
        self.shows = []
        size = arena_floor(self._encounter.ground).size
        for name in self._rules_names:
            session = staged(self._encounter, self.app.library.edition(name), random_seed())
            theatre = Theatre(session, size, self._settings)
            theatre.perform(played_out(session, self._encounter))
            self.shows.append((session, theatre))

    @property
    def busy(self) -> bool:
        return not self._paused and any(theatre.playing for _, theatre in self.shows)

    def update(self, seconds: float) -> None:
        if self._paused:
            return
        for _, theatre in self.shows:
            theatre.update(seconds)

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _toggle_speed(self) -> None:
        self._settings.dice_speed = "fast" if self._settings.dice_speed == "full" else "full"

    def draw(self, paint: Painter) -> None:
        paint.fill(paint.bounds, palette.BACKDROP)
        columns = len(self.shows)
        width = (paint.bounds.width - GAP * (columns + 1)) / columns
        for index, (session, theatre) in enumerate(self.shows):
            self._draw_fight(paint, GAP + index * (width + GAP), width, session, theatre)
        self._draw_buttons(paint)

    def _draw_fight(self, paint: Painter, left: float, width: float, session: Session, theatre: Theatre) -> None:
        self._rates.draw(paint, FRect(left + 4, 10, width - 8, 70), session.rules_name)
        log = FRect(left, paint.bounds.bottom - 56 - LOG_HEIGHT, width, LOG_HEIGHT)
        tray_height = width * TRAY[1] / TRAY[0]
        tray = FRect(left, log.top - 8 - tray_height, width, tray_height)
        scene = FRect(left, SCENE_TOP, width, tray.top - SCENE_TOP - 40)
        theatre.draw(paint, scene)
        theatre.draw_dice(paint, tray)
        draw_log(paint, log, theatre.animator.game_log.log)
        if not theatre.playing:
            draw_pill(paint, ENDINGS[result_of(session)], scene, palette.GOLD, top=scene.top + 6)

    def _draw_buttons(self, paint: Painter) -> None:
        buttons: tuple[tuple[str, Callable[[], object], Shortcut], ...] = (
            ("Another fight", self._start_fights, "A"),
            ("Go on" if self._paused else "Pause", self._toggle_pause, "P"),
            (f"Dice: {self._settings.dice_speed}", self._toggle_speed, "D"),
            ("Back to the arena", self.app.pop, Action.CANCEL),
        )
        for index, (label, press, key) in enumerate(buttons):
            place = FRect(paint.bounds.centerx - 428 + index * 216, paint.bounds.bottom - 48, 208, 38)
            self.controls.button(paint, place, label, press, key, size=16)
