"""A still thing, such as a soul jar, only waits to be broken."""

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.model.catalogue import Nature


class Still(Behaviour):
    nature = Nature(inert=True)

    def take_go(self, me: MonsterTurn) -> None:
        """Does nothing."""


BEHAVIOUR = Still()
