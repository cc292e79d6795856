"""Plays the short motions of one figure: rearing up, staggering, making a gear move, and being pushed."""

import math

from pygame import Vector2

from game.model import events as e
from game.ui.animation.pacing import Pacer, Scene
from game.ui.kit import palette
from game.ui.world.stage import Stage

JOLT_SECONDS = 0.3
SLIDE_SECONDS = 0.07
"""A creature that is pushed takes this long over each tile."""

# These are in tiles.
UPWARDS = Vector2(0, -0.3)
SIDEWAYS = Vector2(0.2, 0)
LEAN = 0.4


def _swing(stage: Stage, pacer: Pacer, who: e.CreatureSnapshot, way: Vector2, swings: int = 1) -> Scene:
    """Swings a figure out of its place and back. One that the party cannot see stays unseen."""
    actor = stage.actors.get(who.id)
    if not actor:
        return
    for progress in pacer.during_paced(JOLT_SECONDS):
        actor.offset = way * math.sin(progress * math.pi * swings)
        yield
    actor.offset = Vector2()


def rear_up(stage: Stage, pacer: Pacer, who: e.CreatureSnapshot) -> Scene:
    return _swing(stage, pacer, who, UPWARDS)


def stagger(stage: Stage, pacer: Pacer, who: e.CreatureSnapshot) -> Scene:
    return _swing(stage, pacer, who, SIDEWAYS, swings=4)


def manoeuvre(stage: Stage, pacer: Pacer, event: e.Manoeuvred, name: str) -> Scene:
    """Names a gear move, and leans its hero towards the ground that it covers."""
    who = event.who
    stage.say(f"{name}!", palette.GOLD, who.at)
    tiles = [at for at in event.tiles if at != who.at]
    way = Vector2(tiles[0].minus(who.at)).normalize() * LEAN if tiles else UPWARDS
    yield from _swing(stage, pacer, who, way)
    stage.flash(event.colour, "gust", tiles, who.at)


def slide(stage: Stage, pacer: Pacer, event: e.Displaced) -> Scene:
    """Moves a creature that is pushed or pulled."""
    actor = stage.actor(event.who, event.start)
    stage.spent.add(event.who.id)
    for progress in pacer.during_paced(SLIDE_SECONDS * event.start.distance(event.who.at)):
        actor.at = Vector2(event.start).lerp(event.who.at, progress)
        yield
