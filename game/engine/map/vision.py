"""Works out lines of sight and of light."""

from collections.abc import Iterable, Mapping

import numpy as np

from game.dungeon.sight import field_of_view
from game.engine.core.creatures import party, traits
from game.engine.core.world import World, derived
from game.model.components import Light, Mind, Monster
from game.model.geometry import SOUTH, Mask, Patch, Point, grown
from game.model.procedure import TORCH_RADIUS
from game.model.terrain import open_ground
from game.model.traits import DARK_SIGHT_RADIUS, GLOW_RADIUS, NIGHT_SIGHT_RADIUS, Trait

SIGHT_RADIUS = 12
GLOWS = {Trait.GLOWING: GLOW_RADIUS}
EYES = {Trait.DARK_SIGHT: DARK_SIGHT_RADIUS, Trait.NIGHT_SIGHT: NIGHT_SIGHT_RADIUS}


def view_from(world: World, eye: Point, radius: int) -> Patch:
    """Returns a remembered field of view. Followers tread where the leader did, and lamps stay put, so most recur."""
    views = world.floor.views
    if (eye, radius) not in views:
        views[eye, radius] = field_of_view(world.floor.clear, eye, radius)
    return views[eye, radius]


def glow(world: World, light: int) -> Patch:
    """Returns the tiles that a lamp lights."""
    return view_from(world, shines_from(world, light), world.get(light, Light).radius)


def shines_from(world: World, light: int) -> Point:
    """A light on a wall shines from the tile below, so as not to light the wall's far side."""
    at = world.where(light)
    return at if world.floor.airy[at] else at.plus(SOUTH)


@derived(Light)
def _lamps(world: World, moon: bool) -> list[tuple[int, int, int, int]]:
    """Returns each lamp's entity, its x and y, and the farthest that an eye can be and still see its light."""
    return [
        (entity, *world.where(entity), SIGHT_RADIUS + light.radius)
        for entity, light in world.each(Light)
        if light.moon == moon
    ]


def lights_near(world: World, eyes: list[Point], *, moon: bool = False) -> list[int]:
    """Returns the lamps, or else the shafts of moonlight, whose light these eyes might see."""
    xs, ys = zip(*eyes, strict=True)
    left = min(xs)
    right = max(xs)
    top = min(ys)
    bottom = max(ys)
    return [
        lamp
        for lamp, x, y, far in _lamps(world, moon)
        if left - far <= x <= right + far and top - far <= y <= bottom + far
    ]


def torchlight(world: World) -> Patch | None:
    at = world.exploration.torch_at
    return view_from(world, at, TORCH_RADIUS) if at else None


def aura(world: World, hero: int, radii: Mapping[Trait, int]) -> Patch | None:
    """Returns the tiles around a hero, as far as the best of these traits that they have."""
    own = traits(world, hero).intersection(radii)
    if not own:
        return None
    return view_from(world, world.where(hero), max(radii[trait] for trait in own))


def joined_up(world: World, patches: Iterable[Patch | None]) -> Mask:
    """Returns one mask of the whole floor, which covers all of these patches."""
    mask = np.zeros(world.floor.terrain.shape, dtype=bool)
    for patch in patches:
        if patch:
            mask[patch.window] |= patch.mask
    return mask


def lit_tiles(world: World, eyes: list[Point]) -> Mask:
    """Returns the tiles near the party that a lamp, the torch or a glowing hero lights."""
    lamps = [glow(world, light) for light in lights_near(world, eyes)]
    glowing_heroes = [aura(world, hero, GLOWS) for hero in party(world)]
    return joined_up(world, [*lamps, torchlight(world), *glowing_heroes])


def moonlit(world: World, hero: int) -> Mask | None:
    """Returns what this hero sees by the moon."""
    if Trait.MOON_SIGHT not in traits(world, hero):
        return None
    at = world.where(hero)
    shafts = lights_near(world, [at], moon=True)
    if not shafts:
        return None
    moonlight = joined_up(world, [glow(world, shaft) for shaft in shafts])
    in_line = joined_up(world, [view_from(world, at, SIGHT_RADIUS)])
    return moonlight & in_line


def x_ray(world: World, hero: int) -> Patch | None:
    """Returns what a hero with X-ray sight sees, which passes through walls that are one tile thick."""
    if Trait.X_RAY not in traits(world, hero):
        return None
    ground = np.pad(open_ground(world.floor.terrain), 1)
    open_west_and_east = ground[:-2, 1:-1] & ground[2:, 1:-1]
    open_north_and_south = ground[1:-1, :-2] & ground[1:-1, 2:]
    see_through = ground[1:-1, 1:-1] | open_west_and_east | open_north_and_south
    return field_of_view(see_through, world.where(hero), SIGHT_RADIUS)


def has_light(world: World, hero: int) -> bool:
    """Says whether a hero has enough light to search by."""
    at = world.where(hero)
    if world.floor.lit[at] or not traits(world, hero).isdisjoint((Trait.NIGHT_SIGHT, Trait.X_RAY)):
        return True
    moon = moonlit(world, hero)
    return moon is not None and bool(moon[at])


def is_in_the_dark(world: World, hero: int) -> bool:
    """Says whether darkness hinders a hero."""
    return not (has_light(world, hero) or Trait.DARK_SIGHT in traits(world, hero))


def lit_and_seen(lit: Mask, in_line: Mask, clear: Mask) -> Mask:
    """Returns the visible tiles. A wall shows only beside lit ground, so that a light behind it gives nothing away."""
    ground = lit & in_line & clear
    return ground | (grown(ground) & in_line & ~clear)


def noticed_on(world: World, mind: Mind, tiles: list[Point]) -> list[Point]:
    """Returns those of the tiles on which the party would see the monster that has this mind."""
    floor = world.floor
    noticed = []
    for at in tiles:
        is_in_view = mind.mood != "lurking" and floor.visible.item(at)
        if is_in_view or (mind.given_away and floor.in_line[at]):
            noticed.append(at)
    return noticed


def is_noticed(world: World, monster: int) -> bool:
    return bool(noticed_on(world, world.get(monster, Mind), [world.where(monster)]))


def is_watched(world: World, creature: int) -> bool:
    """Says whether the party sees what happens to a creature, as it always does for a hero."""
    return not world.has(creature, Monster) or is_noticed(world, creature)
