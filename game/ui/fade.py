"""Dissolves from one screen to the next."""

import time
from collections.abc import Sequence

import pygame

from game.ui.screen import Screen
from game.ui.settings import may_move

WHOLE_SCREEN_SECONDS, OVERLAY_SECONDS = 0.3, 0.1


class Fade:
    def __init__(self) -> None:
        self._screens: list[Screen] = []
        self._old, self.busy = pygame.Surface((0, 0)), False
        self._began, self._seconds = 0.0, 1.0

    def notice(self, surface: pygame.Surface, screens: Sequence[Screen]) -> None:
        """While the surface still holds the last frame."""
        if screens != self._screens:
            whole = any(not screen.overlay for screen in set(screens) ^ set(self._screens))
            self.busy = may_move() and bool(self._screens)
            if self.busy:
                self._old = self._old if self._old.size == surface.size else pygame.Surface(surface.size, 0, surface)
                self._old.blit(surface)
            self._screens, self._began, self._seconds = (
                list(screens),
                time.monotonic(),
                WHOLE_SCREEN_SECONDS if whole else OVERLAY_SECONDS,
            )

    def draw(self, surface: pygame.Surface) -> None:
        left = 1 - (time.monotonic() - self._began) / self._seconds
        if self.busy and left > 0 and self._old.size == surface.size:
            self._old.set_alpha(round(255 * left * left))
            surface.blit(self._old)
        else:
            self.busy = False
