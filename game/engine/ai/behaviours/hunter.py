"""A hunter makes for the nearest hero, and strikes."""

from game.engine.ai.behaviour import Behaviour


class Hunter(Behaviour):
    """It does just what every behaviour does unless it says otherwise."""


BEHAVIOUR = Hunter()
