"""Lets a query change the world to see what would follow, and then puts everything back."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from game.engine.core.world import World
from game.model.components import Budget, Guard, Health, Mind, WindingUp


@contextmanager
def rehearsal(world: World) -> Iterator[None]:
    """Undoes every change to entities, and drops every event. No dice may be rolled within it.

    A change to a field of a component is undone only for the kinds that are copied here.
    """
    events = world.events
    floor = world.floor
    fight = world.fight
    in_sight = world.exploration.in_sight
    torch_at = world.exploration.torch_at
    last_id = world.last_id
    world.events = []
    world.fight = copy(fight)
    world.exploration.in_sight = in_sight.copy()
    world.floor = copy(floor)
    world.floor.detach()
    undo_steps = world.begin_journal()
    try:
        for kind in Budget, Health, Mind, Guard, WindingUp:
            for creature, component in world.each(kind):
                world.add(creature, copy(component))
        yield
    finally:
        world.end_journal()
        for step in reversed(undo_steps):
            step()
        world.events = events
        world.floor = floor
        world.fight = fight
        world.exploration.in_sight = in_sight
        world.exploration.torch_at = torch_at
        world.last_id = last_id
