"""A jailer goes to its captive, and kills them unless it is stopped. After that it fights."""

from game.engine.ai.behaviour import Behaviour


class Jailer(Behaviour):
    wind_ups = ("execution",)


BEHAVIOUR = Jailer()
