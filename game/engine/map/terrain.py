"""Says what stops feet and eyes, and keeps the floor's masks in step with the things on it."""

from collections.abc import Container

import numpy as np

from game.dungeon.paths import Distances
from game.engine.core.world import World
from game.model.components import Door, Health, Hidden, Laid, Lock, Prop, Seen, Solid
from game.model.geometry import Mask, Point
from game.model.terrain import Terrain, Tile, firm_ground, open_ground
from game.model.traits import Trait


def _mark(world: World, thing: int, at: Point) -> None:
    """Enters in the floor's masks whatever this thing does to its tile."""
    floor = world.floor
    door = world.find(thing, Door)
    prop = world.find(thing, Prop)
    if door and not door.open:
        floor.shut[at] = True
        if world.has(thing, Lock):
            floor.barred[at] = True
        if not door.portcullis:
            floor.clear[at] = False
            floor.airy[at] = False
    if prop and world.catalogue.props[prop.kind].opaque:
        floor.clear[at] = False
        if not world.catalogue.props[prop.kind].surface:
            floor.airy[at] = False
    if world.has(thing, Solid):
        floor.solid[at] = True
    if world.has(thing, Laid):
        floor.bridged[at] = True


def refresh_tile(world: World, at: Point) -> None:
    """Works a tile's masks out again after something on it has changed, and forgets all lines of sight."""
    floor = world.floor
    for mask in floor.solid, floor.bridged, floor.shut, floor.barred:
        mask[at] = False
    floor.clear[at] = floor.terrain[at] > Tile.WALL
    floor.airy[at] = floor.clear[at]
    for thing in world.on_tile(at):
        _mark(world, thing, at)
    floor.views.clear()
    floor.scents.clear()
    floor.last_look = None


def refresh_floor(world: World) -> None:
    """Works out the masks of a floor that has just been filled."""
    for kind in Door, Prop, Solid, Laid:
        for thing, _ in world.each(kind):
            _mark(world, thing, world.where(thing))


def uncover(world: World, thing: int) -> None:
    """Shows a hidden thing. Until then a secret door is plain wall, so nothing that reads the terrain gives it away."""
    world.remove(thing, Hidden)
    world.add(thing, Seen())
    floor = world.floor
    at = world.where(thing)
    if world.has(thing, Door):
        floor.terrain[at] = Tile.CORRIDOR
        refresh_tile(world, at)
    floor.known[at] = floor.terrain[at]


def footing(terrain: Terrain, means: Container[Trait] = ()) -> Mask:
    """Returns the ground that bears whoever has these traits."""
    if Trait.LEVITATING in means:
        return open_ground(terrain)
    if Trait.WATER_WALKING in means:
        return open_ground(terrain) & (terrain <= np.uint8(Tile.DEEP_WATER))
    return firm_ground(terrain)


def walkable(world: World, means: Container[Trait] = ()) -> Mask:
    """Returns the tiles that can be walked on. It ignores creatures, and counts all but barred doors as open."""
    floor = world.floor
    return (footing(floor.terrain, means) | floor.bridged) & ~(floor.solid | floor.barred)


def bears(world: World, at: Point, means: Container[Trait] = ()) -> bool:
    """Says whether a tile holds up whoever has these traits."""
    return bool(footing(world.floor.terrain[at], means) or world.floor.bridged[at])


def nearest_footing(world: World, at: Point) -> Point:
    """Returns this tile if it bears weight, or else the nearest that does."""
    if bears(world, at):
        return at
    terrain = world.floor.terrain
    from_here = Distances(terrain, open_ground(terrain), [at])
    return from_here.nearest(walkable(world) & ~world.floor.shut) or at


def creature_at(world: World, at: Point) -> int | None:
    return next(iter(world.on_tile(at, Health)), None)
