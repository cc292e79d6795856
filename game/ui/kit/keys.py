"""Turns key events into names, whatever the keyboard's layout."""

import pygame

from game.ui.kit.keyboard_layouts import ALT_GR, symbol_of

_BY_PLACE = {
    pygame.KSCAN_UP: "Up",
    pygame.KSCAN_DOWN: "Down",
    pygame.KSCAN_LEFT: "Left",
    pygame.KSCAN_RIGHT: "Right",
    pygame.KSCAN_HOME: "Home",
    pygame.KSCAN_PAGEUP: "PgUp",
    pygame.KSCAN_END: "End",
    pygame.KSCAN_PAGEDOWN: "PgDn",
    pygame.KSCAN_SPACE: "Space",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_ESCAPE: "Esc",
    pygame.KSCAN_TAB: "Tab",
    pygame.KSCAN_BACKSPACE: "Backspace",
    pygame.KSCAN_DELETE: "Del",
    pygame.KSCAN_F1: "?",
    pygame.KSCAN_KP_1: "End",
    pygame.KSCAN_KP_2: "Down",
    pygame.KSCAN_KP_3: "PgDn",
    pygame.KSCAN_KP_4: "Left",
    pygame.KSCAN_KP_5: "Space",
    pygame.KSCAN_KP_6: "Right",
    pygame.KSCAN_KP_7: "Home",
    pygame.KSCAN_KP_8: "Up",
    pygame.KSCAN_KP_9: "PgUp",
    pygame.KSCAN_KP_ENTER: "Enter",
}
"""Names the keys that go by where they are, whatever they type."""
_BY_PLACE |= {getattr(pygame, f"KSCAN_F{number}"): f"F{number}" for number in range(2, 13)}
_BY_PLACE |= {getattr(pygame, f"KSCAN_{digit}"): digit for digit in "0123456789"}

_AS_ON_QWERTY = {getattr(pygame, f"KSCAN_{letter}"): letter for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
_AS_ON_QWERTY |= {
    pygame.KSCAN_PERIOD: ">",
    pygame.KSCAN_COMMA: "<",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_SLASH: "?",
}
_SYMBOLS = {"/": "/", "?": "?", ">": ">", "<": "<", "[": "[", "]": "]", "+": "+", "=": "+", "-": "-"}
_ALT_GR_SYMBOLS = ("/", "?", ">", "<", "[", "]")


def name_of(event: pygame.Event) -> str | None:
    """Names a key press. Letters go by what is printed on the key; where that is not Latin, by where the key is."""
    typed = symbol_of(event)
    if event.mod & ALT_GR:
        # It types symbols on many layouts. With any other key it is Alt, whose shortcuts are the desktop's.
        return typed if typed in _ALT_GR_SYMBOLS else None
    if event.mod & pygame.KMOD_LALT:
        return None
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return _shortcut_name(event)
    place = _BY_PLACE.get(event.scancode)
    # Many layouts keep their symbols on the row of digits, of which only the heroes' four go by place alone.
    if typed in _SYMBOLS and place not in ("1", "2", "3", "4"):
        return _SYMBOLS[typed]
    if place:
        return place
    if typed and typed.isascii():
        return typed.upper() if typed.isprintable() and typed.strip() else None
    return _AS_ON_QWERTY.get(event.scancode)


def _shortcut_name(event: pygame.Event) -> str | None:
    """Names a press with Ctrl, or with a Mac's Cmd."""
    if pygame.K_a <= event.key <= pygame.K_z:
        name = chr(event.key).upper()
    else:
        name = _AS_ON_QWERTY.get(event.scancode) or _BY_PLACE.get(event.scancode, "")
    if not name:
        return None
    return f"Ctrl+Shift+{name}" if event.mod & pygame.KMOD_SHIFT else f"Ctrl+{name}"
