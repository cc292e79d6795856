"""Paints the remembered terrain once, into chunks, and repaints it only where it changes."""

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

CHUNK = 16
"""A chunk is a square with this many tiles to a side."""
CHUNKS_KEPT = 200
RIM = 2
"""A tile's look depends on tiles up to this far away."""
HALF = TILE // 2
WATERS = {Tile.WATER: "water", Tile.DEEP_WATER: "deep_water", Tile.LAVA: "lava"}

# Plain numbers compare faster than members of an enum.
_UNKNOWN = int(Tile.UNKNOWN)
_WALL = int(Tile.WALL)
_CORRIDOR = int(Tile.CORRIDOR)
_CARPET = int(Tile.CARPET)
_CHASM = int(Tile.CHASM)

# These number the variants of a sprite. The plain ones are repeated, so that they come up most often.
_FLOORS = (0, 1, 2, 3) * 8 + (4, 5, 6, 7, 4)
_PATHS = (0, 1, 2) * 4 + (3,)
_FACES = (0, 1, 2) * 5 + (3, 4, 5)
_PLAIN_FACE = 0


def _pick(variants: tuple[int, ...], at: Point) -> int:
    """Picks the same variant for a tile in every run, with no pattern to the eye."""
    noise = blake2s(b"%d %d" % at).digest()[0]
    return variants[noise % len(variants)]


def _tiles_of(chunk: Point) -> Window:
    return slice(chunk.x * CHUNK, (chunk.x + 1) * CHUNK), slice(chunk.y * CHUNK, (chunk.y + 1) * CHUNK)


def _foot_shadow() -> pygame.Surface:
    """Makes the shadow that a wall casts on the tile below it."""
    alphas = 95, 70, 45, 20
    shadow = pygame.Surface((TILE, len(alphas)), pygame.SRCALPHA)
    for row, alpha in enumerate(alphas):
        shadow.fill((8, 4, 20, alpha), (0, row, TILE, 1))
    return shadow


