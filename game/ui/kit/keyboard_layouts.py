"""Works out which symbol a key stands for while text input is off.

Text input is off outside text fields, because an input method would swallow the letters. SDL then reports only
what a key types by itself, whether or not Shift or AltGr is held, so the rest is looked up here.
"""

import pygame

ALT_GR = pygame.KMOD_RALT | pygame.KMOD_MODE

_WITH_SHIFT = {
    **dict(zip(",./;'[]\\`-=", '<>?:"{}|~_+', strict=True)),  # QWERTY
    "<": ">",  # The extra key of European keyboards
    ":": "/",  # AZERTY
}
_QUESTION_MARKS = {
    (pygame.KSCAN_M, ","),  # AZERTY
    (pygame.KSCAN_MINUS, ""),  # German: SDL reports no character for the sharp S
    (pygame.KSCAN_MINUS, "'"),  # Swiss, Spanish and Italian
    (pygame.KSCAN_MINUS, "+"),  # Nordic
    (pygame.KSCAN_SLASH, "."),  # Cyrillic, in the place that QWERTY has it
}
_WITH_ALT_GR = {
    pygame.KSCAN_5: "[",  # AZERTY
    pygame.KSCAN_MINUS: "]",
    pygame.KSCAN_8: "[",  # QWERTZ
    pygame.KSCAN_9: "]",
}


def symbol_of(event: pygame.Event) -> str:
    """Returns what a key press would type. A character that text input has already supplied is kept."""
    plain: str = event.unicode
    if event.mod & ALT_GR:
        return _WITH_ALT_GR.get(event.scancode, plain)
    if not event.mod & pygame.KMOD_SHIFT:
        is_azerty = _place_of("a") == pygame.KSCAN_Q
        return "-" if is_azerty and event.scancode == pygame.KSCAN_6 else plain
    if (event.scancode, plain) in _QUESTION_MARKS:
        return "?"
    if event.scancode == pygame.KSCAN_7:
        # The key in the place of QWERTY's slash tells these layouts apart.
        if _place_of("-") == pygame.KSCAN_SLASH:  # QWERTZ
            return "/"
        if _place_of(".") == pygame.KSCAN_SLASH:  # Cyrillic
            return "?"
    return _WITH_SHIFT.get(plain, plain)


def _place_of(character: str) -> int:
    """Returns the scancode of the key that types a character on the layout in use, or 0."""
    # pygame offers this look-up only as the indexing of a table that is kept by scancode.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return int(scancodes[ord(character)])
