"""A harrier runs past the front line, for an archer or else for whoever stands farthest back."""

from collections.abc import Mapping

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.combat import attacks


class Harrier(Behaviour):
    def choose_quarry(self, me: MonsterTurn, followers: Mapping[int, int]) -> int:
        def appeal(hero: int) -> tuple[bool, bool, int]:
            at = me.hunt.prey[hero]
            has_missile = bool(attacks.wielded(me.world, hero).missile)
            return hero == me.quarry and at.distance(me.at) <= 1, has_missile, at.distance(me.at)

        return max(me.hunt.prey, key=appeal)


BEHAVIOUR = Harrier()
