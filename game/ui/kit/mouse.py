"""Turns the mouse's buttons and wheel into actions."""

import pygame

from game.ui.kit.actions import Action, Press
from game.ui.kit.base_screen import BaseScreen

BUTTONS = {pygame.BUTTON_LEFT: Action.CLICK, pygame.BUTTON_RIGHT: Action.RIGHT_CLICK}
_BUTTON_EVENTS = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
POINTER_EVENTS = (*_BUTTON_EVENTS, pygame.MOUSEMOTION, pygame.WINDOWLEAVE)
"""These say where the pointer is."""


class Mouse:
    """Gives the same actions on every screen."""

    def translate(self, event: pygame.Event, top: BaseScreen) -> Press | None:
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button in BUTTONS:
                return Press(BUTTONS[event.button], pixel=event.pos)
            case pygame.MOUSEBUTTONUP if BUTTONS.get(event.button) is Action.CLICK:
                return Press(Action.RELEASE)
            case pygame.MOUSEWHEEL if event.y:  # SDL adds a touchpad's fractions up into these whole notches.
                return Press(Action.SCROLL, notches=event.y)
        return None


def is_an_echo_of_the_wheel(event: pygame.Event) -> bool:
    """Says whether this is the click that pygame also reports for each notch of the wheel."""
    return event.type in _BUTTON_EVENTS and event.button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
