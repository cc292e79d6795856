"""Moves creatures by force or by magic."""

from game.engine import clock, combat, conditions, traps
from game.engine.creatures import conditions_on, health_left, is_alive, monster_kind, name_of, party, who
from game.engine.ground import creature_at, nearest_footing, walkable
from game.engine.marching import gather_tiles
from game.engine.world import World
from game.model.components import Hero
from game.model.events import Displaced, Moved, Told
from game.model.geometry import Point
from game.model.terrain import Tile, is_step


def displace(world: World, creature: int, at: Point) -> None:
    start = world.where(creature)
    world.place(creature, at)
    conditions.lift_where(world, creature, lambda kind: kind.escape)
    if world.has(creature, Hero):
        clock.charge_step(world, start, at, leading=creature == party(world)[0])
    world.emit(Displaced(who(world, creature), start))


def free_tile_near(world: World, at: Point, mover: int | None = None) -> Point:
    tiles = gather_tiles(world, nearest_footing(world, at))
    return next((tile for tile in tiles if creature_at(world, tile) in (None, mover)), at)


def displace_party(world: World, at: Point) -> None:
    for hero, tile in zip(party(world), gather_tiles(world, at), strict=False):
        displace(world, hero, tile)


def shove(world: World, monster: int, step: Point, tiles: int) -> None:
    """Into a chasm, deep water or any trap on the way. A dungeon's master keeps its feet at the edge."""
    floor, kind, path = world.floor, monster_kind(world, monster), [world.where(monster)]
    if not is_alive(world, monster) or any(held.escape for held in conditions_on(world, monster).values()):
        return
    flies, ground, trap = "flies" in kind.tags, walkable(world), None
    while len(path) <= tiles and ground[path[-1]] and not trap:
        at = path[-1].plus(step)
        if not is_step(floor.terrain, path[-1], at) or floor.solid[at] or floor.shut[at] or creature_at(world, at):
            break
        if not ground[at] and (flies or kind.master):
            break
        path.append(at)
        trap = None if flies else traps.armed_at(world, at)
    if len(path) == 1:
        return
    world.place(monster, path[-1])
    world.emit(Moved(who(world, monster), tuple(path)))
    if not ground[path[-1]]:
        fate = "falls into the chasm" if floor.terrain[path[-1]] == Tile.CHASM else "sinks"
        world.emit(Told(f"{name_of(world, monster)} {fate}!", "good"))
        combat.wound(world, monster, health_left(world, monster))
    elif trap:
        traps.spring(world, trap, monster)
