"""Stops a walk once at the threshold of a room that the party knows to be guarded."""

from game.engine.core.creatures import monster_kind
from game.model.components import Guard, Mind, Seen
from game.model.geometry import Point, inside
from game.model.words import tally
from game.session.automation.cautions import cautions_of
from game.session.session import Session


def guards_by_room(session: Session) -> dict[int, list[int]]:
    """Lists the resting guards that the party has seen. They keep their posts, so one glimpse is enough."""
    world = session.world
    rooms: dict[int, list[int]] = {}
    for monster, guard in world.each(Guard):
        if world.has(monster, Seen) and world.get(monster, Mind).mood in ("asleep", "guarding"):
            rooms.setdefault(guard.room, []).append(monster)
    return rooms


def warning_before(session: Session, at: Point, *, from_memory: bool = False) -> str:
    """Returns the reason to stop short of a step. It gives it only once, so that the next press goes in.

    Guards that are out of sight just now count only `from_memory`.
    """
    view = session.view
    if view.fight or not inside(view.chart.room_map.shape, at):
        return ""
    room = int(view.chart.room_map[at])
    if room == view.room:
        return ""
    guards = [guard for guard in guards_by_room(session).get(room, []) if from_memory or view.monster(guard)]
    names = [monster_kind(session.world, guard).name for guard in guards]
    if not names:
        return ""
    cautions = cautions_of(session)
    threshold = view.floor_key, room, view.turn
    if cautions.warned_of_guards == threshold:
        return ""
    cautions.warned_of_guards = threshold
    return f"Stopped: the room ahead is held by {tally(names)}. Give the order again to go in."
