"""As the heroes' go begins, each monster in sight picks its hero, and may begin to wind up."""

from collections import Counter

from game.engine.ai import wind_ups
from game.engine.ai.hunt import Hunt
from game.engine.ai.movement import MonsterTurn
from game.engine.ai.registry import behaviour_of
from game.engine.core.creatures import is_alive, party
from game.engine.core.world import World
from game.model.components import Mind, WindingUp


def show_foes(world: World) -> None:
    """Notes which monsters the party has had a sign of. Only those may strike in the coming go."""
    for monster, mind in world.each(Mind):
        is_at_rest = mind.mood in ("asleep", "guarding")
        is_seen_astir = monster in world.exploration.in_sight and not is_at_rest
        mind.shown = is_seen_astir or world.has(monster, WindingUp)


def telegraph(world: World) -> None:
    show_foes(world)
    if not any(is_alive(world, hero) for hero in party(world)):
        return
    hunt = Hunt(world)
    followers = Counter[int]()
    for monster in world.exploration.in_sight:
        me = MonsterTurn(hunt, monster)
        if me.mind.mood != "hunting":
            continue
        behaviour = behaviour_of(world, monster)
        me.mind.quarry = behaviour.choose_quarry(me, followers)
        followers[me.mind.quarry] += 1
        is_free = not (me.mind.rest or me.mind.reeling or world.has(monster, WindingUp))
        if is_free and behaviour.wants_to_wind_up(me):
            wind_ups.begin(me)
