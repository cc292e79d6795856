"""A caster keeps its distance, and chants its spell."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.model.intent import Intent

CASTING_RANGE = 5


class Caster(Behaviour):
    requires: tuple[str, ...] = ("spell",)
    wind_ups = ("chant",)

    def plan(self, me: MonsterTurn) -> Intent:
        return me.keep_range(CASTING_RANGE)


BEHAVIOUR = Caster()
