"""Moves creatures by force or by magic."""

from game.dungeon.paths import Distances
from game.engine.combat import attacks, conditions
from game.engine.core.creatures import conditions_on, health_left, is_alive, monster_kind, name_of, party, who
from game.engine.core.world import World
from game.engine.exploration import journeys, traps
from game.engine.map.terrain import bears, walkable
from game.model.components import Budget, Health, Hero, Monster
from game.model.events import Displaced, Message, Moved
from game.model.geometry import Point
from game.model.terrain import Tile, is_step, open_ground


def displace(world: World, creature: int, at: Point) -> None:
    """Puts a creature on a tile at once, which frees it from whatever held it."""
    start = world.where(creature)
    world.place(creature, at)
    conditions.lift_where(world, creature, lambda kind: kind.escape)
    if world.has(creature, Hero):
        journeys.charge_step(world, start, at, leading=creature == party(world)[0])
    world.emit(Displaced(who(world, creature), start))


def free_tile_near(world: World, at: Point, mover: int | None = None) -> Point:
    """Returns the nearest firm ground that no creature but `mover` is on, across a gap if need be."""
    free = walkable(world) & ~world.floor.shut
    for creature, _ in world.each(Health):
        if creature != mover:
            free[world.where(creature)] = False
    terrain = world.floor.terrain
    from_here = Distances(terrain, open_ground(terrain) & ~world.floor.barred, [at])
    return from_here.nearest(free) or at


def displace_party(world: World, at: Point) -> None:
    for hero in party(world):
        displace(world, hero, free_tile_near(world, at, hero))


def _slide(world: World, monster: int, goal: Point) -> list[Point]:
    """Returns the tiles that a shoved monster would cross, its own first. A dungeon's master stops at an edge."""
    path = [world.where(monster)]
    if not (world.has(monster, Monster) and is_alive(world, monster)):
        return path
    if any(held.escape for held in conditions_on(world, monster).values()):
        return path
    floor = world.floor
    kind = monster_kind(world, monster)
    flies = "flies" in kind.tags
    ground = walkable(world)
    while path[-1] != goal and ground[path[-1]]:
        at = path[-1].plus(path[-1].heading(goal))
        if not is_step(floor.terrain, path[-1], at) or floor.solid[at] or floor.shut[at]:
            break
        if any(is_alive(world, other) for other in world.on_tile(at, Health)):
            break
        if not ground[at] and (flies or kind.master):
            break
        path.append(at)
        if not flies and traps.armed_at(world, at):
            break
    return path


def would_fall(world: World, monster: int, goal: Point) -> bool:
    """Says whether a shove would end in a chasm, deep water or lava that the party knows of."""
    end = _slide(world, monster, goal)[-1]
    return bool(world.floor.known[end] != Tile.UNKNOWN and not bears(world, end))


def shove(world: World, monster: int, goal: Point, by: int) -> None:
    """Forces a monster towards the goal, and into a chasm, deep water or any trap on the way."""
    path = _slide(world, monster, goal)
    if len(path) == 1:
        return
    kind = monster_kind(world, monster)
    end = path[-1]
    world.place(monster, end)
    if path[0].distance(world.where(by)) <= kind.reach:
        # It strikes as it comes back, or each blow would also cost it its round.
        world.get(monster, Budget).escapees.append(by)
    world.emit(Moved(who(world, monster), tuple(path)))
    if not bears(world, end):
        fate = "falls into the chasm" if world.floor.terrain[end] == Tile.CHASM else "sinks"
        world.emit(Message(f"{name_of(world, monster)} {fate}!", "good"))
        attacks.wound(world, monster, health_left(world, monster))
        return
    trap = traps.armed_at(world, end)
    if trap and "flies" not in kind.tags:
        traps.spring(world, trap, monster)
