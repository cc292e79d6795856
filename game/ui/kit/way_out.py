"""Where a game returns to when it is left."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.kit.screen import Screen


class WayOut(NamedTuple):
    label: str
    go: Callable[[], object]
    is_a_trial: bool = False
    """The game was begun from the arena or the editor, and nothing of it is kept."""

    @classmethod
    def back_to(cls, screen: Screen, label: str) -> "WayOut":
        def go() -> None:
            while screen.app.screens[-1] is not screen:
                screen.app.pop()

        return cls(label, go, is_a_trial=True)
