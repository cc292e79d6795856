"""Opens and shuts doors."""

from collections.abc import Iterable

from game.engine.core.world import World
from game.engine.map.terrain import refresh_tile
from game.model.components import Door, Lock
from game.model.geometry import Point


def swing_door(world: World, door: int, *, to_open: bool) -> None:
    world.amend(door, Door, open=to_open)
    world.remove(door, Lock)
    refresh_tile(world, world.where(door))


def open_doors_along(world: World, route: Iterable[Point]) -> None:
    for at in route:
        if world.floor.shut.item(at):
            swing_door(world, world.on_tile(at, Door)[0], to_open=True)
