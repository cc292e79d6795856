"""A dungeon's master keeps its post: it will not be lured far from the way out."""

from game.dungeon.paths import Distances
from game.engine.ai.hunt import SCENT_RANGE
from game.engine.ai.movement import MonsterTurn
from game.engine.core.creatures import monster_kind
from game.engine.core.world import World
from game.model.components import Mind, Monster
from game.model.intent import Deed, Intent

GUARD_RANGE = 12
"""This is past the reach of any bow."""


def has_strayed(world: World, monster: int) -> bool:
    return monster_kind(world, monster).master and world.where(monster) != world.get(monster, Mind).home


def is_called_to_fight(me: MonsterTurn) -> bool:
    """Says whether the master is roused, with a hero near enough to its post."""
    is_near = any(at.distance(me.mind.home) <= GUARD_RANGE for at in me.hunt.prey.values())
    return is_near and me.mind.mood != "idle"


def return_to_post(me: MonsterTurn) -> Intent:
    """Walks the master back. The way out is sealed while it lives, so it must be easy to find."""
    if me.mind.mood != "idle" and (intent := me.strike(me.nearest_heroes())):
        return intent
    way = _way_home(me)
    if route := way.descent(me.at, me.mind.home, me.steps, me.hunt.occupied):
        return me.move(route)
    for ahead in way.descent(me.at, me.mind.home, min(1, me.steps)):
        other = me.hunt.occupied.get(ahead)
        if other and _gives_way(me.world, other):
            return Intent(me.id, Deed.SWAP, targets=(other,))
    return me.wait()


def _way_home(me: MonsterTurn) -> Distances:
    """Returns the distances to the post, round any monster that never moves."""
    world = me.world
    passable = me.hunt.passable(me.kind.opens_doors)
    for other, _ in world.each(Monster):
        if monster_kind(world, other).nature.inert:
            passable[world.where(other)] = False
    return Distances(world.floor.terrain, passable, [me.mind.home], 2 * SCENT_RANGE)


def _gives_way(world: World, creature: int) -> bool:
    """Says whether a creature is a monster at rest, which will change places with its master."""
    mind = world.find(creature, Mind)
    if not mind or mind.mood in ("hunting", "fleeing"):
        return False
    kind = monster_kind(world, creature)
    return not (kind.master or kind.nature.inert)
