"""Picks out the sightings that are no reason to stop one of the player's walks. A bot stops for them all."""

from msgspec.structs import replace

from game.model import events as e
from game.model.geometry import Point
from game.session.automation.thresholds import guards_by_room
from game.session.session import Session
from game.session.view.snapshots import View


def without_idle_sightings(session: Session, before: View, events: list[e.Event], ahead: list[Point]) -> list[e.Event]:
    """Returns a step's events, less those sightings. The walk has yet to take the steps `ahead`."""
    view = session.view
    kept: list[e.Event] = []
    for event in events:
        if isinstance(event, e.MonstersSighted) and not event.herald:
            news = tuple(who for who in event.monsters if _is_news(view, before, who.id, ahead))
            if news:
                kept.append(replace(event, monsters=news))
        elif not (isinstance(event, e.ThingsSighted) and _is_all_guarded(session, event)):
            kept.append(event)
    return kept


def _is_news(view: View, before: View, sighted: int, ahead: list[Point]) -> bool:
    monster = view.monster(sighted)
    if not monster:
        return False
    room_map = view.chart.room_map
    room = room_map[monster.who.at]
    if before.fight:
        # No threshold stops a move in a fight, so one that would go in among them stops here.
        return not monster.is_at_rest or any(room_map[at] == room for at in ahead)
    if monster.is_asleep:
        # The first sleeper of a room gives the player the chance to sneak.
        return not any(other.is_asleep and room_map[other.who.at] == room for other in before.monsters)
    return monster.mood != "guarding"  # The walk will stop at a guard's threshold.


def _is_all_guarded(session: Session, event: e.ThingsSighted) -> bool:
    """What lies in a guarded room can wait for the stop at its threshold."""
    view = session.view
    held = guards_by_room(session)
    return all(view.chart.room_map[thing.at] in held for thing in view.things if thing.id in event.things)
