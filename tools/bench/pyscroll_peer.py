"""Draws the same map as the game does in the usual way: with pyscroll, and then a light map over it."""

from functools import cache
from itertools import product
from typing import Any

import numpy as np
import pygame
import pyscroll
from pygame import Vector2

from game.model.entry import Colour
from game.session.view.snapshots import View
from game.ui.kit.canvas import opaque_canvas, opaque_copy
from game.ui.kit.sprites import TILE, sprite
from game.ui.world.actors import Actor
from game.ui.world.ground import Ground

AMBIENT = (72, 84, 140)


def _whole_floor(view: View) -> pygame.Surface:
    """Returns a picture of the ground with the furniture on it."""
    width, height = view.chart.terrain.shape
    picture = opaque_canvas((width * TILE, height * TILE))
    ground = Ground(view.theme, (width, height))
    ground.update(view.chart.terrain, set())
    ground.draw(picture, (0, 0))
    for thing in view.things:
        picture.blit(sprite(thing.sprite), Vector2(thing.at) * TILE)
    return picture


class _Tiles(pyscroll.data.PyscrollDataAdapter):  # type: ignore[misc]
    """Gives pyscroll one layer, with the furniture already painted in, which is the least work that it can have."""

    tile_size = TILE, TILE
    visible_tile_layers = (0,)

    def __init__(self, view: View) -> None:
        super().__init__()
        width, height = view.chart.terrain.shape
        self.map_size = width, height
        picture = _whole_floor(view)
        self._images = {}
        for x, y in product(range(width), range(height)):
            self._images[x, y] = picture.subsurface(x * TILE, y * TILE, TILE, TILE)

    def get_animations(self) -> tuple[()]:
        return ()

    def _get_tile_image(self, x: int, y: int, layer: int) -> pygame.Surface | None:
        return self._images.get((x, y))


@cache
def _glow(radius: int, colour: Colour) -> pygame.Surface:
    """Returns a round pool of light. Its radius is in pixels."""
    x, y = np.ogrid[-radius:radius, -radius:radius]
    strength = np.maximum(0, 1 - (x * x + y * y) / radius**2) ** 2
    pixels = (strength[..., None] * colour).astype(np.uint8)
    return opaque_copy(pygame.surfarray.make_surface(pixels))


class PyscrollPeer:
    """Lights the map at the window's size. Its lights are drawn in advance, and neither flicker nor stop at walls."""

    def __init__(self, screen: pygame.Surface, view: View, zoom: int, creatures: int) -> None:
        self._screen = screen
        self._pixels_per_tile = TILE * zoom
        self._light_map = opaque_canvas(screen.size)
        layer = pyscroll.BufferedRenderer(_Tiles(view), screen.size, clamp_camera=False, zoom=zoom)
        self._group = pyscroll.PyscrollGroup(layer, default_layer=1)
        self._creatures: list[Any] = [pygame.sprite.Sprite() for _ in range(creatures)]
        for creature in self._creatures:
            creature.image = sprite("skeleton")
            creature.rect = pygame.Rect(0, 0, TILE, TILE)
        self._group.add(self._creatures)

    def draw(self, view: View, centre: Vector2, crowd: list[Actor]) -> None:
        for creature, actor in zip(self._creatures, crowd, strict=True):
            creature.rect.topleft = actor.at * TILE
        self._group.center((centre + Vector2(0.5)) * TILE)
        self._group.draw(self._screen)
        self._light(view, centre)

    def _light(self, view: View, centre: Vector2) -> None:
        lights = list(view.lights)
        if view.torch:
            lights.append(view.torch)
        middle = self._screen.get_rect().center
        self._light_map.fill(AMBIENT)
        for light in lights:
            glow = _glow(light.radius * self._pixels_per_tile, light.colour)
            at = (Vector2(light.at) - centre) * self._pixels_per_tile + middle
            self._light_map.blit(glow, glow.get_rect(center=at), special_flags=pygame.BLEND_RGB_ADD)
        self._screen.blit(self._light_map, (0, 0), special_flags=pygame.BLEND_RGB_MULT)


class TunedPeer(PyscrollPeer):
    """Draws and lights at the art's own size, and then enlarges the result."""

    def __init__(self, screen: pygame.Surface, view: View, zoom: int, creatures: int) -> None:
        small_canvas = opaque_canvas((screen.width // zoom, screen.height // zoom))
        super().__init__(small_canvas, view, 1, creatures)
        self._window = screen

    def draw(self, view: View, centre: Vector2, crowd: list[Actor]) -> None:
        super().draw(view, centre, crowd)
        pygame.transform.scale(self._screen, self._window.size, self._window)
