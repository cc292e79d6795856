"""A screen goes for whichever hero is nearest to the friends that it shelters."""

from collections.abc import Mapping

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.core.creatures import monster_kind
from game.engine.core.world import World


class Screen(Behaviour):
    def choose_quarry(self, me: MonsterTurn, followers: Mapping[int, int]) -> int:
        world = me.world
        friends = [other for other in world.exploration.in_sight if other != me.id and _needs_shelter(world, other)]
        if not friends:
            return super().choose_quarry(me, followers)

        def nearness(hero: int) -> int:
            return min(me.hunt.prey[hero].distance(me.hunt.places[friend]) for friend in friends) + followers[hero]

        return min(me.nearest_heroes(), key=nearness)


def _needs_shelter(world: World, monster: int) -> bool:
    return monster_kind(world, monster).role in ("shooter", "caster", "support")


BEHAVIOUR = Screen()
