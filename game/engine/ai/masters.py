"""A dungeon's master keeps its post: it will not be lured far from the way out."""

from game.dungeon.paths import Distances
from game.engine.ai.movement import SCENT_RANGE, MonsterTurn
from game.engine.core.creatures import monster_kind
from game.engine.core.world import World
from game.model.components import Mind, Monster

GUARD_RANGE = 12
"""Past the reach of any bow."""


def has_strayed(world: World, monster: int) -> bool:
    return monster_kind(world, monster).master and world.where(monster) != world.get(monster, Mind).home


def is_called_to_fight(me: MonsterTurn) -> bool:
    """Says whether the master is roused, with a hero near enough to its post."""
    is_near = any(at.distance(me.mind.home) <= GUARD_RANGE for at in me.hunt.prey.values())
    return is_near and me.mind.mood != "idle"


def return_to_post(me: MonsterTurn) -> None:
    """Walks the master back. The way out is sealed while it lives, so it must be easy to find."""
    has_struck = me.mind.mood != "idle" and me.attack()
    if not has_struck and not _go_home(me):
        me.mind.mood = "idle"


def _go_home(me: MonsterTurn) -> bool:
    """It goes round any monster that never moves, and changes places with one that is in no hurry to."""
    world, home, start, passable = me.world, me.mind.home, me.at, me.hunt.passable(me.kind.opens_doors)
    for other, _ in world.each(Monster):
        passable[world.where(other)] &= not monster_kind(world, other).nature.inert
    way = Distances(world.floor.terrain, passable, [home], 2 * SCENT_RANGE)
    if me.walk(way.descent(start, home, me.budget.steps, me.hunt.occupied)):
        return True
    for ahead in way.descent(start, home, min(1, me.budget.steps)):
        for other in world.on_tile(ahead, Mind):
            kind, at_rest = monster_kind(world, other), world.get(other, Mind).mood not in ("hunting", "fleeing")
            if at_rest and not (kind.master or kind.nature.inert) and me.walk([ahead]):
                world.place(other, start)
                me.hunt.occupied.add(start)
                return True
    return False
