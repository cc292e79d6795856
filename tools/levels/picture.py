"""Draws a blueprint with the game's own art, fully lit."""

import os
from itertools import chain

import numpy as np
import pygame
from msgspec.structs import replace

from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import Point, grown
from game.model.level import AnySpot
from game.model.terrain import Tile, open_ground
from game.ui.kit.sprites import TILE, sprite
from game.ui.kit.window import open_window
from game.ui.world.ground import Ground, waters_within
from tools.levels.sprite_names import drawing_order, spot_sprite

_RIM = Point(1, 1)
"""The ground has a rim of rock, so that floor on the map's edge has its walls."""


class BlueprintPicture:
    """Draws one blueprint after another, and repaints only the ground that has changed between them."""

    def __init__(self, blueprint: Blueprint, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        # No real blueprint has this size, so the first that is shown is painted afresh.
        self._blueprint = replace(blueprint, size=(0, 0), spots=())
        self.show(blueprint)

    def show(self, blueprint: Blueprint) -> None:
        """Makes this the blueprint that `draw` draws."""
        old = self._blueprint
        if blueprint is old:
            return
        self._blueprint = blueprint
        if old.size != blueprint.size or old.heading.theme != blueprint.heading.theme:
            width, height = blueprint.size
            self._ground = Ground(blueprint.heading.theme, (width + 2, height + 2))
        on_walls = blueprint.spots_where(blueprint.terrain == np.uint8(Tile.WALL))
        hung = {spot.at.plus(_RIM) for spot in on_walls}
        rimmed = np.pad(blueprint.terrain, 1, constant_values=Tile.WALL)
        deep_rock = ~grown(open_ground(rimmed))
        rimmed[deep_rock] = Tile.UNKNOWN  # It stays black.
        self._ground.update(rimmed, hung)

    def draw(self, canvas: pygame.Surface, origin: tuple[int, int]) -> None:
        """Fills the canvas, with the art pixel `origin` at its top left."""
        left, top = origin
        terrain = self._blueprint.terrain
        self._ground.draw(canvas, (left + TILE, top + TILE))
        tiles = pygame.Rect(left // TILE, top // TILE, canvas.width // TILE + 2, canvas.height // TILE + 2)
        spots = sorted(self._spots_within(tiles), key=drawing_order)
        things = ((spot.at, spot_sprite(spot, self._catalogue, terrain)) for spot in spots)
        placed = chain(waters_within(terrain, tiles), things)
        canvas.fblits((sprite(name), (x * TILE - left, y * TILE - top)) for (x, y), name in placed)

    def _spots_within(self, tiles: pygame.Rect) -> list[AnySpot]:
        xs, ys = self._blueprint.places
        shown = (xs >= tiles.left) & (xs < tiles.right) & (ys >= tiles.top) & (ys < tiles.bottom)
        return [self._blueprint.spots[index] for index in np.flatnonzero(shown).tolist()]


def without_a_window() -> None:
    """Opens an imaginary display if there is none, since sprites and fonts cannot be loaded without one."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        open_window((1, 1))
