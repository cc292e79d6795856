"""Draws a blueprint with the game's own art, fully lit."""

import os
from itertools import chain

import numpy as np
import pygame
from msgspec.structs import replace

from game.dungeon.files.stamps import stamp_of
from game.dungeon.spots import door_sprite
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import Point, grown
from game.model.level import AnySpot, DoorSpot, LootSpot, MonsterSpot, NoteSpot, PropSpot, StairsSpot, TrapSpot
from game.model.terrain import Terrain, Tile, open_ground
from game.ui.kit.app import open_window
from game.ui.kit.sprites import TILE, sprite
from game.ui.world.ground import WATERS, Ground, waters_within

_STAIRS = {"start": "stairs_up+gm_start", "up": "stairs_up", "down": "stairs_down"}
_FASTENINGS = {"locked": "+padlock", "stuck": "+jammed"}
_UNWALLED = np.full((3, 3), Tile.WALL, np.uint8)


def ground_sprite(tile: Tile, theme: str) -> str:
    own = {Tile.WALL: "face_0", Tile.FLOOR: "floor_0", Tile.CORRIDOR: "path_0", Tile.CARPET: "carpet"}
    return f"{theme}_{own[tile]}" if tile in own else WATERS.get(tile, "chasm_edge")


def spot_sprite(spot: AnySpot, catalogue: Catalogue, terrain: Terrain = _UNWALLED) -> str:
    match spot:
        case StairsSpot():
            return _STAIRS[spot.leads]
        case DoorSpot():
            hidden = ("+gm_well_hidden" if spot.well_hidden else "+gm_secret") * spot.secret
            return (
                door_sprite(terrain, spot.at, portcullis=spot.fastening == "portcullis")
                + _FASTENINGS.get(spot.fastening or "", "")
                + hidden
            )
        case TrapSpot():
            return catalogue.traps[spot.kind].sprite + "+gm_well_hidden" * spot.well_hidden
        case MonsterSpot():
            return catalogue.monsters[spot.kind].sprite + "+gm_asleep" * spot.asleep
        case PropSpot():
            return catalogue.props[spot.kind].sprite
        case LootSpot(chest=""):
            lone = len(set(spot.items)) == 1 and not (spot.gold or spot.rolled)
            return (
                catalogue.items[spot.items[0]].emblem if lone else "coins" if stamp_of(spot) == "gold" else "pile"
            ) + "+gm_secret" * spot.hidden
        case LootSpot():
            return catalogue.chests[spot.chest].sprite + "+padlock" * spot.locked
    return "gm_note"


def depth_of(spot: AnySpot) -> int:
    """Later ones are drawn over earlier ones."""
    return (PropSpot, StairsSpot, DoorSpot, TrapSpot, LootSpot, MonsterSpot, NoteSpot).index(type(spot))


class Picture:
    """Repaints only what has changed from one blueprint to the next."""

    def __init__(self, blueprint: Blueprint, catalogue: Catalogue) -> None:
        self._catalogue, self._blueprint = catalogue, replace(blueprint, size=(0, 0), spots=())
        self.show(blueprint)

    def show(self, blueprint: Blueprint) -> None:
        old, self._blueprint = self._blueprint, blueprint
        if blueprint is old:
            return
        hung = {spot.at.plus(Point(1, 1)) for spot in blueprint.spots_where(blueprint.terrain == np.uint8(Tile.WALL))}
        if (old.size, old.heading.theme) != (blueprint.size, blueprint.heading.theme):
            self._ground = Ground(blueprint.heading.theme, (blueprint.size[0] + 2, blueprint.size[1] + 2))
        # With a rim, so that floor on the map's edge has its walls. Deep rock stays black.
        walled = np.pad(blueprint.terrain, 1, constant_values=Tile.WALL)
        self._ground.update(walled * grown(open_ground(walled)), hung)

    def spots_within(self, tiles: pygame.Rect) -> list[AnySpot]:
        xs, ys = self._blueprint.places
        shown = (xs >= tiles.left) & (xs < tiles.right) & (ys >= tiles.top) & (ys < tiles.bottom)
        return [self._blueprint.spots[index] for index in np.flatnonzero(shown).tolist()]

    def draw(self, canvas: pygame.Surface, origin: tuple[int, int]) -> None:
        """`origin` is the art pixel at the canvas's top left."""
        (left, top), terrain = origin, self._blueprint.terrain
        self._ground.draw(canvas, (left + TILE, top + TILE))
        tiles = pygame.Rect(left // TILE, top // TILE, canvas.width // TILE + 2, canvas.height // TILE + 2)
        things = (
            (spot.at, spot_sprite(spot, self._catalogue, terrain))
            for spot in sorted(self.spots_within(tiles), key=depth_of)
        )
        canvas.fblits(
            (sprite(name), (x * TILE - left, y * TILE - top))
            for (x, y), name in chain(waters_within(terrain, tiles), things)
        )


def without_a_window() -> None:
    """Sprites and fonts need a display to be loaded, if only an imaginary one."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        open_window((1, 1))
