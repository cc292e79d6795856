"""Says where a game returns to when it is left."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.kit.screen import Screen


class WayOut(NamedTuple):
    """Holds the label and the deed of the button that leaves a game."""

    label: str
    go: Callable[[], object]
    is_a_trial: bool = False
    """The game was begun from the arena or the editor, and nothing of it is kept."""

    @classmethod
    def back_to(cls, screen: Screen, label: str) -> "WayOut":
        """Returns the way out of a trial, which closes everything over the screen that began it."""

        def go() -> None:
            while screen.app.screens[-1] is not screen:
                screen.app.pop()

        return cls(label, go, is_a_trial=True)
