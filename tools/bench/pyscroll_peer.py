"""The same map drawn the usual way: pyscroll, then a full-screen light map."""

from functools import cache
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


class _Tiles(pyscroll.data.PyscrollDataAdapter):  # type: ignore[misc]
    """One layer, with the furniture already painted in: the least work that pyscroll can be given."""

    tile_size = TILE, TILE
    visible_tile_layers = (0,)

    def __init__(self, view: View) -> None:
        super().__init__()
        self.map_size = width, height = view.chart.terrain.shape
        self._picture = opaque_canvas((width * TILE, height * TILE))
        ground = Ground(view.theme, self.map_size)
        ground.update(view.chart.terrain, set())
        ground.draw(self._picture, (0, 0))
        self._picture.fblits((sprite(thing.sprite), Vector2(thing.at) * TILE) for thing in view.things)
        self._images = {
            (x, y): self._picture.subsurface(x * TILE, y * TILE, TILE, TILE)
            for x in range(width)
            for y in range(height)
        }

    def get_animations(self) -> tuple[()]:
        return ()

    def _get_tile_image(self, x: int, y: int, layer: int) -> pygame.Surface | None:
        return self._images.get((x, y))


@cache
def _glow(pixels: int, colour: Colour) -> pygame.Surface:
    x, y = np.ogrid[-pixels:pixels, -pixels:pixels]
    strength = np.maximum(0, 1 - (x * x + y * y) / pixels**2) ** 2
    return opaque_copy(pygame.surfarray.make_surface((strength[..., None] * colour).astype(np.uint8)))


class Peer:
    """Its lights are drawn in advance, and neither flicker nor stop at walls."""

    def __init__(self, screen: pygame.Surface, view: View, zoom: int, creatures: int) -> None:
        self._screen, self._scale = screen, TILE * zoom
        layer = pyscroll.BufferedRenderer(_Tiles(view), screen.size, clamp_camera=False, zoom=zoom)
        self._group = pyscroll.PyscrollGroup(layer, default_layer=1)
        self._sprites: list[Any] = [pygame.sprite.Sprite() for _ in range(creatures)]
        for creature in self._sprites:
            creature.image, creature.rect = sprite("skeleton"), pygame.Rect(0, 0, TILE, TILE)
        self._group.add(self._sprites)
        self._light = opaque_canvas(screen.size)

    def draw(self, view: View, centre: Vector2, crowd: list[Actor]) -> None:
        for creature, actor in zip(self._sprites, crowd, strict=True):
            creature.rect.topleft = actor.at * TILE
        self._group.center((centre + Vector2(0.5)) * TILE)
        self._group.draw(self._screen)
        self._light.fill(AMBIENT)
        for light in filter(None, (*view.lights, view.torch)):
            glow = _glow(light.radius * self._scale, light.colour)
            at = (Vector2(light.at) - centre) * self._scale + self._screen.get_rect().center
            self._light.blit(glow, glow.get_rect(center=at), special_flags=pygame.BLEND_RGB_ADD)
        self._screen.blit(self._light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)


class TunedPeer(Peer):
    """Draws and lights at the art's own size, then enlarges the result."""

    def __init__(self, screen: pygame.Surface, view: View, zoom: int, creatures: int) -> None:
        super().__init__(opaque_canvas((screen.width // zoom, screen.height // zoom)), view, 1, creatures)
        self._window = screen

    def draw(self, view: View, centre: Vector2, crowd: list[Actor]) -> None:
        super().draw(view, centre, crowd)
        pygame.transform.scale(self._screen, self._window.size, self._window)
