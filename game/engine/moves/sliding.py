"""Works out where a foe that is pushed or pulled comes to rest, and what it meets there."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.core.creatures import conditions_on, monster_kind
from game.engine.exploration import traps
from game.engine.map import surfaces
from game.engine.map.terrain import bears
from game.engine.moves.attempt import Attempt
from game.model.components import Health
from game.model.geometry import Point
from game.model.moves import MovePlan
from game.model.terrain import Tile


def can_be_moved(attempt: Attempt, foe: int) -> bool:
    is_stuck = any(held.escape for held in conditions_on(attempt.world, foe).values())
    return attempt.can_unbalance(foe) and not is_stuck


def can_fall(attempt: Attempt, foe: int) -> bool:
    """Says whether a foe can be forced over an edge. It must be wounded first, or a pit would win every fight."""
    kind = monster_kind(attempt.world, foe)
    is_wounded = attempt.world.get(foe, Health).wounds > 0
    return is_wounded and not (kind.master or "flies" in kind.tags)


def slide(attempt: Attempt, foe: int, way: Iterable[Point], vacated: Point | None = None) -> list[Point]:
    """Returns as much of the way as the foe would go. The hero will have left the tile `vacated`."""
    world = attempt.world
    path: list[Point] = []
    start = world.where(foe)
    for at in way:
        is_taken = at in attempt.occupied and at != vacated
        if is_taken or not attempt.is_open(start, at):
            break
        if not bears(world, at) and not can_fall(attempt, foe):
            break
        path.append(at)
        if stops_on(attempt, foe, at):
            break
        start = at
    return path


def stops_on(attempt: Attempt, foe: int, at: Point) -> bool:
    """Says whether a gap, a known trap or a fire on this tile ends a slide."""
    world = attempt.world
    if "flies" in monster_kind(world, foe).tags:
        return False
    return not bears(world, at) or bool(attempt.known_trap(at)) or at in surfaces.lying(world, surfaces.FIRE)


def with_landing(attempt: Attempt, plan: MovePlan, foe: int, path: list[Point]) -> MovePlan:
    """Adds a foe's slide to a plan, with whatever it ends in."""
    world = attempt.world
    plan = replace(plan, tiles=(*plan.tiles, *path), paths={foe: tuple(path)})
    end = path[-1]
    if not stops_on(attempt, foe, end):
        return plan
    if not bears(world, end):
        gap = {Tile.CHASM: "the chasm", Tile.LAVA: "the lava"}.get(Tile(world.floor.terrain[end]), "deep water")
        return replace(plan, words=f"{plan.words} into {gap}", falls=(foe,), conditions=())
    if trap := attempt.known_trap(end):
        return replace(plan, words=f"{plan.words} into the {traps.trap_kind(world, trap).name}", springs=((foe, trap),))
    alight = (foe, surfaces.BURNING)
    return replace(plan, words=f"{plan.words} into the fire", conditions=(*plan.conditions, alight))
