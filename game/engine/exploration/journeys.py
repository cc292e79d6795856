"""Charges the party for its journeys, and greets each room that it enters."""

from game.engine.core.world import World
from game.engine.exploration import discovery
from game.model.events import Recited, RoomEntered
from game.model.geometry import Point
from game.model.level import NO_ROOM


def charge_step(world: World, start: Point, end: Point, *, leading: bool) -> None:
    """For Move: one turn a journey, however the steps were ordered."""
    floor = world.floor
    rooms = int(floor.room_map[start]), int(floor.room_map[end])
    unvisited = rooms[1] != NO_ROOM and rooms[1] not in world.exploration.visited_rooms
    if leading or unvisited or rooms[1] == NO_ROOM:
        world.clock.turns_owed += world.clock.journey.step(
            rooms, unvisited=unvisited, untrodden=not floor.trodden[end], charged=not world.fight
        )
    floor.trodden[end] = True
    if unvisited:
        visit(world, rooms[1])


def visit(world: World, room: int) -> None:
    world.exploration.visited_rooms.append(room)
    world.statistics.rooms_found += 1
    world.emit(RoomEntered(world.exploration.room_names[room]))
    if texts := "".join(world.exploration.room_texts[room : room + 1]):
        world.emit(Recited(world.exploration.room_names[room], texts))
    discovery.measure(world, room)
