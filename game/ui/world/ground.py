"""The remembered terrain, painted once into chunks and repainted only where it changes."""

from collections.abc import Iterator
from hashlib import blake2s

import numpy as np
import pygame

from game.model.geometry import EAST, NORTH, SOUTH, WEST, Point, Window, corner, grown, inside, points
from game.model.terrain import Terrain, Tile
from game.ui.sprites import TILE, figure, sprite

CHUNK, CHUNKS_KEPT = 16, 200
HALF = TILE // 2
WATERS = {Tile.WATER: "water", Tile.DEEP_WATER: "deep_water", Tile.LAVA: "lava"}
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
            for at in points(stale if chunk else stale & (self._terrain[window] != Tile.UNKNOWN), corner(window)):
                chunk = chunk or pygame.Surface((CHUNK * TILE, CHUNK * TILE)).convert()
                self._paint(chunk, (at.x % CHUNK * TILE, at.y % CHUNK * TILE), at)
            stale[:] = False
        if chunk:
            self._chunks[key] = chunk
        if len(self._chunks) > CHUNKS_KEPT:
            del self._chunks[oldest := next(iter(self._chunks))]
            self._stale[_tiles_of(oldest)] = True
        return chunk

    def _tile(self, at: Point) -> int:
        return int(self._terrain[at]) if inside(self._terrain.shape, at) else Tile.UNKNOWN

    def _is_face(self, at: Point) -> bool:
        return self._tile(at) <= Tile.WALL < self._tile(at.plus(SOUTH))

    def _is_low(self, at: Point) -> bool:
        return self._tile(at) > Tile.WALL or self._is_face(at)

    def _paint(self, chunk: pygame.Surface, place: tuple[int, int], at: Point) -> None:
        tile, theme = self._tile(at), self._theme
        if tile == Tile.UNKNOWN:
            chunk.fill(0, (place, (TILE, TILE)))
        elif self._is_face(at):
            chunk.blit(sprite(f"{theme}_face_{0 if at in self._hung else _pick(_FACES, at)}"), place)
        elif tile == Tile.WALL:
            self._paint_top(chunk, place, at)
        elif tile == Tile.CHASM:
            self._paint_chasm(chunk, place, at)
        else:
            names = {Tile.CORRIDOR: f"{theme}_path_{_pick(_PATHS, at)}", Tile.CARPET: f"{theme}_carpet"}
            chunk.blit(sprite(names.get(Tile(tile), f"{theme}_floor_{_pick(_FLOORS, at)}")), place)
            if self._tile(at.plus(NORTH)) == Tile.WALL:
                chunk.blit(self._foot_shadow, place)

    def _paint_chasm(self, chunk: pygame.Surface, place: tuple[int, int], at: Point) -> None:
        def has_lip(way: Point) -> bool:
            return self._tile(at.plus(way)) not in (Tile.UNKNOWN, Tile.WALL, Tile.CHASM)

        chunk.blit(sprite("chasm" if self._tile(at.plus(NORTH)) in (Tile.CHASM, Tile.UNKNOWN) else "chasm_edge"), place)
        for way, rim in (WEST, "west"), (EAST, "west"), (SOUTH, "south"):
            if has_lip(way):
                chunk.blit(figure((f"chasm_rim_{rim}",), mirrored=way == EAST), place)

    def _paint_top(self, chunk: pygame.Surface, place: tuple[int, int], at: Point) -> None:
        for x in 0, 1:
            for y in 0, 1:
                way = Point(2 * x - 1, 2 * y - 1)
                beside, beyond = (self._is_low(Point(at.x + way.x, at.y)), self._is_low(Point(at.x, at.y + way.y)))
                neither = "inner" if self._is_low(at.plus(way)) else "fill"
                piece = ((neither, "ends"), ("sides", "outer"))[beside][beyond]
                quarter = (x * HALF, y * HALF, HALF, HALF)
                chunk.blit(sprite(f"{self._theme}_top_{piece}"), (place[0] + x * HALF, place[1] + y * HALF), quarter)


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
