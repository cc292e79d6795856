"""The remembered terrain, painted once into chunks and repainted only where it changes."""

from collections.abc import Iterator
from functools import cache
from hashlib import blake2s
from itertools import product

import numpy as np
import pygame

from game.model.geometry import Point, Window, corner, grown, overlap, points, whole
from game.model.terrain import Terrain, Tile, open_ground
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.sprites import TILE, figure, sprite

CHUNK, CHUNKS_KEPT = 16, 200
HALF = TILE // 2
WATERS = {Tile.WATER: "water", Tile.DEEP_WATER: "deep_water", Tile.LAVA: "lava"}
_UNKNOWN, _WALL, _CORRIDOR, _CARPET, _CHASM = map(
    int, (Tile.UNKNOWN, Tile.WALL, Tile.CORRIDOR, Tile.CARPET, Tile.CHASM)
)
_FLOORS = (0, 1, 2, 3) * 8 + (4, 5, 6, 7, 4)
_PATHS = (0, 1, 2) * 4 + (3,)
_FACES = (0, 1, 2) * 5 + (3, 4, 5)


def _pick(variants: tuple[int, ...], at: Point) -> int:
    """The same for a tile in every run, with no pattern to the eye."""
    return variants[blake2s(b"%d %d" % at).digest()[0] % len(variants)]


def _tiles_of(chunk: Point) -> Window:
    return slice(chunk.x * CHUNK, (chunk.x + 1) * CHUNK), slice(chunk.y * CHUNK, (chunk.y + 1) * CHUNK)


class Ground:
    def __init__(self, theme: str, shape: tuple[int, ...]) -> None:
        self._theme = theme
        self._terrain: Terrain = np.zeros(shape, dtype=np.uint8)
        self._stale = np.zeros(shape, dtype=bool)
        self._hung: set[Point] = set()
        self._chunks: dict[Point, pygame.Surface] = {}
        self._foot_shadow = pygame.Surface((TILE, 4), pygame.SRCALPHA)
        for row, alpha in enumerate((95, 70, 45, 20)):
            self._foot_shadow.fill((8, 4, 20, alpha), (0, row, TILE, 1))

    def update(self, terrain: Terrain, hung: set[Point]) -> None:
        """`hung` are walls with something on them, which need a plain face."""
        changed = terrain != self._terrain
        for at in hung ^ self._hung:
            changed[at] = True
        self._terrain, self._hung = terrain, hung
        # A wall's rims depend on whether its neighbours are faces, and that on the tiles below them.
        self._stale |= grown(grown(changed))

    def draw(self, canvas: pygame.Surface, origin: tuple[int, int]) -> None:
        side = CHUNK * TILE
        for x in range(origin[0] // side, (origin[0] + canvas.width) // side + 1):
            for y in range(origin[1] // side, (origin[1] + canvas.height) // side + 1):
                place = pygame.Rect(x * side - origin[0], y * side - origin[1], side, side)
                if chunk := self._chunk(Point(x, y)):
                    canvas.blit(chunk, place)
                else:
                    canvas.fill(0, place.clip(canvas.get_rect()))

    def _chunk(self, key: Point) -> pygame.Surface | None:
        """Painted only once it is on show, and forgotten when long unused, so that a huge map costs no more."""
        window, chunk = _tiles_of(key), self._chunks.pop(key, None)
        if min(key) >= 0 and (stale := self._stale[window]).any():
            if tiles := points(stale if chunk else stale & (self._terrain[window] != Tile.UNKNOWN), corner(window)):
                chunk = chunk or opaque_canvas((CHUNK * TILE, CHUNK * TILE))
                self._paint(chunk, corner(window), tiles)
            stale[:] = False
        if chunk:
            self._chunks[key] = chunk
        if len(self._chunks) > CHUNKS_KEPT:
            del self._chunks[oldest := next(iter(self._chunks))]
            self._stale[_tiles_of(oldest)] = True
        return chunk

    def _paint(self, chunk: pygame.Surface, first: Point, tiles: list[Point]) -> None:
        # With a rim of two tiles all round.
        around = np.zeros((CHUNK + 4, CHUNK + 4), np.uint8)
        rimmed = slice(first.x - 2, first.x + CHUNK + 2), slice(first.y - 2, first.y + CHUNK + 2)
        here, on_the_map = overlap(rimmed, whole(self._terrain.shape))
        around[here] = self._terrain[on_the_map]
        low = open_ground(around)
        low[:, :-1] = low[:, :-1] | low[:, 1:]
        near, lows, theme, blits = around.tolist(), low.tolist(), self._theme, []
        for at in tiles:
            x, y = at.x - first.x + 2, at.y - first.y + 2
            place, tile = ((x - 2) * TILE, (y - 2) * TILE), near[x][y]
            if tile == _UNKNOWN:
                chunk.fill(0, (place, (TILE, TILE)))
            elif tile == _WALL and lows[x][y]:
                blits.append((sprite(f"{theme}_face_{0 if at in self._hung else _pick(_FACES, at)}"), place))
            elif tile == _WALL:
                blits.append(
                    (_wall_top(theme, *(tuple(column[y - 1 : y + 2]) for column in lows[x - 1 : x + 2])), place)
                )
            elif tile == _CHASM:
                blits += (
                    (image, place) for image in _chasm(near[x][y - 1], near[x - 1][y], near[x + 1][y], near[x][y + 1])
                )
            else:
                blits.append((sprite(f"{theme}_{_paving(tile, at)}"), place))
                if near[x][y - 1] == _WALL:
                    blits.append((self._foot_shadow, place))
        chunk.fblits(blits)


def _paving(tile: int, at: Point) -> str:
    if tile == _CARPET:
        return "carpet"
    return f"path_{_pick(_PATHS, at)}" if tile == _CORRIDOR else f"floor_{_pick(_FLOORS, at)}"


def _chasm(north: int, west: int, east: int, south: int) -> Iterator[pygame.Surface]:
    yield sprite("chasm" if north in (Tile.CHASM, Tile.UNKNOWN) else "chasm_edge")
    for beside, rim, mirrored in (west, "west", False), (east, "west", True), (south, "south", False):
        if beside not in (Tile.UNKNOWN, Tile.WALL, Tile.CHASM):
            yield figure((f"chasm_rim_{rim}",), mirrored=mirrored)


@cache
def _wall_top(theme: str, *low: tuple[bool, ...]) -> pygame.Surface:
    """`low` is the three columns around it: true for ground, and for the face of a wall."""
    top = opaque_canvas((TILE, TILE))
    for x, y in product((0, 1), repeat=2):
        neither = "inner" if low[2 * x][2 * y] else "fill"
        piece = ((neither, "ends"), ("sides", "outer"))[low[2 * x][1]][low[1][2 * y]]
        top.blit(sprite(f"{theme}_top_{piece}"), (x * HALF, y * HALF), (x * HALF, y * HALF, HALF, HALF))
    return top


def waters_within(terrain: Terrain, shown: pygame.Rect) -> Iterator[tuple[Point, str]]:
    """They move, so they are laid over the painted ground."""
    area = shown.clip((0, 0), terrain.shape)
    for tile, name in WATERS.items():
        for at in points(
            terrain[area.left : area.right, area.top : area.bottom] == np.uint8(tile), Point(*area.topleft)
        ):
            yield at, name
            if at.y and terrain.item(at.x, at.y - 1) not in WATERS and tile != Tile.LAVA:
                yield at, "water_edge"
