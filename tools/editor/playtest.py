"""The real game on an unfinished level: a play-test, and a look by torchlight."""

from functools import cache

import numpy as np
import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.content.shipped import LIBRARY, level_catalogue
from game.dungeon.files.reading import floors_below
from game.dungeon.files.screening import LevelError
from game.dungeon.preparing import RIM
from game.dungeon.problems import misplaced
from game.dungeon.spots import layer_of
from game.model.blueprint import Blueprint
from game.model.geometry import Point
from game.model.items import TORCH
from game.model.level import StairsSpot, is_entrance
from game.model.recruit import Recruit
from game.model.terrain import firm_ground
from game.session import adventures
from game.session.session import Session, random_seed, rolled_party
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.screen import Screen
from game.ui.kit.way_out import WayOut
from game.ui.play.screen import PlayScreen
from game.ui.world.camera import Camera
from game.ui.world.renderer import WorldRenderer
from game.ui.world.stage import Stage
from tools.editor.document import EditorDocument
from tools.editor.edits import Box, InvalidEdit, cropped, mask_of, with_spots

GLIMPSE = 14
"""Tiles around the cursor: past the reach of sight."""


def starting_at(blueprint: Blueprint, at: Point | None) -> Blueprint:
    """From the nearest free floor, or with no tile from the entrance. What stands where it cannot is left out."""
    catalogue = level_catalogue()
    unsound = {id(spot) for spot, problem in misplaced(blueprint, catalogue) if problem.fatal}
    sound = with_spots(blueprint, (spot for spot in blueprint.spots if id(spot) not in unsound))
    if sound.start and at in (None, sound.start):
        return sound
    free = firm_ground(sound.terrain) & ~mask_of(sound, (spot.at for spot in sound.spots if layer_of(spot, catalogue)))
    if not free.any():
        raise InvalidEdit("There is no floor to stand on yet. Drag out a room first.")
    tiles = np.argwhere(free)
    start = StairsSpot(Point(*tiles[((tiles - (at or (0, 0))) ** 2).sum(axis=1).argmin()].tolist()), "start")
    return replace(
        sound, spots=(start, *(replace(spot, leads="up") if is_entrance(spot) else spot for spot in sound.spots))
    )


def play_test(editor: Screen, document: EditorDocument, rules_name: str, at: Point | None) -> None:
    """With the floors below, as they are saved, where those can be played."""
    floors, notice = [starting_at(document.blueprint, at)], "A play-test. F5 or F6 goes back to the editor."
    try:
        floors += (floor for _, floor in floors_below(document.place, document.blueprint, level_catalogue()))
    except LevelError as error:
        notice = f"The play-test ends with this floor. {error}"
    screen = PlayScreen(
        editor.app,
        adventures.begin(LIBRARY.edition(rules_name), random_seed(), floors),
        None,
        WayOut.back_to(editor, "Back to the editor"),
    )
    screen.controller.tell(notice)
    editor.app.push(screen)


class Glimpse:
    """What one hero with a torch would see from a tile."""

    def __init__(self, blueprint: Blueprint, at: Point) -> None:
        self.blueprint, self.at, self._corner = blueprint, at, at.minus(Point(GLIMPSE, GLIMPSE))
        near = starting_at(
            cropped(blueprint, Box(self._corner, (2 * GLIMPSE + 1, 2 * GLIMPSE + 1))), Point(GLIMPSE, GLIMPSE)
        )
        # Under these rules the heroes act first, so no monster has moved.
        session = Session.begin(LIBRARY.edition("d18"), 0, [_torchbearer()], floors=[near])
        self.stage, self._renderer = Stage(session.view), WorldRenderer()

    def draw(self, surface: pygame.Surface, area: pygame.Rect, centre: Vector2, zoom: int) -> None:
        """Over whatever is there, where it is brighter."""
        camera, lit = Camera(), opaque_canvas(area.size)
        camera.area = camera.clear_area = lit.get_rect()
        camera.centre, camera.zoom = centre - (0.5, 0.5) - self._corner + RIM, zoom
        self._renderer.draw(lit, camera, self.stage)
        surface.blit(lit, area, special_flags=pygame.BLEND_RGB_MAX)


@cache
def _torchbearer() -> Recruit:
    """A human, who sees only by light."""
    hero = rolled_party(LIBRARY.edition("d18"), 0)[2]
    return replace(hero, gear=hero.gear[:1], supplies=(TORCH,))
