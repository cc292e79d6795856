"""What costs a ten-minute turn. The processors in systems/turns.py then run each turn that is owed."""

from game.engine import charting
from game.engine.world import Refused, World
from game.model.events import Recited, RoomEntered
from game.model.geometry import Point
from game.model.level import NO_ROOM

MONSTER_MOVES_PER_TURN = 30
"""How far monsters come while the party stands at a long job."""


def require_peace(world: World, job: str) -> None:
    if world.delve.fight:
        raise Refused(f"There is no time to {job} during a fight.")


def spend_turn(world: World) -> None:
    """For Explore and Interact."""
    world.delve.turns_owed += 1
    world.delve.monster_moves += MONSTER_MOVES_PER_TURN
    world.delve.journey.paid = False


def charge_step(world: World, start: Point, end: Point, *, leading: bool) -> None:
    """For Move: one turn a journey, however the steps were ordered."""
    delve, floor = world.delve, world.floor
    rooms = int(floor.room_map[start]), int(floor.room_map[end])
    unvisited = rooms[1] != NO_ROOM and rooms[1] not in delve.visited_rooms
    if leading or unvisited or rooms[1] == NO_ROOM:
        delve.turns_owed += delve.journey.step(
            rooms, unvisited=unvisited, untrodden=not floor.trodden[end], charged=not delve.fight
        )
    floor.trodden[end] = True
    if unvisited:
        visit(world, rooms[1])


def visit(world: World, room: int) -> None:
    world.delve.visited_rooms.append(room)
    world.delve.rooms_found += 1
    world.emit(RoomEntered(world.delve.room_names[room]))
    if texts := "".join(world.delve.room_texts[room : room + 1]):
        world.emit(Recited(world.delve.room_names[room], texts))
    charting.measure(world, room)
