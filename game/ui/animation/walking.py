"""Shows creatures walking."""

import math

from pygame import Vector2

from game.model.events import Moved
from game.model.terrain import Tile
from game.ui.animation.pacing import Pacer, Scene
from game.ui.kit.sound import speaker
from game.ui.world.actors import Actor
from game.ui.world.stage import Stage

LONGEST_WALK = 0.5
"""No walk takes more seconds than this, however far it goes."""
HOP_HEIGHT = 0.09
"""A figure rises by this share of a tile at each step."""


def walk(stage: Stage, pacer: Pacer, moves: list[Moved], step_seconds: float) -> Scene:
    """Plays some moves all at once, so that the creatures set out and arrive together."""
    if not moves:
        return
    for move in moves:
        stage.actor(move.who, move.path[0]).asleep = False
    if moves[0].who.hero:
        ends_in_water = stage.map_view.chart.terrain[moves[0].path[-1]] == Tile.WATER
        speaker.play("splash" if ends_in_water else "step")
    paths = _joined_paths(moves)
    most_steps = max(len(path) - 1 for path in paths.values())
    for progress in pacer.during(min(LONGEST_WALK, most_steps * step_seconds)):
        for entity, path in paths.items():
            _place_along(stage.actors[entity], path, progress)
        yield
    for entity, path in paths.items():
        _place_at_end(stage.actors[entity], path)


def _joined_paths(moves: list[Moved]) -> dict[int, list[Vector2]]:
    """Joins all of each creature's moves into one path."""
    paths: dict[int, list[Vector2]] = {}
    for move in moves:
        start, *steps = map(Vector2, move.path)
        paths.setdefault(move.who.id, [start]).extend(steps)
    return paths


def _place_along(actor: Actor, path: list[Vector2], progress: float) -> None:
    part_of_a_step, whole_steps = math.modf(progress * (len(path) - 1))
    behind = path[int(whole_steps)]
    ahead = path[int(whole_steps) + 1]
    actor.face(ahead.x)
    actor.at = behind.lerp(ahead, part_of_a_step)
    actor.offset = Vector2(0, -HOP_HEIGHT * math.sin(part_of_a_step * math.pi))


def _place_at_end(actor: Actor, path: list[Vector2]) -> None:
    """Leaves it facing the way of its last step, even if the walk was skipped."""
    actor.at = path[-2]
    actor.face(path[-1].x)
    actor.at = path[-1]
    actor.offset = Vector2()
