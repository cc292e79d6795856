"""Keeps the party together outside fights."""

from game.dungeon.paths import FAR, Distances
from game.engine.core.creatures import granted, name_of, party, party_tiles, party_traits, who
from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.engine.map.terrain import creature_at, walkable
from game.model.components import Monster, Seen, Trap
from game.model.events import Moved
from game.model.geometry import Point
from game.model.terrain import is_step
from game.model.traits import Trait

GATHERING_RANGE = 8
"""A group gathers within this many steps of one tile."""
LONGEST_RUN = 30
"""A follower who is more steps than this from their place jumps to it."""


def march(world: World, step: Point) -> None:
    """Moves the leader a step. The others fill the tiles left behind, in order."""
    trail = [step, *(at for at in party_tiles(world) if at != step)]
    for hero, at in zip(party(world), trail, strict=False):
        _run(world, hero, at)


def gather_tiles(world: World, heart: Point) -> list[Point]:
    """Returns free tiles from `heart` outwards. Those in its room come first, so that gathering enters no other."""
    floor = world.floor
    near = Distances(floor.terrain, walkable(world) & ~floor.shut, [heart], within=GATHERING_RANGE)
    tiles = [at for at in near.between(0, GATHERING_RANGE) if not world.on_tile(at, Monster)]

    def preference(at: Point) -> tuple[bool, bool, int, bool, int]:
        strange = floor.room_map[at] != floor.room_map[heart] and not floor.trodden[at]
        trapped = at != heart and any(world.has(trap, Seen) for trap in world.on_tile(at, Trap))
        return trapped, bool(strange), near[at], creature_at(world, at) is None, at.distance_squared(heart)

    return sorted(tiles, key=preference)


def regroup(world: World) -> None:
    """Brings the others to the leader's side, unless one is held or there is no room."""
    leader, *others = party(world)
    if Trait.HELD in party_traits(world):
        return
    heart = world.where(leader)
    around_leader = [at for at in gather_tiles(world, heart) if at != heart]
    tiles = around_leader[: len(others)]
    if len(tiles) < len(others):
        return
    strays = [hero for hero in others if world.where(hero) not in tiles]
    vacant = [at for at in tiles if creature_at(world, at) is None]
    for hero, at in zip(strays, vacant, strict=True):
        _run(world, hero, at)


def _run(world: World, hero: int, goal: Point) -> None:
    start = world.where(hero)
    if start == goal:
        return
    route = [goal]
    if not is_step(world.floor.terrain, start, goal):
        near = Distances(world.floor.terrain, walkable(world, party_traits(world)), [start], within=LONGEST_RUN)
        if near[goal] < FAR:
            route = near.route_to(goal, start)
    world.place(hero, goal)
    world.emit(Moved(who(world, hero), (start, *route)))


def require_free(world: World) -> None:
    """Refuses to move the party while any hero is held."""
    for hero in party(world):
        if hold := granted(world, hero).get(Trait.HELD):
            raise Refused(f"{name_of(world, hero)} is {hold}, and must get free first.")
