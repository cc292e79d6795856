"""Tells a tap too many from a new order, so that it never spends the next hero's go."""

from game.ui.kit.actions import Action
from game.ui.kit.gestures import DOUBLE_TAP_SECONDS, Burst

PAUSE_AFTER_A_WALK = 0.5
"""A player who taps out a walk notices late that it is over, so its steps count again only after this pause."""
LONGEST_OVERRUN_SECONDS = 2.0
"""A player who is still tapping this long after the walk ended means the next hero to move."""


class StrayTaps:
    """Lets any other action through at once, and the same one too at the pace of a player who means it."""

    def __init__(self) -> None:
        self._go: object = None
        self._actions: list[Action | None] = []
        """Holds the actions that have given orders in that go, with the latest last."""
        self._burst = Burst()
        self._was_walking = False

    def note(self, action: Action | None, go: object, now: float, *, is_step: bool) -> None:
        """Records a tap that gave an order. `go` tells one hero's go from another, and is None outside a fight."""
        if go != self._go or go is None:
            self._actions = []
        self._was_walking = is_step and bool(self._actions)
        self._actions.append(action)
        self._go = go
        self._burst = Burst(now)

    def is_double(self, action: Action | None, now: float) -> bool:
        """Says whether a tap only repeats the last. One that does keeps the burst going."""
        is_stray = self._actions[-1:] == [action] and self._burst.goes_on(now, DOUBLE_TAP_SECONDS)
        if is_stray:
            self._burst.add_stray(now)
        return is_stray

    def spills_over(self, action: Action | None, go: object, now: float) -> bool:
        """Says whether a tap was meant for a go that has since ended. One that was keeps the burst going."""
        if go == self._go:
            return False
        if not self._was_walking:
            return self.is_double(action, now)
        is_stray = action in self._actions and self._burst.goes_on(now, PAUSE_AFTER_A_WALK, LONGEST_OVERRUN_SECONDS)
        if is_stray:
            self._burst.add_stray(now)
        return is_stray
