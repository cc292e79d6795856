"""What stops feet and eyes, and the doors that change it."""

from game.engine.world import World
from game.model.components import Door, Health, Hidden, Solid
from game.model.geometry import Mask, Point, inside
from game.model.terrain import Terrain, Tile, open_ground


def refresh_tile(world: World, at: Point) -> None:
    floor = world.floor
    floor.solid[at] = bool(world.on_tile(at, Solid))
    floor.shut[at] = any(not world.get(door, Door).open for door in world.on_tile(at, Door))
    floor.clear[at] = floor.terrain[at] > Tile.WALL and not floor.shut[at]
    floor.glows.clear()


def swing_door(world: World, door: int, *, to_open: bool) -> None:
    world.get(door, Door).open = to_open
    refresh_tile(world, world.where(door))


def uncover(world: World, thing: int) -> None:
    """A secret door is plain wall until now, so nothing that reads the terrain can give it away."""
    world.remove(thing, Hidden)
    if world.has(thing, Door):
        at = world.where(thing)
        world.floor.terrain[at] = world.floor.known[at] = Tile.CORRIDOR
        refresh_tile(world, at)


def walkable(world: World) -> Mask:
    """Ignoring creatures, and counting shut doors as open."""
    return open_ground(world.floor.terrain) & ~world.floor.solid


def creature_at(world: World, at: Point) -> int | None:
    return next(iter(world.on_tile(at, Health)), None)


def is_step(terrain: Terrain, start: Point, end: Point) -> bool:
    """One tile onto open ground, without cutting a wall's corner."""
    if start.distance(end) != 1 or not inside(terrain.shape, end):
        return False
    return bool(min(terrain[end], terrain[start.x, end.y], terrain[end.x, start.y]) > Tile.WALL)
