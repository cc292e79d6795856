"""Tells a tap too many from a new order, so that it never spends the next hero's go."""

import math

from game.ui.kit.gestures import DOUBLE_TAP_SECONDS

PAUSE_AFTER_A_WALK = 0.5
"""A player who taps out a walk notices late that it is over, so its keys count again only after this pause."""


class StrayTaps:
    """Any other key acts at once, and so does the same key at the pace of a player who means it."""

    def __init__(self) -> None:
        self._go: object = None
        self._keys: list[str] = []
        """The keys that have given orders in that go, with the latest last."""
        self._tapped_at = -math.inf
        self._was_walking = False

    def note(self, key_name: str, go: object, now: float, *, is_step: bool) -> None:
        """Records a key that gave an order. `go` tells one hero's go from another, and is None outside a fight."""
        if go != self._go or go is None:
            self._keys = []
        self._was_walking = is_step and bool(self._keys)
        self._keys.append(key_name)
        self._go = go
        self._tapped_at = now

    def is_double(self, key_name: str, now: float) -> bool:
        return self._keys[-1:] == [key_name] and now - self._tapped_at < DOUBLE_TAP_SECONDS

    def spills_over(self, key_name: str, go: object, now: float) -> bool:
        """Says whether a key was meant for a go that has since ended."""
        if go == self._go:
            return False
        if not self._was_walking:
            return self.is_double(key_name, now)
        if key_name in self._keys and now - self._tapped_at < PAUSE_AFTER_A_WALK:
            self._tapped_at = now
            return True
        return False
