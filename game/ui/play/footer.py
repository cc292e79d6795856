"""The foot of the play screen: the log, the dice tray and the bar of orders."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.model.dice import Roll
from game.ui.control.controller import PlayerController
from game.ui.hud.cached_panel import CachedPanel
from game.ui.hud.layout import PlayLayout
from game.ui.hud.log import draw_log
from game.ui.hud.strips import Order, draw_bar
from game.ui.kit import palette
from game.ui.kit.bindings import key_for
from game.ui.kit.painter import Painter
from game.ui.kit.widgets import Controls, Hotspot, TipLine


class Footer:
    def __init__(self, controller: PlayerController, controls: Controls, open_roll: Callable[[Roll], object]) -> None:
        self._controller, self._controls, self._open_roll, self._kept = (
            controller,
            controls,
            open_roll,
            CachedPanel(controls),
        )
        self._bar: list[Order] = []
        self.scrolled = 0

    def scroll_log(self, lines: int) -> None:
        self.scrolled = max(0, min(len(self._controller.animator.game_log.log) - 6, self.scrolled + lines))

    def order_of(self, spot: Hotspot) -> str:
        """The usual key of the order that a button gave when it was drawn."""
        return next((order.key for order in self._bar if order.press == spot.press), spot.key)

    def draw(self, paint: Painter, layout: PlayLayout, bar: list[Order]) -> float:
        """Returns the top of the dice, which may stand above it."""
        animator, self._bar = self._controller.animator, bar
        log = animator.game_log.log

        def draw() -> None:
            paint.fill(layout.footer, palette.BACKDROP)
            self._controls.add(Hotspot(layout.footer))
            self._offer_rolls(draw_log(paint, layout.log, log, self.scrolled))
            draw_bar(paint, self._controls, layout.bar, [order._replace(key=key_for(order.key)) for order in bar])

        self._kept.draw(paint, layout.footer, (log[-1:], len(log), self.scrolled, bar, self._controller.idle), draw)
        top = animator.tray.draw(paint, layout.tray, layout.log.left, animator.stage.now)
        self._offer_rolls(animator.tray.places)
        return top

    def _offer_rolls(self, places: Iterable[tuple[FRect, Roll]]) -> None:
        for place, roll in places:
            tip = [TipLine(roll.sentence), TipLine("Click: see it again, and its lesson", palette.GOLD)]
            self._controls.add(
                Hotspot(
                    place,
                    partial(self._open_roll, roll),
                    tip=tip if self._controller.idle and place.height < 100 else [],
                )
            )
