"""Draws the map of a rendered page: the floor, with its grid, rulers and marks."""

from collections.abc import Iterable, Iterator
from enum import Enum

import numpy as np
import pygame
from msgspec.structs import replace

from game.model.blueprint import Blueprint, room_windows
from game.model.catalogue import Catalogue
from game.model.geometry import Point, around, corner, grown, points
from game.model.level import AnySpot, DoorSpot, LootSpot, NoteSpot, TrapSpot
from game.model.terrain import open_ground
from game.ui.kit import palette
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.painter import font
from game.ui.kit.palette import Ink
from game.ui.kit.sprites import TILE
from tools.levels.map_key import pins
from tools.levels.picture import BlueprintPicture
from tools.levels.typesetting import SECRET_INK

RULER_WIDTH = 34
_TILE_PIXELS = {48: 48, 112: 32, 256: 16, 512: 8}
"""A floor whose longest side is within a key gets that many pixels to a tile."""
_TILES_PER_RULER_NUMBER = {48: 1, 32: 1, 16: 5, 8: 10}
"""It is keyed by the pixels to a tile."""
_ROWS_PER_STRIP = 16
"""So many rows are drawn at a time, so that a vast floor is never held at full size."""
_BADGE_PLACES_TRIED = 30
_WALL_SHADE_ALPHA = 100
_GRID_INK = 255, 255, 255, 44


class Mark(Enum):
    """A coloured frame points out something that is hidden. The page's foot gives its caption."""

    SECRET_DOOR = "secret door", SECRET_INK
    TRAP = "trap", palette.BLOOD
    HIDDEN_LOOT = "hidden loot", palette.GOLD

    def __init__(self, caption: str, ink: Ink) -> None:
        self.caption = caption
        self.ink = ink


def mark_of(spot: AnySpot) -> Mark | None:
    """Returns the mark that a thing gets, if any."""
    match spot:
        case DoorSpot(secret=True):
            return Mark.SECRET_DOOR
        case TrapSpot():
            return Mark.TRAP
        case LootSpot(hidden=True):
            return Mark.HIDDEN_LOOT
    return None


def _trimmed(blueprint: Blueprint) -> tuple[Blueprint, Point]:
    """Returns the part that holds all the floor and every thing, and the place of its corner in the whole."""
    to_include = [spot.at for spot in blueprint.spots]
    xs, ys = np.nonzero(open_ground(blueprint.terrain))
    if len(xs):
        to_include.append(Point(int(xs.min()), int(ys.min())))
        to_include.append(Point(int(xs.max()), int(ys.max())))
    window = around(blueprint.size, to_include or [Point(0, 0)], 0)
    across, down = blueprint.terrain[window].shape
    origin = corner(window)
    return blueprint.part(origin, (across, down)), origin


def _spots_with_sprites(blueprint: Blueprint) -> Iterator[AnySpot]:
    """Leaves out a pin, which its badge shows, and a trap on a door or on loot, whose frame hides neither."""
    may_be_guarded = {spot.at for spot in blueprint.spots if isinstance(spot, DoorSpot | LootSpot)}
    for spot in blueprint.spots:
        is_a_guard = isinstance(spot, TrapSpot) and spot.at in may_be_guarded
        if not (is_a_guard or isinstance(spot, NoteSpot)):
            yield spot


