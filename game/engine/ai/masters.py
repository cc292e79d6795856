"""A dungeon's master keeps its post: it will not be lured far from the way out."""

from game.dungeon.paths import Distances
from game.engine.ai.hunt import SCENT_RANGE
from game.engine.ai.movement import MonsterTurn
from game.engine.core.creatures import monster_kind
from game.engine.core.world import World
from game.model.components import Mind, Monster

GUARD_RANGE = 12
"""A master fights heroes this near its post, which is past the reach of any bow."""


def has_strayed(world: World, monster: int) -> bool:
    """Says whether this is a master, and away from its post."""
    return monster_kind(world, monster).master and world.where(monster) != world.get(monster, Mind).home


def is_called_to_fight(me: MonsterTurn) -> bool:
    """Says whether the master is roused, with a hero near enough to its post."""
    is_near = any(at.distance(me.mind.home) <= GUARD_RANGE for at in me.hunt.prey.values())
    return is_near and me.mind.mood != "idle"


def return_to_post(me: MonsterTurn) -> None:
    """Walks the master back. The way out is sealed while it lives, so it must be easy to find."""
    if me.mind.mood != "idle" and me.attack():
        return
    way = _way_home(me)
    route = way.descent(me.at, me.mind.home, me.budget.steps, me.hunt.occupied)
    has_moved = me.walk(route) or _change_places(me, way)
    if not has_moved:
        me.mind.mood = "idle"


def _way_home(me: MonsterTurn) -> Distances:
    """Returns the distances to the master's post, going round any monster that never moves."""
    world = me.world
    passable = me.hunt.passable(me.kind.opens_doors)
    for other, _ in world.each(Monster):
        if monster_kind(world, other).nature.inert:
            passable[world.where(other)] = False
    return Distances(world.floor.terrain, passable, [me.mind.home], 2 * SCENT_RANGE)


def _change_places(me: MonsterTurn, way: Distances) -> bool:
    """Swaps the master with a monster that blocks its next step, and says whether it did."""
    world = me.world
    start = me.at
    next_step = way.descent(start, me.mind.home, min(1, me.budget.steps))
    if not next_step:
        return False
    for other in world.on_tile(next_step[0], Mind):
        if _gives_way(world, other) and me.walk(next_step):
            world.place(other, start)
            me.hunt.occupied.add(start)
            return True
    return False


def _gives_way(world: World, monster: int) -> bool:
    kind = monster_kind(world, monster)
    is_in_a_hurry = world.get(monster, Mind).mood in ("hunting", "fleeing")
    return not (is_in_a_hurry or kind.master or kind.nature.inert)
