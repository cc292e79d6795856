"""Takes sprites from the atlas, and poses and enlarges them."""

import json
import math
from collections import defaultdict
from functools import cache, lru_cache
from importlib.resources import files

import pygame

from game.model.geometry import Point
from game.ui.kit.palette import Ink

TILE = 16
FRAMES_PER_SECOND = 7
BEATS = 12
"""Every animation's length divides this."""


@cache
def _atlas() -> dict[str, pygame.Surface]:
    assets = files("game.assets")
    with (assets / "atlas.png").open("rb") as file:
        sheet = pygame.image.load(file).convert_alpha()
    corners = json.loads((assets / "atlas.json").read_text(encoding="utf-8"))
    return {name: sheet.subsurface(corner, (TILE, TILE)).copy() for name, corner in corners.items()}


def sprite(name: str) -> pygame.Surface:
    """Returns one tile. Names that are joined by + are laid one over another."""
    if "+" in name:
        return figure(tuple(name.split("+")))
    return _atlas()[name]


@cache
def _later_frames() -> dict[str, list[str]]:
    """Lists each animation's frames after the first. They are named by a dot and a number after its name."""
    later = defaultdict(list)
    for name in sorted(_atlas()):
        if "." in name:
            later[name.partition(".")[0]].append(name)
    return later


def frames(name: str) -> tuple[str, ...]:
    """Returns the names of a sprite's frames. A still one has one."""
    return (name, *_later_frames().get(name, ()))


def _frame_at(name: str, beat: int) -> str:
    names = frames(name)
    return names[beat % len(names)]


@lru_cache(maxsize=2048)
def posed(
    layers: tuple[str, ...], beat: int, mirrored: bool = False, crouched: bool = False, tint: Ink = (255, 255, 255)
) -> pygame.Surface:
    """Returns a figure with each layer at its frame for this beat, which is counted up to BEATS."""
    at_beat = tuple(_frame_at(layer, beat) for layer in layers)
    image = figure(at_beat, mirrored=mirrored, crouched=crouched).copy()
    image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return image


@cache
def shadow() -> pygame.Surface:
    """Returns the blot that lies under a creature."""
    blot = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    pygame.draw.ellipse(blot, (0, 0, 0, 90), (1, 11, 14, 5))
    return blot


@lru_cache(maxsize=1024)
def figure(layers: tuple[str, ...], *, mirrored: bool = False, crouched: bool = False) -> pygame.Surface:
    """Returns a body with what it holds. Crouching by a pixel is the breath of an idle creature."""
    image = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    image.fblits((sprite(layer), (0, 0)) for layer in layers)
    if crouched:
        top = image.subsurface((0, 0, TILE, 11)).copy()
        image.fill((0, 0, 0, 0), (0, 0, TILE, 12))
        image.blit(top, (0, 1))
    return pygame.transform.flip(image, mirrored, False)


@lru_cache(maxsize=512)
def enlarged(layers: tuple[str, ...], size: int) -> pygame.Surface:
    """Returns a figure that is `size` pixels square."""
    return pygame.transform.scale(figure(layers), (size, size))


@cache
def picture(name: str) -> pygame.Surface:
    """Returns a picture that spans several tiles, each of which the atlas holds as "name@x,y"."""
    tiles = {}
    for key, image in _atlas().items():
        if key.startswith(f"{name}@"):
            x, y = key.removeprefix(f"{name}@").split(",")
            tiles[Point(int(x), int(y))] = image
    last = max(tiles)
    whole = pygame.Surface(((last.x + 1) * TILE, (last.y + 1) * TILE), pygame.SRCALPHA)
    whole.fblits((image, (at.x * TILE, at.y * TILE)) for at, image in tiles.items())
    return whole


def exists(name: str) -> bool:
    """Says whether the atlas has a sprite of this name."""
    return name in _atlas()


@lru_cache(maxsize=256)
def glyph(name: str, size: int) -> pygame.Surface:
    """Returns a sprite at any size in pixels. It is crisp at whole multiples, and only slightly soft between them."""
    zoom = math.ceil(size / TILE)
    return pygame.transform.smoothscale(enlarged((name,), TILE * zoom), (size, size))
