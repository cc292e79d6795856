"""Holds what wanderers can tell the party, or lead it to."""

import numpy as np

from game.dungeon.paths import FAR, Distances
from game.engine.core.creatures import monster_kind, party_tiles
from game.engine.core.world import World
from game.engine.exploration import discovery
from game.model.components import Guard, Hidden, Mind, Position, Seen, Stairs, Trap, Wanderer
from game.model.events import Message
from game.model.geometry import grown
from game.model.level import NO_ROOM
from game.model.terrain import open_ground
from game.model.words import tally


def unmet_foes(world: World) -> dict[int, list[int]]:
    """Maps each room that the party has not visited to the monsters in it."""
    rooms: dict[int, list[int]] = {}
    for monster, _ in world.each(Mind):
        room = int(world.floor.room_map[world.where(monster)])
        if room != NO_ROOM and room not in world.exploration.visited_rooms and not world.has(monster, Wanderer):
            rooms.setdefault(room, []).append(monster)
    return rooms


def tell_of_fights(world: World) -> None:
    """Maps every room in which foes wait, and names those foes."""
    rooms = unmet_foes(world)
    for room, monsters in rooms.items():
        discovery.chart(world, discovery.room_area(world, room))
        names = tally(monster_kind(world, monster).name for monster in monsters)
        verb = "Guarding" if any(world.has(monster, Guard) for monster in monsters) else "In"
        world.emit(Message(f"{verb} the {world.exploration.room_names[room]}: {names}.", "loot"))
    world.emit(Message("The rooms where foes wait are now on your map, and the log names them.", "loot", answer=True))


def secrets(world: World) -> list[int]:
    """Returns the floor's secret doors and hidden loot."""
    return [thing for thing, _ in world.each(Hidden) if world.has(thing, Position) and not world.has(thing, Trap)]


def tell_of_secrets(world: World) -> None:
    things = secrets(world)
    discovery.reveal(world, things, "wanderers’ sketch")
    area = np.zeros_like(world.floor.explored)
    for thing in things:
        area[world.where(thing)] = True
    discovery.chart(world, grown(area))
    world.emit(Message("The floor’s secret doors and hidden loot are now on your map.", "loot", answer=True))


def unseen_stairs(world: World) -> int | None:
    return next((thing for thing, stairs in world.each(Stairs) if stairs.onward and not world.has(thing, Seen)), None)


def show_way_to(world: World, stairs: int) -> None:
    """Maps the stairs, and the way to them as far as one can be walked."""
    terrain = world.floor.terrain
    goal = world.where(stairs)
    start = party_tiles(world)[0]
    from_here = Distances(terrain, open_ground(terrain), [start])
    way = from_here.route_to(goal, start) if from_here[goal] < FAR else []
    area = np.zeros_like(world.floor.explored)
    for at in (*way, goal):
        area[at] = True
    discovery.chart(world, grown(area))
    world.emit(Message("Their tracks show the way to the stairs, which is now on your map.", "loot", answer=True))
