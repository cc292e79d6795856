"""Draws the foot of the play screen: the log, the dice tray and the bar of orders."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.model.dice import Roll
from game.ui.control.controller import PlayerController
from game.ui.hud.cached_panel import CachedPanel
from game.ui.hud.layout import PlayLayout
from game.ui.hud.log import draw_log
from game.ui.hud.move_bar import draw_move_bar
from game.ui.hud.strips import Order, draw_bar
from game.ui.kit import palette
from game.ui.kit.controls import Controls, Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.tooltips import TipLine

LOG_LINES_ON_SHOW = 6
FULL_ROLL_HEIGHT = 100
"""A roll that is drawn at least this high shows its own sentence, and needs no tip."""


class Footer:
    """Draws the panels under the map, and makes each roll in them clickable."""

    def __init__(self, controller: PlayerController, controls: Controls, open_roll: Callable[[Roll], object]) -> None:
        self._controller = controller
        self._controls = controls
        self._open_roll = open_roll
        self._panel = CachedPanel(controls)
        self.scrolled = 0
        """The log is scrolled back by this many lines."""
        self.moves_place = FRect()
        """The gear moves were last drawn here."""

    def scroll_log(self, lines: int) -> None:
        """Scrolls the log back, or for a negative number on."""
        furthest = len(self._controller.animator.game_log.log) - LOG_LINES_ON_SHOW
        self.scrolled = max(0, min(furthest, self.scrolled + lines))

    def draw(self, paint: Painter, layout: PlayLayout, orders: list[Order]) -> float:
        """Draws the footer, and returns the top of the dice and the gear moves, which may stand above it."""
        bar = [order for order in orders if not order.icon]
        moves = [order for order in orders if order.icon]
        animator = self._controller.animator
        log = animator.game_log.log
        shows = log[-1:], len(log), self.scrolled, bar, self._controller.idle
        self._panel.draw(paint, layout.footer, shows, partial(self._draw_log_and_bar, paint, layout, bar))
        taken = draw_move_bar(paint, self._controls, layout.moves, moves)
        self.moves_place = taken
        top = animator.tray.draw(paint, layout.tray, taken.right, animator.stage.now)
        self._offer_rolls(animator.tray.places)
        return min(top, taken.top) if moves else top

    def _draw_log_and_bar(self, paint: Painter, layout: PlayLayout, bar: list[Order]) -> None:
        paint.fill(layout.footer, palette.BACKDROP)
        self._controls.add(Hotspot(layout.footer))
        rolls = draw_log(paint, layout.log, self._controller.animator.game_log.log, self.scrolled)
        self._offer_rolls(rolls)
        draw_bar(paint, self._controls, layout.bar, bar)

    def _offer_rolls(self, places: Iterable[tuple[FRect, Roll]]) -> None:
        for place, roll in places:
            tip = []
            if self._controller.idle and place.height < FULL_ROLL_HEIGHT:
                tip = [TipLine(roll.sentence), TipLine("Click: see it again, and its lesson", palette.GOLD)]
            self._controls.add(Hotspot(place, partial(self._open_roll, roll), tip=tip))
