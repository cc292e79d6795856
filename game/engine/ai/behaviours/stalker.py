"""A stalker goes for the weakest hero."""

from collections.abc import Mapping

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.core.creatures import health_left


class Stalker(Behaviour):
    def choose_quarry(self, me: MonsterTurn, followers: Mapping[int, int]) -> int:
        return min(me.nearest_heroes(), key=lambda hero: health_left(me.world, hero))


BEHAVIOUR = Stalker()
