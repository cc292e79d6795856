"""A smasher marks the ground, smashes it, and swings its fist, in turn."""

from game.engine.ai.behaviour import Behaviour
from game.model.catalogue import Nature


class Smasher(Behaviour):
    nature = Nature(keeps_post=True)
    requires = ("spell",)
    wind_ups = ("hammerfall",)


BEHAVIOUR = Smasher()