class Ground:
    """Holds the picture of one floor's terrain.

    A chunk is painted only once it is on show, and forgotten when long unused, so that a huge map costs no more.
    """

    def __init__(self, theme: str, shape: tuple[int, ...]) -> None:
        self._theme = theme
        self._terrain: Terrain = np.zeros(shape, dtype=np.uint8)
        self._stale = np.zeros(shape, dtype=bool)
        self._hung: set[Point] = set()
        self._chunks: dict[Point, pygame.Surface] = {}
        """The chunk that was used longest ago comes first."""
        self._foot_shadow = _foot_shadow()

    def update(self, terrain: Terrain, hung: set[Point]) -> None:
        """Notes which tiles need repainting. `hung` are walls with something on them, which need a plain face."""
        changed = terrain != self._terrain
        for at in hung ^ self._hung:
            changed[at] = True
        self._terrain = terrain
        self._hung = hung
        # A wall's rims depend on whether its neighbours are faces, and that on the tiles below them.
        self._stale |= grown(grown(changed))

    def draw(self, canvas: pygame.Surface, origin: tuple[int, int]) -> None:
        """Covers the canvas with the part of the map that starts at `origin`, which is in the art's pixels."""
        left, top = origin
        side = CHUNK * TILE
        for x in range(left // side, (left + canvas.width) // side + 1):
            for y in range(top // side, (top + canvas.height) // side + 1):
                place = pygame.Rect(x * side - left, y * side - top, side, side)
                if chunk := self._chunk(Point(x, y)):
                    canvas.blit(chunk, place)
                else:
                    canvas.fill(0, place.clip(canvas.get_rect()))

    def _chunk(self, key: Point) -> pygame.Surface | None:
        """Returns a chunk's picture, up to date, or None if nothing in it is known."""
        chunk = self._chunks.pop(key, None)
        if min(key) >= 0:
            chunk = self._repainted(chunk, _tiles_of(key))
        if chunk:
            self._chunks[key] = chunk
        if len(self._chunks) > CHUNKS_KEPT:
            self._forget_oldest()
        return chunk

    def _repainted(self, chunk: pygame.Surface | None, window: Window) -> pygame.Surface | None:
        stale = self._stale[window]
        if not stale.any():
            return chunk
        if not chunk:
            # A new chunk is black already, so only its known tiles need paint.
            stale = stale & (self._terrain[window] != Tile.UNKNOWN)
        tiles = points(stale, corner(window))
        if tiles:
            chunk = chunk or opaque_canvas((CHUNK * TILE, CHUNK * TILE))
            self._paint(chunk, corner(window), tiles)
        self._stale[window] = False
        return chunk

    def _forget_oldest(self) -> None:
        oldest = next(iter(self._chunks))
        del self._chunks[oldest]
        self._stale[_tiles_of(oldest)] = True

    def _terrain_around(self, first: Point) -> Terrain:
        """Returns the terrain of the chunk that starts at `first`, with a rim all round."""
        around = np.zeros((CHUNK + 2 * RIM, CHUNK + 2 * RIM), np.uint8)
        rimmed = slice(first.x - RIM, first.x + CHUNK + RIM), slice(first.y - RIM, first.y + CHUNK + RIM)
        here, on_the_map = overlap(rimmed, whole(self._terrain.shape))
        around[here] = self._terrain[on_the_map]
        return around

    def _paint(self, chunk: pygame.Surface, first: Point, tiles: list[Point]) -> None:
        around = self._terrain_around(first)
        # Ground is low, and so is a wall just north of ground, since its face is seen and not its top.
        low_mask = open_ground(around)
        low_mask[:, :-1] = low_mask[:, :-1] | low_mask[:, 1:]
        # Lists are quicker than arrays to read one tile at a time.
        terrain = around.tolist()
        low = low_mask.tolist()
        theme = self._theme
        blits = []
        for at in tiles:
            x = at.x - first.x + RIM
            y = at.y - first.y + RIM
            place = (x - RIM) * TILE, (y - RIM) * TILE
            tile = terrain[x][y]
            north = terrain[x][y - 1]
            if tile == _UNKNOWN:
                chunk.fill(0, (place, (TILE, TILE)))
            elif tile == _WALL and low[x][y]:
                variant = _PLAIN_FACE if at in self._hung else _pick(_FACES, at)
                blits.append((sprite(f"{theme}_face_{variant}"), place))
            elif tile == _WALL:
                columns = (tuple(column[y - 1 : y + 2]) for column in low[x - 1 : x + 2])
                blits.append((_wall_top(theme, *columns), place))
            elif tile == _CHASM:
                for image in _chasm(north, west=terrain[x - 1][y], east=terrain[x + 1][y], south=terrain[x][y + 1]):
                    blits.append((image, place))
            else:
                blits.append((sprite(f"{theme}_{_paving(tile, at)}"), place))
                if north == _WALL:
                    blits.append((self._foot_shadow, place))
        chunk.fblits(blits)


def _paving(tile: int, at: Point) -> str:
    if tile == _CARPET:
        return "carpet"
    if tile == _CORRIDOR:
        return f"path_{_pick(_PATHS, at)}"
    return f"floor_{_pick(_FLOORS, at)}"


def _chasm(north: int, west: int, east: int, south: int) -> Iterator[pygame.Surface]:
    """Yields the layers of a chasm's tile, which has a rim wherever ground lies beside it."""
    yield sprite("chasm" if north in (Tile.CHASM, Tile.UNKNOWN) else "chasm_edge")
    needs_no_rim = Tile.UNKNOWN, Tile.WALL, Tile.CHASM
    if west not in needs_no_rim:
        yield figure(("chasm_rim_west",), mirrored=False)
    if east not in needs_no_rim:
        yield figure(("chasm_rim_west",), mirrored=True)
    if south not in needs_no_rim:
        yield figure(("chasm_rim_south",), mirrored=False)


@cache
def _wall_top(theme: str, *low: tuple[bool, ...]) -> pygame.Surface:
    """Builds the top of a wall from four quarters.

    `low` is the three columns around it. They are true for ground, and for the face of a wall.
    """
    top = opaque_canvas((TILE, TILE))
    for x, y in product((0, 1), repeat=2):
        piece = _quarter_piece(beside=low[2 * x][1], above_or_below=low[1][2 * y], diagonal=low[2 * x][2 * y])
        quarter = pygame.Rect(x * HALF, y * HALF, HALF, HALF)
        top.blit(sprite(f"{theme}_top_{piece}"), quarter, quarter)
    return top


def _quarter_piece(*, beside: bool, above_or_below: bool, diagonal: bool) -> str:
    """Names the piece for a quarter of a wall's top, by which of the three tiles that it touches are low."""
    if beside and above_or_below:
        return "outer"
    if beside:
        return "sides"
    if above_or_below:
        return "ends"
    return "inner" if diagonal else "fill"


def waters_within(terrain: Terrain, shown: pygame.Rect) -> Iterator[tuple[Point, str]]:
    """Yields the places and sprites of water and lava. They move, so they are laid over the painted ground."""
    area = shown.clip((0, 0), terrain.shape)
    within = terrain[area.left : area.right, area.top : area.bottom]
    for tile, name in WATERS.items():
        for at in points(within == np.uint8(tile), Point(*area.topleft)):
            yield at, name
            has_bank = at.y > 0 and terrain.item(at.x, at.y - 1) not in WATERS
            if has_bank and tile != Tile.LAVA:
                yield at, "water_edge"
