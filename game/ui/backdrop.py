"""Enlarges a picture to about the window's size."""

import pygame


class _Enlarger:
    """Keeps one surface for all: making and dropping such large ones leaves holes that the process cannot give back."""

    def __init__(self) -> None:
        self._sheet = pygame.Surface((0, 0))

    def draw(self, surface: pygame.Surface, art: pygame.Surface, place: pygame.Rect) -> None:
        if not self._sheet.get_rect().contains((0, 0), place.size):
            size = max(place.width, self._sheet.width), max(place.height, self._sheet.height)
            self._sheet = pygame.Surface(size, 0, surface)
        large = self._sheet.subsurface((0, 0), place.size)
        surface.blit(pygame.transform.scale(art.convert(large), place.size, large), place)


draw_backdrop = _Enlarger().draw
