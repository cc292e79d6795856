"""Eases each change of screen: a whole one comes up out of the dark, and what lies under an overlay sinks into it."""

import time
from collections.abc import Sequence

from game.ui.painter import Painter
from game.ui.screen import Screen
from game.ui.settings import may_move

WHOLE_SCREEN_SECONDS, OVERLAY_SECONDS = 0.3, 0.12
DARKEST, UNDER_AN_OVERLAY, UNDIMMED = 70, 96, 255


class Fade:
    def __init__(self) -> None:
        self._shown: list[Screen] = []
        self._rises_until = self._sinks_until = 0.0

    @property
    def busy(self) -> bool:
        return time.monotonic() < max(self._rises_until, self._sinks_until)

    def notice(self, shown: Sequence[Screen]) -> bool:
        """`shown` is a whole screen, and any overlays on it. True when a new whole one begins to come up."""
        before, self._shown = self._shown, list(shown)
        if not (before and may_move()):
            return False
        if shown[0] is not before[0]:
            self._rises_until, self._sinks_until = time.monotonic() + WHOLE_SCREEN_SECONDS, 0
        elif len(shown) != len(before):
            self._sinks_until = time.monotonic() + OVERLAY_SECONDS if len(shown) > len(before) else 0
        return shown[0] is not before[0]

    def dim_under(self, paint: Painter, overlay: Screen) -> None:
        sinking = overlay in self._shown[-1:] and _left(self._sinks_until, OVERLAY_SECONDS)
        paint.dim(round(UNDER_AN_OVERLAY + (UNDIMMED - UNDER_AN_OVERLAY) * sinking))

    def dim_all(self, paint: Painter) -> bool:
        """Says whether it did."""
        if rising := _left(self._rises_until, WHOLE_SCREEN_SECONDS):
            paint.dim(round(UNDIMMED - (UNDIMMED - DARKEST) * rising))
        return bool(rising)


def _left(until: float, seconds: float) -> float:
    """From 1 down to 0, slowing as it ends."""
    return max(0, (until - time.monotonic()) / seconds) ** 2
