"""Moves creatures by force or by magic."""

from game.dungeon.paths import Distances
from game.engine import clock, combat, conditions, traps
from game.engine.creatures import conditions_on, health_left, is_alive, monster_kind, name_of, party, who
from game.engine.ground import walkable
from game.engine.world import World
from game.model.components import Budget, Health, Hero, Monster
from game.model.events import Displaced, Moved, Told
from game.model.geometry import Point
from game.model.terrain import Tile, is_step, open_ground


def displace(world: World, creature: int, at: Point) -> None:
    start = world.where(creature)
    world.place(creature, at)
    conditions.lift_where(world, creature, lambda kind: kind.escape)
    if world.has(creature, Hero):
        clock.charge_step(world, start, at, leading=creature == party(world)[0])
    world.emit(Displaced(who(world, creature), start))


def free_tile_near(world: World, at: Point, mover: int | None = None) -> Point:
    """Firm ground, across a gap if need be."""
    free = walkable(world) & ~world.floor.shut
    for creature, _ in world.each(Health):
        free[world.where(creature)] &= creature == mover
    terrain = world.floor.terrain
    return Distances(terrain, open_ground(terrain) & ~world.floor.barred, [at]).nearest(free) or at


def displace_party(world: World, at: Point) -> None:
    for hero in party(world):
        displace(world, hero, free_tile_near(world, at, hero))


def shove(world: World, monster: int, goal: Point, by: int) -> None:
    """Into a chasm, deep water or any trap on the way. A dungeon's master keeps its feet at the edge."""
    if not world.has(monster, Monster):
        return
    floor, kind, path = world.floor, monster_kind(world, monster), [world.where(monster)]
    if not is_alive(world, monster) or any(held.escape for held in conditions_on(world, monster).values()):
        return
    flies, ground, trap = "flies" in kind.tags, walkable(world), None
    while path[-1] != goal and ground[path[-1]] and not trap:
        at = path[-1].plus(path[-1].heading(goal))
        if (
            not is_step(floor.terrain, path[-1], at)
            or floor.solid[at]
            or floor.shut[at]
            or any(is_alive(world, other) for other in world.on_tile(at, Health))
        ):
            break
        if not ground[at] and (flies or kind.master):
            break
        path.append(at)
        trap = None if flies else traps.armed_at(world, at)
    if len(path) == 1:
        return
    world.place(monster, path[-1])
    if path[0].distance(world.where(by)) <= kind.reach:
        # It strikes as it comes back, or each blow would also cost it its round.
        world.get(monster, Budget).escapees.append(by)
    world.emit(Moved(who(world, monster), tuple(path)))
    if not ground[path[-1]]:
        fate = "falls into the chasm" if floor.terrain[path[-1]] == Tile.CHASM else "sinks"
        world.emit(Told(f"{name_of(world, monster)} {fate}!", "good"))
        combat.wound(world, monster, health_left(world, monster))
    elif trap:
        traps.spring(world, trap, monster)
