"""The map on a rendered page: the floor, with its grid, rulers and marks."""

from collections.abc import Iterable, Iterator

import numpy as np
import pygame
from msgspec.structs import replace

from game.model.blueprint import Blueprint, room_windows
from game.model.catalogue import Catalogue
from game.model.geometry import Point, around, corner, grown, points
from game.model.level import DoorSpot, LootSpot, NoteSpot, TrapSpot
from game.model.terrain import open_ground
from game.ui.kit import palette
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.painter import font
from game.ui.kit.palette import Ink
from game.ui.kit.sprites import TILE
from tools.levels.key import pins
from tools.levels.picture import Picture
from tools.levels.typesetting import SECRET

RULER = 34
_TILE_SIZES = (48, 48), (112, 32), (256, 16), (512, 8)
"""The longest side in tiles that gets so many pixels to a tile."""
_STRIP = 16
"""Rows drawn at a time, so that a vast floor is never held at full size."""
_PLACES_TRIED = 30
MARKS: dict[str, Ink] = {"secret door": SECRET, "trap": palette.BLOOD, "hidden loot": palette.GOLD}


def mark_of(spot: object) -> str:
    match spot:
        case DoorSpot(secret=True):
            return "secret door"
        case TrapSpot():
            return "trap"
        case LootSpot(hidden=True):
            return "hidden loot"
    return ""


def cropped(blueprint: Blueprint) -> tuple[Blueprint, Point]:
    """To its floor and its things, with the place of its corner in the whole."""
    xs, ys = np.nonzero(open_ground(blueprint.terrain))
    ends = [Point(int(end(xs)), int(end(ys))) for end in (np.min, np.max) if len(xs)]
    window = around(blueprint.size, [*ends, *(spot.at for spot in blueprint.spots)] or [Point(0, 0)], 0)
    across, down = blueprint.terrain[window].shape
    return blueprint.part(corner(window), (across, down)), corner(window)


class Chart:
    """`tile` is in pixels. The rulers count as the level file does, which is how the key gives places."""

    def __init__(self, blueprint: Blueprint, catalogue: Catalogue, *, rulers: bool) -> None:
        self._floor, origin = cropped(blueprint)
        self.tile = next(pixels for side, pixels in _TILE_SIZES if max(self._floor.size) <= side)
        self._inset = self.tile + RULER
        self.image = opaque_canvas([side * self.tile + 2 * self._inset for side in self._floor.size])
        self._badges: list[pygame.Rect] = []
        self._paint(catalogue)
        self._shade_walls()
        self._rule_grid()
        if rulers:
            self._number_edges(origin)
        for spot in self._floor.spots:
            if mark := mark_of(spot):
                width = max(1, self.tile // 14)
                # A trap's lies within any other on the same tile.
                frame = self._box(spot.at).inflate([0 if mark == "trap" else 2 * width] * 2)
                pygame.draw.rect(self.image, MARKS[mark], frame, width, 4)
        for number, places in enumerate(self._number_places(), 1):
            self._badge(str(number), places, palette.TEXT)
        for letter, pin in pins(self._floor):
            self._badge(letter, (pin.at, *pin.at.neighbours()), palette.SKY)

    def _box(self, at: Point) -> pygame.Rect:
        return pygame.Rect(self._inset + at.x * self.tile, self._inset + at.y * self.tile, self.tile, self.tile)

    def _paint(self, catalogue: Catalogue) -> None:
        """A pin is shown by its badge, and a trap on a door or a chest by its frame, which hides neither."""
        (across, down), spots = self._floor.size, self._floor.spots
        guarded = {spot.at for spot in spots if isinstance(spot, DoorSpot | LootSpot)}
        things = (s for s in spots if not (isinstance(s, NoteSpot) or (isinstance(s, TrapSpot) and s.at in guarded)))
        picture = Picture(replace(self._floor, spots=tuple(things)), catalogue)
        resized = pygame.transform.scale if self.tile >= TILE else pygame.transform.smoothscale
        for top in range(-1, down + 1, _STRIP):
            rows = min(_STRIP, down + 1 - top)
            picture.draw(strip := opaque_canvas(((across + 2) * TILE, rows * TILE)), (-TILE, top * TILE))
            self.image.blit(resized(strip, ((across + 2) * self.tile, rows * self.tile)), self._box(Point(-1, top)))

    def _shade_walls(self) -> None:
        """In play the light tells wall from floor. Fully lit, they are much alike."""
        shade, unwalled = opaque_canvas((self.tile, self.tile)), np.pad(open_ground(self._floor.terrain), 1)
        shade.set_alpha(100)
        walls = points(grown(unwalled) & ~unwalled, Point(-1, -1))
        self.image.fblits((shade, self._box(at).topleft) for at in walls)

    def _rule_grid(self) -> None:
        if self.tile < TILE:
            return
        square = pygame.Surface((self.tile, self.tile), pygame.SRCALPHA)
        pygame.draw.lines(square, (255, 255, 255, 44), False, [(0, self.tile), (0, 0), (self.tile, 0)])
        self.image.fblits((square, self._box(at).topleft) for at in points(open_ground(self._floor.terrain)))

    def _number_edges(self, origin: Point) -> None:
        every, frame = {48: 1, 32: 1, 16: 5, 8: 10}[self.tile], self.image.get_rect().inflate(-RULER, -RULER)
        for axis, side in enumerate(self._floor.size):
            for step in range(-origin[axis] % every, side, every):
                label = font("text", 13).render(str(origin[axis] + step), True, palette.DIM)
                x, y = self._box(Point(step, step)).center
                for centre in [(frame.left, y), (frame.right, y)] if axis else [(x, frame.top), (x, frame.bottom)]:
                    self.image.blit(label, label.get_rect(center=centre))

    def _number_places(self) -> Iterator[list[Point]]:
        """For each room, its bare tiles and then the rest, from the middle out."""
        covered = np.zeros(self._floor.size, dtype=bool)
        for spot in self._floor.spots:
            covered[spot.at] = True
        for index, window in enumerate(room_windows(self._floor)):
            tiles = np.argwhere(self._floor.room_map[window] == index) + corner(window)
            order = np.lexsort((((tiles - tiles.mean(axis=0)) ** 2).sum(axis=1), covered[tuple(tiles.T)]))
            yield [Point(x, y) for x, y in tiles[order[:_PLACES_TRIED]].tolist()]

    def _badge(self, text: str, places: Iterable[Point], ink: Ink) -> None:
        """At the first place where it covers no other. With none, it is better left off than left unreadable."""
        label = font("bold", max(11, round(self.tile * 0.56))).render(text, True, palette.NIGHT)
        label = label.subsurface(label.get_bounding_rect())
        height = max(13, round(self.tile * 0.8))
        shape = pygame.Rect(0, 0, max(height, label.width + height // 3), height)
        boxes = (shape.move_to(center=self._box(at).center).clamp(self.image.get_rect()) for at in places)
        if box := next((box for box in boxes if box.collidelist(self._badges) < 0), None):
            self._badges.append(box)
            pygame.draw.rect(self.image, palette.NIGHT, box.inflate(4, 4), border_radius=height // 3 + 2)
            pygame.draw.rect(self.image, ink, box, border_radius=height // 3)
            self.image.blit(label, label.get_rect(center=box.center))
