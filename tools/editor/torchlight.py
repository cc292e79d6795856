"""Shows what one hero with a torch would see from a tile, by beginning a real game there."""

from contextlib import suppress
from functools import cached_property

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.content.library import Edition, Library
from game.dungeon.preparing import RIM
from game.model.blueprint import Blueprint
from game.model.geometry import Point
from game.model.items import TORCH
from game.model.recruit import Recruit
from game.session.session import Session, rolled_party
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.sprites import TILE
from game.ui.world.camera import Camera
from game.ui.world.renderer import WorldRenderer
from game.ui.world.stage import Stage
from tools.editor.edits import Box, InvalidEdit, cropped
from tools.editor.playtest import starting_at
from tools.editor.viewport import Viewport

REACH = 14
"""Only this many tiles around the cursor are played, which is past the reach of sight."""
_RULES_NAME = "d18"
"""Under these rules the heroes act first, so no monster has moved."""
_HUMAN = 2
"""This member of the ready-made party sees only by light."""
_DUSK = 56, 56, 76


class _Glimpse:
    """Holds the game that was begun on one tile of one blueprint."""

    def __init__(self, blueprint: Blueprint, at: Point, edition: Edition, hero: Recruit) -> None:
        self.blueprint = blueprint
        self.at = at
        middle = Point(REACH, REACH)
        side = 2 * REACH + 1
        self._corner = at.minus(middle)
        nearby = cropped(blueprint, Box(self._corner, (side, side)))
        session = Session.begin(edition, 0, [hero], floors=[starting_at(nearby, middle, edition.catalogue)])
        self.stage = Stage(session.view)
        self._renderer = WorldRenderer()

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        """Draws over whatever is there, where it is brighter."""
        lit = opaque_canvas(viewport.area.size)
        camera = Camera()
        camera.area = lit.get_rect()
        camera.clear_area = lit.get_rect()
        # The camera measures from a tile's middle, and the viewport from its corner.
        camera.centre = viewport.centre - Vector2(0.5) - self._corner + RIM
        camera.zoom = viewport.scale // TILE
        self._renderer.draw(lit, camera, self.stage)
        surface.blit(lit, viewport.area, special_flags=pygame.BLEND_RGB_MAX)


class Torchlight:
    """Darkens the map, and lights what can be seen from the cursor."""

    def __init__(self, library: Library) -> None:
        self.is_on = False
        self._library = library
        self._glimpse: _Glimpse | None = None

    @cached_property
    def _torchbearer(self) -> Recruit:
        hero = rolled_party(self._library.edition(_RULES_NAME), 0)[_HUMAN]
        return replace(hero, gear=hero.gear[:1], supplies=(TORCH,))

    def update(self, seconds: float) -> None:
        if self._glimpse:
            self._glimpse.stage.advance(seconds)

    def draw(self, surface: pygame.Surface, viewport: Viewport, blueprint: Blueprint, at: Point) -> None:
        """Goes on showing the last glimpse of this blueprint if there is no floor near the tile."""
        glimpse = self._glimpse
        if not glimpse or glimpse.blueprint is not blueprint or glimpse.at != at:
            with suppress(InvalidEdit):
                self._glimpse = _Glimpse(blueprint, at, self._library.edition(_RULES_NAME), self._torchbearer)
        surface.fill(_DUSK, viewport.area, pygame.BLEND_RGB_MULT)
        if self._glimpse and self._glimpse.blueprint is blueprint:
            self._glimpse.draw(surface, viewport)
