"""Lays out the marks that lie on the floor under the creatures, in the art's own pixels: hatching and ghosts."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import product

import pygame

from game.model.geometry import CARDINALS, Point
from game.session.view.outlook import ShownIntent
from game.ui.kit import palette, sprites
from game.ui.kit.palette import Ink
from game.ui.kit.sprites import TILE
from game.ui.world.foresight import Foresight
from game.ui.world.props import Blit

GHOST_LIFT = 2
"""A ghost stands as high above its tile as a creature does."""
LEAST_LIGHTNESS = 62
"""A wind-up's ink is at least this light, out of 100."""
STRIPE_PITCH = 8
DOT_PITCH = 4


def ink_of(shown: ShownIntent) -> Ink:
    """Returns a wind-up's colour, made light enough to show on any floor."""
    assert shown.wind_up
    colour = pygame.Color(shown.wind_up.colour).lerp(palette.TEXT, 0.15)
    hue, saturation, lightness, alpha = colour.hsla
    if lightness < LEAST_LIGHTNESS:
        colour = pygame.Color.from_hsla(hue, saturation, LEAST_LIGHTNESS, alpha)
    red, green, blue, _ = colour
    return red, green, blue


def _is_inked(x: int, y: int, *, is_later: bool) -> bool:
    if is_later:
        return x % DOT_PITCH == 1 and y % DOT_PITCH == 1
    return (x + y) % STRIPE_PITCH < 2


@lru_cache(maxsize=256)
def _hatch(ink: Ink, open_sides: tuple[Point, ...], *, is_later: bool, is_thin: bool) -> pygame.Surface:
    """Ground that is struck in this round is striped. Ground that is only in danger of it is dotted.

    Light ink over a dark shadow shows on ground of any colour. Thin hatching has no wash between its marks,
    which leaves what lies there in plain view.
    """
    tile = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    red, green, blue, _ = pygame.Color(ink).lerp(palette.NIGHT, 0.6)
    if not is_thin:
        tile.fill((red, green, blue, 100 if is_later else 150))
    for x, y in product(range(TILE), repeat=2):
        if _is_inked(x, y, is_later=is_later):
            tile.set_at((x, y), (*ink, 230))
        elif _is_inked(x, y - 1, is_later=is_later):
            tile.set_at((x, y), (*palette.NIGHT, 170))
    for side in open_sides:
        edge = pygame.Rect(0, 0, 1 if side.x else TILE, 1 if side.y else TILE)
        if side.x > 0 or side.y > 0:
            edge.bottomright = TILE, TILE
        tile.fill(ink, edge)
    return tile


def hatching(
    tiles: Collection[Point], ink: Ink, telling: Collection[Point], *, is_later: bool = False
) -> Iterator[Blit]:
    """Yields the hatching of an area, with a line round it. It is thin on the `telling` tiles."""
    for at in tiles:
        open_sides = tuple(side for side in CARDINALS if at.plus(side) not in tiles)
        yield _hatch(ink, open_sides, is_later=is_later, is_thin=at in telling), (at.x * TILE, at.y * TILE)


@lru_cache(maxsize=128)
def _ghost(sprite: str | None, ink: Ink, opacity: int) -> pygame.Surface:
    """Returns a see-through figure that stands in a ring, or with no sprite the ring alone."""
    image = pygame.Surface((TILE, TILE + GHOST_LIFT), pygame.SRCALPHA)
    ring = pygame.Rect(1, TILE - 5, TILE - 2, 7)
    pygame.draw.ellipse(image, (*palette.NIGHT, 90), ring)
    pygame.draw.ellipse(image, ink, ring, 1)
    if sprite:
        figure = sprites.sprite(sprite).copy()
        figure.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
        image.blit(figure)
    return image


def ghost(sprite: str | None, at: Point, ink: Ink, opacity: int) -> Blit:
    """Returns the mark that shows where a creature will stand."""
    return _ghost(sprite, ink, opacity), (at.x * TILE, at.y * TILE - GHOST_LIFT)


def threatened_ground(sight: Foresight, shown: ShownIntent) -> Iterator[Blit]:
    """Yields the hatching of the known ground that a wind-up covers."""
    kind = shown.wind_up
    if not kind or kind.shape in ("ally", "self"):
        return
    explored = sight.view.chart.explored
    tiles = {at for at in shown.intent.tiles if explored[at]}
    yield from hatching(tiles, ink_of(shown), sight.telling_tiles, is_later=not shown.lands_now)
    # A charge stops at the first creature, but would run on if that one stepped aside.
    if monster := sight.view.monster(shown.monster):
        beyond = {at for at in monster.marked if explored[at]} - tiles
        yield from hatching(beyond, ink_of(shown), sight.telling_tiles, is_later=True)
