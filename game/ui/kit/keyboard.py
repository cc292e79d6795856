"""Turns the keyboard's events into actions."""

import pygame

from game.ui.kit import keys
from game.ui.kit.actions import Action, Press
from game.ui.kit.base_screen import BaseScreen


class Keyboard:
    """Looks each key up in the top screen's keymap. A held key belongs to the screen on which it went down."""

    def __init__(self) -> None:
        self._held_on: dict[int, BaseScreen] = {}
        """Holds the screen on which each held key went down, by the key's scancode."""
        self._latest_key_on: BaseScreen | None = None

    def translate(self, event: pygame.Event, top: BaseScreen) -> Press | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event, top)
            case pygame.TEXTINPUT:
                # The key that opened a screen types nothing on it.
                if self._latest_key_on in (top, None):
                    return Press(Action.TYPE, text=event.text)
            case pygame.KEYUP:
                self._held_on.pop(event.scancode, None)
                self._latest_key_on = None
            case pygame.WINDOWFOCUSLOST:
                self._held_on.clear()
        return None

    def _key_down(self, event: pygame.Event, top: BaseScreen) -> Press | None:
        repeat = event.scancode in self._held_on
        self._latest_key_on = self._held_on.setdefault(event.scancode, top)
        if self._latest_key_on is not top:
            return None
        name = keys.name_of(event)
        if not name:
            return None
        if top.takes_text and _types_a_character(event, name):
            return None  # It comes again as text.
        return Press(top.keymap.action_for(name), repeat, name)


def _types_a_character(event: pygame.Event, name: str) -> bool:
    character: str = event.unicode
    return bool(character) and character.isprintable() and not name.startswith("Ctrl")
