"""Makes up the events that a keyboard would send."""

import pygame

_SCANCODE_NAMES = {"Enter": "RETURN", "Esc": "ESCAPE", "?": "F1", "PgUp": "PAGEUP", "+": "EQUALS", "-": "MINUS"}


def tap(key: str) -> list[pygame.Event]:
    """Returns the events of a key going down and up. It has the game's name for it, such as "Esc" or "Ctrl+Z"."""
    bare_key = key.removeprefix("Ctrl+")
    scancode_name = _SCANCODE_NAMES.get(bare_key, bare_key).upper()
    details = {
        "scancode": getattr(pygame, f"KSCAN_{scancode_name}"),
        "key": 0,
        "mod": pygame.KMOD_NONE if key == bare_key else pygame.KMOD_LCTRL,
        "unicode": key.lower() if len(key) == 1 else "",
    }
    return [pygame.Event(pygame.KEYDOWN, details), pygame.Event(pygame.KEYUP, details)]
