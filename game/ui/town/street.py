"""The town as a place: its buildings, its people, and the party walking between them."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.session.view.snapshots import HeroView
from game.ui.kit.enlarging import draw_enlarged
from game.ui.kit.painter import Painter, divided
from game.ui.kit.sprites import figure, picture, shadow
from game.ui.world.actors import portrait

SIZE = 320, 192
SHOWN_HEIGHT = 180
STREET_LEVEL = 128
SKY, GROUND = (23, 20, 48), (17, 14, 25)
PACE = 260
"""Art pixels a second."""


class Building(NamedTuple):
    key: str
    label: str
    hotkey: str
    left: int
    does: str
    keeper: str = ""
    keeper_left: int = 0

    @property
    def rect(self) -> pygame.Rect:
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
    def __init__(self) -> None:
        self._x = self._goal = float(BUILDINGS[-1].rect.centerx)
        self._now, self._leftward = 0.0, True
        self._zoom, self._corner = 1, (0, 0)

    @property
    def walking(self) -> bool:
        return self._x != self._goal

    def walk_to(self, building: Building) -> None:
        self._goal = max(building.rect.centerx, 34)
        self._leftward = self._goal < self._x if self.walking else self._leftward

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._x += max(-PACE * seconds, min(PACE * seconds, self._goal - self._x))

    def place_of(self, paint: Painter, building: Building) -> FRect:
        art = building.rect
        return divided(
            (
                self._corner[0] + art.x * self._zoom,
                self._corner[1] + art.y * self._zoom,
                art.width * self._zoom,
                art.height * self._zoom,
            ),
            paint.scale,
        )

    def draw(self, paint: Painter, heroes: Sequence[HeroView], lit: Building | None) -> None:
        canvas, surface = picture("town_backdrop").copy(), paint.surface
        for building in BUILDINGS:
            image = picture(f"town_{building.key}")
            if building is lit:
                (image := image.copy()).fill((34, 28, 14), special_flags=pygame.BLEND_RGB_ADD)
            canvas.blit(image, building.rect)
        for index, building in enumerate(building for building in BUILDINGS if building.keeper):
            canvas.blit(
                figure((building.keeper,), crouched=(self._now * 1.3 + index * 0.6) % 2 > 1),
                (building.keeper_left, 116),
            )
        for index, hero in enumerate(heroes):
            x = self._x - 8 + (index - (len(heroes) - 1) / 2) * 14 * (1 if self._leftward else -1)
            bob = (self._now * (9 if self.walking else 1.9) + index * 0.4) % 2 > 1
            canvas.fblits(
                [
                    (shadow(), (x, 127 + index % 2 * 2)),
                    (figure(portrait(hero), mirrored=self._leftward, crouched=bob), (x, 125 + index % 2 * 2)),
                ]
            )
        self._zoom = max(1, min(surface.width // SIZE[0], surface.height // SHOWN_HEIGHT))
        self._corner = (
            (surface.width - SIZE[0] * self._zoom) // 2,
            (surface.height - SHOWN_HEIGHT * self._zoom) // 2 - 4 * self._zoom,
        )
        place = pygame.Rect(self._corner, (SIZE[0] * self._zoom, SIZE[1] * self._zoom))
        if not place.contains(surface.get_rect()):
            surface.fill(GROUND)
            surface.fill(SKY, (place.left, 0, place.width, surface.height // 2))
        draw_enlarged(surface, canvas, place, self._zoom)
