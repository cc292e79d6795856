"""The foot of the play screen: the log, the dice tray and the bar of orders."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.model.dice import Roll
from game.ui import palette
from game.ui.bindings import key_for
from game.ui.hud.kept import Kept
from game.ui.hud.log import draw_log
from game.ui.hud.strips import Order, draw_bar
from game.ui.painter import Painter
from game.ui.play.layout import Layout
from game.ui.play.pilot import Pilot
from game.ui.widgets import Controls, Hotspot, TipLine


class Footer:
    def __init__(self, pilot: Pilot, controls: Controls, open_roll: Callable[[Roll], object]) -> None:
        self._pilot, self._controls, self._open_roll, self._kept = pilot, controls, open_roll, Kept(controls)
        self._bar: list[Order] = []
        self.scrolled = 0

    def scroll_log(self, lines: int) -> None:
        self.scrolled = max(0, min(len(self._pilot.director.chronicle.log) - 6, self.scrolled + lines))

    def order_of(self, spot: Hotspot) -> str:
        """The usual key of the order that a button gave when it was drawn."""
        return next((order.key for order in self._bar if order.press == spot.press), spot.key)

    def draw(self, paint: Painter, layout: Layout, bar: list[Order]) -> float:
        """Returns the top of the dice, which may stand above it."""
        director, self._bar = self._pilot.director, bar
        log = director.chronicle.log

        def draw() -> None:
            paint.fill(layout.footer, palette.BACKDROP)
            self._controls.add(Hotspot(layout.footer))
            self._offer_rolls(draw_log(paint, layout.log, log, self.scrolled))
            draw_bar(paint, self._controls, layout.bar, [order._replace(key=key_for(order.key)) for order in bar])

        self._kept.draw(paint, layout.footer, (log[-1:], len(log), self.scrolled, bar, self._pilot.idle), draw)
        top = director.tray.draw(paint, layout.tray, layout.log.left, director.stage.now)
        self._offer_rolls(director.tray.places)
        return top

    def _offer_rolls(self, places: Iterable[tuple[FRect, Roll]]) -> None:
        for place, roll in places:
            tip = [TipLine(roll.sentence), TipLine("Click: see it again, and its lesson", palette.GOLD)]
            self._controls.add(
                Hotspot(
                    place, partial(self._open_roll, roll), tip=tip if self._pilot.idle and place.height < 100 else []
                )
            )
