"""Charges the party for its journeys, and greets each room that it enters."""

from game.engine.core.world import World
from game.engine.exploration import discovery
from game.model.events import Recited, RoomEntered
from game.model.geometry import Point
from game.model.level import NO_ROOM


def charge_step(world: World, start: Point, end: Point, *, leading: bool) -> None:
    """Charges for the rules' Move action: one turn a journey, however the steps were ordered."""
    floor = world.floor
    left = int(floor.room_map[start])
    entered = int(floor.room_map[end])
    unvisited = entered != NO_ROOM and entered not in world.exploration.visited_rooms
    if leading or unvisited or entered == NO_ROOM:
        untrodden = not floor.trodden[end]
        journey = world.clock.journey
        turns = journey.step((left, entered), unvisited=unvisited, untrodden=untrodden, charged=not world.fight)
        world.clock.turns_owed += turns
    floor.trodden[end] = True
    if unvisited:
        visit(world, entered)


def visit(world: World, room: int) -> None:
    """Announces a room that the party enters for the first time."""
    exploration = world.exploration
    exploration.visited_rooms.append(room)
    world.statistics.rooms_found += 1
    name = exploration.room_names[room]
    world.emit(RoomEntered(name))
    has_text = room < len(exploration.room_texts) and exploration.room_texts[room]
    if has_text:
        world.emit(Recited(name, exploration.room_texts[room]))
    discovery.measure(world, room)
