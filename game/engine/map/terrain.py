"""What stops feet and eyes, and the doors that change it."""

from collections.abc import Container

import numpy as np

from game.dungeon.paths import Distances
from game.engine.core.world import World
from game.model.components import Door, Health, Hidden, Laid, Lock, Prop, Seen, Solid
from game.model.geometry import Mask, Point
from game.model.terrain import Terrain, Tile, firm_ground, open_ground
from game.model.traits import Trait


def _mark(world: World, thing: int, at: Point) -> None:
    floor, door, prop = world.floor, world.find(thing, Door), world.find(thing, Prop)
    if door and not door.open:
        floor.shut[at] = True
        floor.barred[at] |= world.has(thing, Lock)
        floor.clear[at] &= door.portcullis
    if prop and world.catalogue.props[prop.kind].opaque:
        floor.clear[at] = False
    if world.has(thing, Solid):
        floor.solid[at] = True
    if world.has(thing, Laid):
        floor.bridged[at] = True


def refresh_tile(world: World, at: Point) -> None:
    floor = world.floor
    floor.solid[at] = floor.bridged[at] = floor.shut[at] = floor.barred[at] = False
    floor.clear[at] = floor.terrain[at] > Tile.WALL
    for thing in world.on_tile(at):
        _mark(world, thing, at)
    floor.views.clear()
    floor.scents.clear()
    floor.last_look = None


def refresh_floor(world: World) -> None:
    """For one that has just been filled."""
    for thing in {thing for kind in (Door, Prop, Solid, Laid) for thing, _ in world.each(kind)}:
        _mark(world, thing, world.where(thing))


def uncover(world: World, thing: int) -> None:
    """A secret door is plain wall until now, so nothing that reads the terrain can give it away."""
    world.remove(thing, Hidden)
    world.add(thing, Seen())
    floor, at = world.floor, world.where(thing)
    if world.has(thing, Door):
        floor.terrain[at] = Tile.CORRIDOR
        refresh_tile(world, at)
    floor.known[at] = floor.terrain[at]


def footing(terrain: Terrain, means: Container[Trait] = ()) -> Mask:
    """The ground that bears whoever has these traits."""
    if Trait.LEVITATING in means:
        return open_ground(terrain)
    return (
        open_ground(terrain) & (terrain <= np.uint8(Tile.DEEP_WATER))
        if Trait.WATER_WALKING in means
        else firm_ground(terrain)
    )


def walkable(world: World, means: Container[Trait] = ()) -> Mask:
    """Ignoring creatures, and counting doors as open unless they are barred."""
    floor = world.floor
    return (footing(floor.terrain, means) | floor.bridged) & ~(floor.solid | floor.barred)


def bears(world: World, at: Point, means: Container[Trait] = ()) -> bool:
    return bool(footing(world.floor.terrain[at], means) or world.floor.bridged[at])


def nearest_footing(world: World, at: Point) -> Point:
    if bears(world, at):
        return at
    terrain = world.floor.terrain
    return Distances(terrain, open_ground(terrain), [at]).nearest(walkable(world) & ~world.floor.shut) or at


def creature_at(world: World, at: Point) -> int | None:
    return next(iter(world.on_tile(at, Health)), None)
