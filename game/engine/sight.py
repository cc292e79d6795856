"""Lines of sight and of light, by tcod."""

from functools import cache

import numpy as np
import tcod.constants
import tcod.map

from game.engine.world import World
from game.model.components import Light, Mind
from game.model.geometry import SOUTH, Mask, Patch, Point, around, corner, grown
from game.model.procedure import TORCH_RADIUS

SIGHT_RADIUS = 12


@cache
def _disc(radius: int) -> Mask:
    x, y = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    return np.asarray(x * x + y * y <= radius * (radius + 1))


def field_of_view(clear: Mask, eye: Point, radius: int) -> Patch:
    """Symmetric: whoever can be seen from here can see here."""
    window = around(clear.shape, [eye], radius)
    local = eye.minus(corner(window))
    mask = tcod.map.compute_fov(clear[window], local, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST)
    disc = _disc(radius)[radius - local.x :, radius - local.y :]
    return Patch(window, mask & disc[: mask.shape[0], : mask.shape[1]])


def glow(world: World, light: int) -> Patch:
    if light not in world.floor.glows:
        world.floor.glows[light] = field_of_view(
            world.floor.clear, shines_from(world, light), world.get(light, Light).radius
        )
    return world.floor.glows[light]


def shines_from(world: World, light: int) -> Point:
    """A light on a wall shines from the tile below, so as not to light the wall's far side."""
    at = world.where(light)
    return at if world.floor.clear[at] else at.plus(SOUTH)


def lights_near(world: World, eyes: list[Point]) -> list[int]:
    return [
        entity
        for entity, light in world.each(Light)
        if min(map(world.where(entity).distance, eyes)) <= SIGHT_RADIUS + light.radius
    ]


def torchlight(world: World) -> Patch | None:
    at = world.delve.torch_at
    return field_of_view(world.floor.clear, at, TORCH_RADIUS) if at else None


def lit_tiles(world: World, eyes: list[Point]) -> Mask:
    lit = np.zeros(world.floor.terrain.shape, dtype=bool)
    for patch in (*(glow(world, light) for light in lights_near(world, eyes)), torchlight(world)):
        if patch:
            lit[patch.window] |= patch.mask
    return lit


def lit_and_seen(lit: Mask, in_line: Mask, clear: Mask) -> Mask:
    """A wall shows only beside lit ground, so that a light behind it gives nothing away."""
    ground = lit & in_line & clear
    return ground | (grown(ground) & in_line & ~clear)


def is_noticed(world: World, monster: int, at: Point | None = None) -> bool:
    """Whether the party sees a monster, where it is or on a tile of its way."""
    mind, at = world.get(monster, Mind), at or world.where(monster)
    in_the_open = mind.mood != "lurking" and world.floor.visible[at]
    return bool(world.floor.in_line[at] if mind.given_away else in_the_open)
