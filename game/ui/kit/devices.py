"""Lists the input devices. To add one, write a class like `Mouse` in a file of its own, and name it in `DEVICES`."""

from collections.abc import Callable
from typing import Protocol

import pygame

from game.ui.kit.actions import Press
from game.ui.kit.base_screen import BaseScreen
from game.ui.kit.keyboard import Keyboard
from game.ui.kit.mouse import Mouse


class InputDevice(Protocol):
    """Turns the events of one kind of hardware into actions."""

    def translate(self, event: pygame.Event, top: BaseScreen) -> Press | None:
        """Returns what an event asks of the top screen, or None if it asks nothing or is another device's."""


DEVICES: list[Callable[[], InputDevice]] = [Keyboard, Mouse]
"""Each app makes one of each."""
