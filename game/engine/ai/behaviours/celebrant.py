"""A celebrant works a rite, which calls up a horror unless it is broken. After that it fights."""

from game.engine.ai.behaviour import Behaviour


class Celebrant(Behaviour):
    wind_ups = ("rite",)


BEHAVIOUR = Celebrant()
