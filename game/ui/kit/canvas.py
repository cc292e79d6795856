"""Makes every opaque surface.

A Mac's window has an alpha channel. A plain `pygame.Surface(size)`, `convert()` or a copy of the window inherits it,
and so starts out transparent, after which text drawn on it sits on solid boxes.
"""

from collections.abc import Sequence

import pygame


def opaque_canvas(size: Sequence[int]) -> pygame.Surface:
    """Returns a black surface with no alpha channel, whatever the window has."""
    return pygame.Surface(size, 0, 32)


def opaque_copy(image: pygame.Surface) -> pygame.Surface:
    """Returns a copy with no alpha channel."""
    copy = opaque_canvas(image.size)
    copy.blit(image)
    return copy
