"""A charger marks a line, and runs down whoever is first on it."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn


class Charger(Behaviour):
    wind_ups = ("charge",)

    def wants_to_wind_up(self, me: MonsterTurn) -> bool:
        return not me.is_pressed or len(me.kind.wind_ups) > 1


BEHAVIOUR = Charger()
