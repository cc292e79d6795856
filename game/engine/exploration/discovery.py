"""Adds to what the party knows of the floor, other than by looking."""

from collections.abc import Sequence

import numpy as np

from game.engine.core.creatures import name_of, party, party_traits, traits
from game.engine.core.world import World, derived
from game.engine.exploration.things import thing_name
from game.engine.map.terrain import uncover
from game.model.components import Chest, Coins, Door, Hidden, Item, Seen, Solid, Stairs
from game.model.events import Message, Revealed, ThingsSighted
from game.model.geometry import FEET_PER_TILE, Mask, grown
from game.model.traits import Trait


def reveal(world: World, things: Sequence[int], by: str) -> None:
    """Uncovers hidden things, and tells the party that `by` found them."""
    if not things:
        return
    for thing in things:
        uncover(world, thing)
    names = tuple(thing_name(world, thing) for thing in things)
    places = tuple(world.where(thing) for thing in things)
    world.emit(Revealed(by, tuple(things), names, places))


def hidden(world: World, kind: type) -> list[int]:
    """Returns the hidden things that have this component."""
    return [thing for thing, _ in world.each(Hidden) if world.has(thing, kind)]


def chart(world: World, area: Mask) -> None:
    """Maps an area, with all that is built into it, so that a route over charted ground is a true one."""
    floor = world.floor
    floor.known[area] = floor.terrain[area]
    built_in = []
    for kind in Solid, Door, Stairs:
        built_in += [thing for thing, _ in world.each(kind) if area[world.where(thing)]]
    new = [thing for thing in built_in if not (world.has(thing, Hidden) or world.has(thing, Seen))]
    notice(world, sorted(new))


def notice(world: World, things: Sequence[int]) -> None:
    """Marks things as seen. Loot, chests and the way on are also announced."""
    news = []
    for thing in things:
        world.add(thing, Seen())
        stairs = world.find(thing, Stairs)
        is_way_on = stairs and stairs.onward
        if is_way_on or any(world.has(thing, kind) for kind in (Item, Coins, Chest)):
            news.append(thing)
    if news:
        world.emit(ThingsSighted(tuple(thing_name(world, thing) for thing in news), tuple(news)))


def room_area(world: World, room: int) -> Mask:
    """Returns the tiles of a room, with its walls."""
    return grown(world.floor.room_map == room)


@derived(Stairs)
def room_size(world: World, room: int) -> str:
    xs, ys = np.nonzero(world.floor.room_map == room)
    width = np.ptp(xs) + 1
    height = np.ptp(ys) + 1
    return f"{width * FEET_PER_TILE} by {height * FEET_PER_TILE} feet"


def measure(world: World, room: int) -> None:
    """Does what the party's map makers do unasked on entering a room."""
    mappers = [hero for hero in party(world) if Trait.MEASURES_ROOMS in traits(world, hero)]
    if mappers:
        chart(world, room_area(world, room))
        world.emit(Message(f"{name_of(world, mappers[0])} maps it: {room_size(world, room)}.", "quiet"))
    if Trait.CHECKS_MAP in party_traits(world) and hides_a_way(world, room):
        # Asking is free, so it is asked for the player.
        world.emit(Message("Your map is not right: this room hides a way out. Search it.", "loot", answer=True))


def hides_a_way(world: World, room: int) -> bool:
    """Says whether a room has a secret door that the party has not found."""
    area = room_area(world, room)
    return any(area[world.where(door)] for door in hidden(world, Door))