class PageMap:
    """Holds the finished map as `image`. Its rulers count as the level file does, which is how the key gives places."""

    def __init__(self, blueprint: Blueprint, catalogue: Catalogue, *, rulers: bool) -> None:
        self._floor, origin = _trimmed(blueprint)
        longest_side = max(self._floor.size)
        self.tile_pixels = next(pixels for side, pixels in _TILE_PIXELS.items() if longest_side <= side)
        self._inset = self.tile_pixels + RULER_WIDTH
        self.image = opaque_canvas([side * self.tile_pixels + 2 * self._inset for side in self._floor.size])
        self._badges: list[pygame.Rect] = []

        self._draw_floor(catalogue)
        self._shade_walls()
        self._draw_grid()
        if rulers:
            self._draw_rulers(origin)
        self._draw_marks()
        for number, places in enumerate(self._places_for_room_numbers(), 1):
            self._draw_badge(str(number), places, palette.TEXT)
        for letter, pin in pins(self._floor):
            self._draw_badge(letter, (pin.at, *pin.at.neighbours()), palette.SKY)

    def _rect_of(self, at: Point) -> pygame.Rect:
        side = self.tile_pixels
        return pygame.Rect(self._inset + at.x * side, self._inset + at.y * side, side, side)

    def _draw_floor(self, catalogue: Catalogue) -> None:
        """Draws the ground and the things, with one tile more on every side for the outer walls."""
        across, down = self._floor.size
        columns = across + 2
        picture = BlueprintPicture(replace(self._floor, spots=tuple(_spots_with_sprites(self._floor))), catalogue)
        resize = pygame.transform.scale if self.tile_pixels >= TILE else pygame.transform.smoothscale
        for top in range(-1, down + 1, _ROWS_PER_STRIP):
            rows = min(_ROWS_PER_STRIP, down + 1 - top)
            strip = opaque_canvas((columns * TILE, rows * TILE))
            picture.draw(strip, (-TILE, top * TILE))
            resized = resize(strip, (columns * self.tile_pixels, rows * self.tile_pixels))
            self.image.blit(resized, self._rect_of(Point(-1, top)))

    def _shade_walls(self) -> None:
        """Darkens the walls. In play the light tells wall from floor, but fully lit they are much alike."""
        shade = opaque_canvas((self.tile_pixels, self.tile_pixels))
        shade.set_alpha(_WALL_SHADE_ALPHA)
        unwalled = np.pad(open_ground(self._floor.terrain), 1)
        walls = points(grown(unwalled) & ~unwalled, Point(-1, -1))
        self.image.fblits((shade, self._rect_of(at).topleft) for at in walls)

    def _draw_grid(self) -> None:
        side = self.tile_pixels
        if side < TILE:
            return
        square = pygame.Surface((side, side), pygame.SRCALPHA)
        pygame.draw.lines(square, _GRID_INK, False, [(0, side), (0, 0), (side, 0)])
        open_tiles = points(open_ground(self._floor.terrain))
        self.image.fblits((square, self._rect_of(at).topleft) for at in open_tiles)

    def _draw_rulers(self, origin: Point) -> None:
        every = _TILES_PER_RULER_NUMBER[self.tile_pixels]
        frame = self.image.get_rect().inflate(-RULER_WIDTH, -RULER_WIDTH)
        across, down = self._floor.size
        for column in range(-origin.x % every, across, every):
            x = self._rect_of(Point(column, 0)).centerx
            self._draw_ruler_number(origin.x + column, [(x, frame.top), (x, frame.bottom)])
        for row in range(-origin.y % every, down, every):
            y = self._rect_of(Point(0, row)).centery
            self._draw_ruler_number(origin.y + row, [(frame.left, y), (frame.right, y)])

    def _draw_ruler_number(self, number: int, centres: Iterable[tuple[int, int]]) -> None:
        label = font("text", 13).render(str(number), True, palette.DIM)
        for centre in centres:
            self.image.blit(label, label.get_rect(center=centre))

    def _draw_marks(self) -> None:
        thickness = max(1, self.tile_pixels // 14)
        for spot in self._floor.spots:
            mark = mark_of(spot)
            if mark is None:
                continue
            frame = self._rect_of(spot.at)
            if mark is not Mark.TRAP:  # A trap's frame lies within any other on the same tile.
                frame = frame.inflate(2 * thickness, 2 * thickness)
            pygame.draw.rect(self.image, mark.ink, frame, thickness, 4)

    def _places_for_room_numbers(self) -> Iterator[list[Point]]:
        """Yields, for each room, its bare tiles and then the rest, from the middle out."""
        covered = np.zeros(self._floor.size, dtype=bool)
        for spot in self._floor.spots:
            covered[spot.at] = True
        for index, window in enumerate(room_windows(self._floor)):
            tiles = np.argwhere(self._floor.room_map[window] == index) + corner(window)
            from_the_middle = ((tiles - tiles.mean(axis=0)) ** 2).sum(axis=1)
            is_covered = covered[tuple(tiles.T)]
            order = np.lexsort((from_the_middle, is_covered))  # The last key counts most.
            best = tiles[order[:_BADGE_PLACES_TRIED]]
            yield [Point(x, y) for x, y in best.tolist()]

    def _draw_badge(self, text: str, places: Iterable[Point], ink: Ink) -> None:
        """Draws it at the first place where it covers no other. With none, it is better left off than unreadable."""
        label = font("bold", max(11, round(self.tile_pixels * 0.56))).render(text, True, palette.NIGHT)
        label = label.subsurface(label.get_bounding_rect())
        height = max(13, round(self.tile_pixels * 0.8))
        radius = height // 3
        shape = pygame.Rect(0, 0, max(height, label.width + radius), height)
        for at in places:
            badge = shape.move_to(center=self._rect_of(at).center).clamp(self.image.get_rect())
            if badge.collidelist(self._badges) < 0:
                self._badges.append(badge)
                pygame.draw.rect(self.image, palette.NIGHT, badge.inflate(4, 4), border_radius=radius + 2)
                pygame.draw.rect(self.image, ink, badge, border_radius=radius)
                self.image.blit(label, label.get_rect(center=badge.center))
                return
