"""A hundred monsters each take a step towards the party, on a floor of 80 by 43."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from random import Random

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.content.shipped import LIBRARY
from game.dungeon.paths import Distances
from game.engine.ai.alerts import rouse
from game.engine.ai.hunt import SCENT_RANGE
from game.engine.exploration.spawning import spawn_monster
from game.engine.systems.monsters import Monsters
from game.model.components import Monster
from game.model.geometry import Point
from game.model.level import NO_ROOM, Level
from game.model.terrain import Tile, open_ground
from game.session.session import Session
from tools.bench.timing import Timing, race

SIZE, HUNTERS = (80, 43), 100
CROWDED = 10


def _floor() -> tuple[Session, list[Point]]:
    """Rooms of nine tiles by six, each joined to its neighbours. The hunters are out of sight, but have the scent."""
    terrain = np.full(SIZE, Tile.WALL, np.uint8)
    for x, y in product(range(1, 70, 11), range(1, 36, 8)):
        terrain[x : x + 11, y + 1 + x % 4] = terrain[x + 1 + y % 7, y : y + 8] = Tile.CORRIDOR
        terrain[x : x + 9, y : y + 6] = Tile.FLOOR
    start = Point(38, 20)
    session = Session.begin(
        LIBRARY.edition("pouches"), 1, level=Level(terrain, np.full(SIZE, NO_ROOM, np.int16), [], start, None)
    )
    world = session.world
    unseen = [
        at
        for at in Distances(terrain, open_ground(terrain), [start]).between(12, SCENT_RANGE - 4)
        if not world.floor.in_line[at]
    ]
    places = Random(1).sample(unseen, HUNTERS)
    for at in places:
        rouse(world, spawn_monster(world, "goblin", at))
    return session, places


def _ours() -> Callable[[], None]:
    session, places = _floor()
    world = session.world

    def act() -> None:
        world.clock.monster_moves = 1
        Monsters().run(world)

    act()  # As in any round but a monster's first.
    assert sum(not world.on_tile(at, Monster) for at in places) > HUNTERS / 2
    return act


@dataclass
class _Entity:
    x: int
    y: int
    blocks: bool = True


def _usual_peer() -> Callable[[], None]:
    """Each monster makes its costs from the list of entities, finds a path, and looks for anyone in its way."""
    session, places = _floor()
    goal, walkable = session.view.leader.who.at, open_ground(session.world.floor.terrain)
    entities = [_Entity(*at) for at in places]

    def act() -> None:
        for monster in entities:
            cost = walkable.astype(np.int8)
            for entity in entities:
                if entity.blocks and cost[entity.x, entity.y]:
                    cost[entity.x, entity.y] += CROWDED
            x, y = _next_step(cost, Point(monster.x, monster.y), goal)
            if not any(entity.blocks and entity.x == x and entity.y == y for entity in entities):
                monster.x, monster.y = x, y

    return act


def _tuned_peer() -> Callable[[], None]:
    """The costs are made once, kept up as monsters move, and double as the test for anyone in the way."""
    session, places = _floor()
    goal, walkable = session.view.leader.who.at, open_ground(session.world.floor.terrain)

    def act() -> None:
        cost = walkable.astype(np.int8)
        for at in places:
            cost[at] += CROWDED
        for index, at in enumerate(places):
            if cost[step := _next_step(cost, at, goal)] == 1:
                cost[at], cost[step], places[index] = 1, 1 + CROWDED, step

    return act


def _next_step(cost: NDArray[np.int8], start: Point, goal: Point) -> Point:
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=2, diagonal=3))
    finder.add_root(start)
    return Point(*finder.path_to(goal)[1].tolist())


def measure() -> dict[str, Timing]:
    ours, usual, tuned = race(_ours, _usual_peer, _tuned_peer, rounds=15)
    return {"round": Timing(ours, usual), "round_tuned": Timing(ours, tuned)}
