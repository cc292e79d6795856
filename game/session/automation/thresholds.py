"""Stops a walk once at the threshold of a room whose guards the party can see."""

from game.model.components import Guard
from game.model.geometry import Point, inside
from game.model.words import tally
from game.session.automation.cautions import cautions_of
from game.session.session import Session


def warning_before(session: Session, at: Point) -> str:
    """Returns the reason to stop short of a step. It gives it only once, so that the next press goes in."""
    view = session.view
    if view.fight or not inside(view.chart.room_map.shape, at):
        return ""
    room = int(view.chart.room_map[at])
    if room == view.room:
        return ""
    names = []
    for monster in view.monsters:
        guard = session.world.find(monster.who.id, Guard)
        if guard and guard.room == room and monster.is_at_rest:
            names.append(monster.kind.name)
    if not names:
        return ""
    cautions = cautions_of(session)
    threshold = view.floor_key, room, view.turn
    if cautions.warned_of_guards == threshold:
        return ""
    cautions.warned_of_guards = threshold
    return f"Stopped: the room ahead is held by {tally(names)}. Give the order again to go in."
