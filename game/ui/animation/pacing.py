"""Times the scenes of an animation."""

from collections.abc import Iterator
from typing import TypeAlias

from game.ui.kit.settings import TIME_TAKEN, Settings
from game.ui.world.stage import Stage

Scene: TypeAlias = Iterator[None]
"""A scene is a generator that yields once a frame."""


class Pacer:
    """Measures out time on a stage's clock."""

    def __init__(self, stage: Stage, settings: Settings) -> None:
        self._stage = stage
        self._settings = settings
        self.is_skipping = False
        """While this is set, nothing takes any time."""

    def during(self, seconds: float) -> Iterator[float]:
        """Yields the share of the time that has passed, once a frame, until all of it has."""
        start = self._stage.now
        while not self.is_skipping and self._stage.now - start < seconds:
            yield (self._stage.now - start) / seconds

    def paced(self, seconds: float) -> float:
        """Shortens a time to suit the speed of dice that the player chose."""
        return seconds * TIME_TAKEN[self._settings.dice_speed]

    def during_paced(self, seconds: float) -> Iterator[float]:
        """Does as `during` does, at the speed of dice that the player chose."""
        return self.during(self.paced(seconds))

    def pause(self, seconds: float) -> Scene:
        """Waits, at the speed of dice that the player chose."""
        for _ in self.during_paced(seconds):
            yield
