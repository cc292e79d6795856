"""Eases each change of screen: a whole one comes up out of the dark, and what lies under an overlay sinks into it."""

from collections.abc import Sequence

from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.settings import may_move

WHOLE_SCREEN_SECONDS, OVERLAY_SECONDS = 0.3, 0.12
DARKEST, UNDER_AN_OVERLAY, UNDIMMED = 70, 96, 255


class Fade:
    def __init__(self) -> None:
        self._shown: list[Screen] = []
        self._rising = self._sinking = 0.0
        """How much of each is still to come, from 1 down to 0."""

    @property
    def busy(self) -> bool:
        return bool(self._rising or self._sinking)

    def update(self, shown: Sequence[Screen], seconds: float) -> bool:
        """`shown` is a whole screen, and any overlays on it. True when a new whole one begins to come up."""
        before, self._shown = self._shown, list(shown)
        self._rising = max(0, self._rising - seconds / WHOLE_SCREEN_SECONDS)
        self._sinking = max(0, self._sinking - seconds / OVERLAY_SECONDS)
        if not (before and may_move()):
            return False
        if shown[0] is not before[0]:
            self._rising, self._sinking = 1, 0
        elif len(shown) != len(before):
            self._sinking = len(shown) > len(before)
        return shown[0] is not before[0]

    def dim_under(self, paint: Painter, overlay: Screen) -> None:
        sinking = self._sinking * (overlay in self._shown[-1:])
        paint.dim(round(UNDER_AN_OVERLAY + (UNDIMMED - UNDER_AN_OVERLAY) * sinking**2))

    def dim_all(self, paint: Painter) -> bool:
        """Says whether it did."""
        if self._rising:
            paint.dim(round(UNDIMMED - (UNDIMMED - DARKEST) * self._rising**2))
        return bool(self._rising)
