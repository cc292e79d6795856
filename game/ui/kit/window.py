"""Opens the window, and changes how it sits on the desktop."""

import os

import pygame

from game.ui.kit import sprites
from game.ui.kit.window_size import SMALLEST_WINDOW, Size, opening_size

KEY_REPEAT_DELAY_MS = 230
KEY_REPEAT_INTERVAL_MS = 85


class NoDisplay(RuntimeError):  # noqa: N818
    """Says why there can be no window, in words that follow "but"."""


def open_window(size: Size | None = None, *, last: Size | None = None) -> None:
    """Opens the window. With no size given, it takes the `last` as far as that fits."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"it could not open one ({error})") from error
    # Left to itself, SDL would run the game unseen.
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise NoDisplay("no screen was found")
    pygame.font.init()
    pygame.display.set_caption("Scrolls & Pouches")
    desktop = pygame.display.get_desktop_sizes()[0]
    pygame.display.set_mode(size or opening_size(desktop, last), pygame.RESIZABLE)
    pygame.display.set_icon(pygame.transform.scale_by(sprites.picture("window_icon"), 2))
    pygame.key.set_repeat(KEY_REPEAT_DELAY_MS, KEY_REPEAT_INTERVAL_MS)


class Window:
    """Stands for the window that `open_window` opens, and remembers what pygame cannot be asked about it."""

    def __init__(self) -> None:
        self._size_before_full_screen: Size | None = None
        self._text_input_is_on: bool | None = None

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    @property
    def windowed_size(self) -> Size:
        """Returns the size that it has whenever it does not fill the screen."""
        return self._size_before_full_screen or self.surface.size

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self._size_before_full_screen:
            self._size_before_full_screen = self.surface.size
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        elif self._size_before_full_screen and not wanted:
            # This takes two steps, since a window manager ignores a size that is asked for as full screen ends.
            pygame.display.set_mode((0, 0), pygame.RESIZABLE)
            pygame.display.set_mode(self._size_before_full_screen, pygame.RESIZABLE)
            self._size_before_full_screen = None

    def grow_if_too_small(self, width: int, height: int) -> None:
        """Undoes as much of a resizing as went below the smallest size."""
        allowed = max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])
        if allowed != (width, height):
            pygame.display.set_mode(allowed, pygame.RESIZABLE)

    def set_text_input(self, wanted: bool) -> None:
        """Switches text input on or off. While it is on, an input method swallows the letters that give orders."""
        if wanted == self._text_input_is_on:
            return
        self._text_input_is_on = wanted
        if wanted:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
