"""Eases each change of screen: a whole one comes up out of the dark, and what lies under an overlay sinks into it."""

from collections.abc import Sequence

from game.ui.kit.base_screen import BaseScreen
from game.ui.kit.painter import Painter
from game.ui.kit.settings import may_move

WHOLE_SCREEN_SECONDS = 0.3
OVERLAY_SECONDS = 0.12

# These are levels for `Painter.dim`.
DARKEST = 70
UNDIMMED = 255


class Fade:
    """Watches which screens are on show, and dims the picture for a moment after they change."""

    def __init__(self) -> None:
        self._shown: list[BaseScreen] = []
        self._rising = 0.0
        """Says how much of a whole screen's rise is still to come, from 1 down to 0."""
        self._sinking = 0.0
        """Says the same of the sinking of what is under the top overlay."""

    @property
    def busy(self) -> bool:
        return self._rising > 0 or self._sinking > 0

    def update(self, shown: Sequence[BaseScreen], seconds: float) -> None:
        """Lets time pass. `shown` is a whole screen, and then any overlays on it."""
        before = self._shown
        self._shown = list(shown)
        self._rising = max(0, self._rising - seconds / WHOLE_SCREEN_SECONDS)
        self._sinking = max(0, self._sinking - seconds / OVERLAY_SECONDS)
        if not (before and may_move()):
            return
        if shown[0] is not before[0]:
            self._rising = 1
            self._sinking = 0
        elif len(shown) > len(before):
            self._sinking = 1
        elif len(shown) < len(before):
            self._sinking = 0

    def dim_under(self, paint: Painter, overlay: BaseScreen) -> None:
        """Dims what has been drawn so far, before an overlay is drawn on it."""
        is_on_top = overlay in self._shown[-1:]
        sinking = self._sinking if is_on_top else 0
        level = overlay.brightness_beneath
        paint.dim(round(level + (UNDIMMED - level) * sinking**2))

    def dim_all(self, paint: Painter) -> None:
        """Dims the finished picture, if a whole screen is still coming up."""
        if self._rising:
            paint.dim(round(UNDIMMED - (UNDIMMED - DARKEST) * self._rising**2))
