"""Plans the questions that a map maker may ask about the leader's room."""

from collections.abc import Iterator
from functools import partial

from game.engine.core.creatures import party_tiles
from game.engine.core.world import World
from game.engine.exploration import discovery
from game.engine.jobs.plan import Cost, Group, Plan, is_offered, unskilled
from game.model.events import Message
from game.model.level import NO_ROOM
from game.model.traits import Trait


def questions(world: World, hero: int) -> Iterator[Plan]:
    room = int(world.floor.room_map[party_tiles(world)[0]])
    not_in_a_room = "Stand in a room first." if room == NO_ROOM else None
    if is_offered(world, Trait.KEEPS_SIZES):
        yield Plan(
            "measure",
            "How big is this room?",
            "tome",
            partial(_size_up, world, room),
            group=Group.MAP_MAKING,
            cost=Cost.FREE,
            note="Sizes are also kept on the map screen.",
            lacks=unskilled(world, hero, Trait.KEEPS_SIZES) or not_in_a_room,
        )
    if is_offered(world, Trait.CHECKS_MAP):
        yield Plan(
            "check map",
            "Is my map right?",
            "tome",
            partial(_check_map, world, room),
            group=Group.MAP_MAKING,
            cost=Cost.FREE,
            note="Says whether this room still hides a way out.",
            lacks=unskilled(world, hero, Trait.CHECKS_MAP) or not_in_a_room,
        )


def _size_up(world: World, room: int) -> None:
    name = world.exploration.room_names[room]
    world.emit(Message(f"The {name} is {discovery.room_size(world, room)}.", answer=True))


def _check_map(world: World, room: int) -> None:
    if discovery.hides_a_way(world, room):
        world.emit(Message("Is the map right? No: this room hides a way out.", "loot", answer=True))
    else:
        world.emit(Message("Is the map right? Yes: this room hides no way out.", "plain", answer=True))
