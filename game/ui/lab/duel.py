"""One encounter under both rule sets, side by side."""

from collections.abc import Sequence

from pygame import FRect

from game.lab.arena import Encounter, arena_floor, played_out, result_of, staged
from game.session.session import Session, random_seed
from game.ui.hud.layout import TRAY
from game.ui.hud.log import draw_log
from game.ui.hud.strips import draw_pill
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.settings import Settings
from game.ui.lab.rates import Rates
from game.ui.lessons.theatre import Theatre

ENDINGS = {"won": "The heroes win.", "lost": "The heroes have fallen.", None: "Neither side can finish it."}


class DuelScreen(Screen):
    has_focus = False
    idle_rate = 10

    def __init__(self, app: App, encounter: Encounter, rule_sets: Sequence[str], rates: Rates) -> None:
        super().__init__(app)
        self._encounter, self._rule_sets, self._rates, self._paused = encounter, rule_sets, rates, False
        self._settings = Settings(dice_speed="full")
        self._again()

    def _again(self) -> None:
        self.shows: list[tuple[Session, Theatre]] = []
        for name in self._rule_sets:
            session = staged(self._encounter, name, random_seed())
            self.shows.append(
                (session, theatre := Theatre(session, arena_floor(self._encounter.ground).size, self._settings))
            )
            theatre.perform(played_out(session, self._encounter))

    @property
    def busy(self) -> bool:
        return not self._paused and any(theatre.playing for _, theatre in self.shows)

    def update(self, seconds: float) -> None:
        for _, theatre in () if self._paused else self.shows:
            theatre.update(seconds)

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _toggle_speed(self) -> None:
        self._settings.dice_speed = "fast" if self._settings.dice_speed == "full" else "full"

    def draw(self, paint: Painter) -> None:
        bounds = paint.bounds
        paint.fill(bounds, palette.BACKDROP)
        width = (bounds.width - 36) / 2
        for index, (session, theatre) in enumerate(self.shows):
            left = 12 + index * (width + 12)
            self._rates.draw(paint, FRect(left + 4, 10, width - 8, 70), session.rules_name)
            log = FRect(left, bounds.bottom - 56 - 92, width, 92)
            tray = FRect(left, log.top - 8 - width * TRAY[1] / TRAY[0], width, width * TRAY[1] / TRAY[0])
            scene = FRect(left, 86, width, tray.top - 86 - 40)
            theatre.draw(paint, scene)
            theatre.draw_dice(paint, tray)
            draw_log(paint, log, theatre.animator.game_log.log)
            if not theatre.playing:
                draw_pill(paint, ENDINGS[result_of(session)], scene, palette.GOLD, top=scene.top + 6)
        buttons = (
            ("Another fight", self._again, "A"),
            ("Go on" if self._paused else "Pause", self._toggle_pause, "P"),
            (f"Dice: {self._settings.dice_speed}", self._toggle_speed, "D"),
            ("Back to the arena", self.app.pop, "Esc"),
        )
        for index, (label, press, key) in enumerate(buttons):
            self.controls.button(
                paint,
                FRect(bounds.centerx - 428 + index * 216, bounds.bottom - 48, 208, 38),
                label,
                press,
                key,
                size=16,
            )
