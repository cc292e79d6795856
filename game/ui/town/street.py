"""Draws the town as a place: its buildings, its people, and the party walking between them."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.session.view.snapshots import HeroView
from game.ui.kit.enlarging import draw_enlarged
from game.ui.kit.painter import Painter, divided
from game.ui.kit.sprites import figure, picture, shadow
from game.ui.world.actors import portrait

WIDTH = 320
HEIGHT = 192
SHOWN_HEIGHT = 180
STREET_LEVEL = 128
KEEPERS_TOP = 116
PARTY_TOP = 125
LEFTMOST_STOP = 34
"""The middle of the party stops no further left than this, so that all of it stays in the picture."""
HERO_SPACING = 14
SKY = 23, 20, 48
GROUND = 17, 14, 25
GLOW = 34, 28, 14
PACE = 260
"""The party walks so many pixels of the art in a second."""


class Building(NamedTuple):
    """Describes one building. Its places are in pixels of the art."""

    key: str
    label: str
    hotkey: str
    left: int
    does: str
    keeper: str = ""
    keeper_left: int = 0

    @property
    def rect(self) -> pygame.Rect:
        """This is where it stands in the art."""
        return picture(f"town_{self.key}").get_rect(bottomleft=(self.left, STREET_LEVEL))


BUILDINGS = (
    Building("inn", "Inn", "1", 2, "Stay the night, or hire a recruit.", "innkeeper", 40),
    Building("store", "Store", "2", 66, "Supplies and tools. Sell here, and buy back.", "shopkeeper", 100),
    Building("smithy", "Smithy", "3", 116, "Upgrades, weapons, armour, and work from your materials.", "smith", 150),
    Building("tower", "Tower", "4", 166, "Potions, scrolls and enchantments.", "arcanist", 196),
    Building("stash", "Stash", "5", 216, "Keeps what the packs cannot."),
    Building("gate", "Gate", "6", 254, "The road to the dungeon."),
)


class Street:
    """Keeps the party's place in the street. They start at the gate."""

    def __init__(self) -> None:
        self._x = float(BUILDINGS[-1].rect.centerx)
        self._goal = self._x
        self._faces_left = True
        self._now = 0.0
        self._zoom = 1
        self._corner = 0, 0

    @property
    def walking(self) -> bool:
        """Says whether the party has yet to arrive."""
        return self._x != self._goal

    def walk_to(self, building: Building) -> None:
        """Sets the party off towards a building."""
        self._goal = max(building.rect.centerx, LEFTMOST_STOP)
        if self.walking:
            self._faces_left = self._goal < self._x

    def update(self, seconds: float) -> None:
        """Lets time pass."""
        self._now += seconds
        stride = PACE * seconds
        self._x += max(-stride, min(stride, self._goal - self._x))

    def place_of(self, paint: Painter, building: Building) -> FRect:
        """Returns where a building was last drawn, in the painter's units."""
        art = building.rect
        left = self._corner[0] + art.x * self._zoom
        top = self._corner[1] + art.y * self._zoom
        return divided((left, top, art.width * self._zoom, art.height * self._zoom), paint.scale)

    def draw(self, paint: Painter, heroes: Sequence[HeroView], lit: Building | None) -> None:
        """Fills the painter's whole surface. The `lit` building glows."""
        canvas = picture("town_backdrop").copy()
        _draw_buildings(canvas, lit)
        self._draw_keepers(canvas)
        self._draw_party(canvas, heroes)
        self._enlarge(canvas, paint.surface)

    def _is_crouched(self, bobs_a_second: float, head_start: float) -> bool:
        return (self._now * bobs_a_second + head_start) % 2 > 1

    def _draw_keepers(self, canvas: pygame.Surface) -> None:
        kept = [building for building in BUILDINGS if building.keeper]
        for index, building in enumerate(kept):
            keeper = figure((building.keeper,), crouched=self._is_crouched(1.3, index * 0.6))
            canvas.blit(keeper, (building.keeper_left, KEEPERS_TOP))

    def _draw_party(self, canvas: pygame.Surface, heroes: Sequence[HeroView]) -> None:
        spacing = HERO_SPACING if self._faces_left else -HERO_SPACING
        middle_index = (len(heroes) - 1) / 2
        bobs_a_second = 9 if self.walking else 1.9
        for index, hero in enumerate(heroes):
            x = self._x - 8 + (index - middle_index) * spacing
            y = PARTY_TOP + 2 if index % 2 else PARTY_TOP
            crouched = self._is_crouched(bobs_a_second, index * 0.4)
            body = figure(portrait(hero), mirrored=self._faces_left, crouched=crouched)
            canvas.fblits([(shadow(), (x, y + 2)), (body, (x, y))])

    def _enlarge(self, canvas: pygame.Surface, surface: pygame.Surface) -> None:
        zoom = max(1, min(surface.width // WIDTH, surface.height // SHOWN_HEIGHT))
        left = (surface.width - WIDTH * zoom) // 2
        top = (surface.height - SHOWN_HEIGHT * zoom) // 2 - 4 * zoom
        self._zoom = zoom
        self._corner = left, top
        place = pygame.Rect(left, top, WIDTH * zoom, HEIGHT * zoom)
        if not place.contains(surface.get_rect()):
            surface.fill(GROUND)
            surface.fill(SKY, (place.left, 0, place.width, surface.height // 2))
        draw_enlarged(surface, canvas, place, zoom)


def _draw_buildings(canvas: pygame.Surface, lit: Building | None) -> None:
    for building in BUILDINGS:
        image = picture(f"town_{building.key}")
        if building is lit:
            image = image.copy()
            image.fill(GLOW, special_flags=pygame.BLEND_RGB_ADD)
        canvas.blit(image, building.rect)
