"""Times a round in which a hundred monsters each take a step towards the party, on a floor of 80 by 43."""

from functools import partial
from itertools import product
from random import Random

import numpy as np

from game.content.library import Library
from game.dungeon.paths import Distances
from game.engine.ai.alerts import rouse
from game.engine.ai.hunt import SCENT_RANGE
from game.engine.core.creatures import party, party_tiles
from game.engine.exploration.spawning import spawn_monster
from game.model.commands import Refusal, Walk
from game.model.components import Monster
from game.model.geometry import Point
from game.model.level import NO_ROOM, Level
from game.model.terrain import Terrain, Tile, open_ground
from game.session.session import Session
from tools.bench.hunting_peers import PathEachPeer, Peer, SharedMapPeer
from tools.bench.timing import Timing, Work, race

FLOOR_SIZE = 80, 43
ENTRANCE = Point(38, 20)
HUNTERS = 100
NEAREST_HUNTER = 12
FARTHEST_HUNTER = SCENT_RANGE - 4
ROUNDS = 15


def _grid_of_rooms() -> Terrain:
    """Returns rooms of nine tiles by six, each joined to its neighbours by corridors that do not line up."""
    terrain = np.full(FLOOR_SIZE, Tile.WALL, np.uint8)
    for left, top in product(range(1, 70, 11), range(1, 36, 8)):
        corridor_y = top + 1 + left % 4
        corridor_x = left + 1 + top % 7
        terrain[left : left + 11, corridor_y] = Tile.CORRIDOR
        terrain[corridor_x, top : top + 8] = Tile.CORRIDOR
        terrain[left : left + 9, top : top + 6] = Tile.FLOOR
    return terrain


def hunted_party(library: Library) -> Session:
    """Returns a game whose monsters are all out of sight, but have the party's scent."""
    terrain = _grid_of_rooms()
    room_map = np.full(FLOOR_SIZE, NO_ROOM, np.int16)
    level = Level(terrain, room_map, [], ENTRANCE, None)
    session = Session.begin(library.edition("pouches"), 1, level=level)
    world = session.world
    distances = Distances(terrain, open_ground(terrain), [ENTRANCE])
    in_range = distances.between(NEAREST_HUNTER, FARTHEST_HUNTER)
    unseen = [at for at in in_range if not world.floor.in_line[at]]
    for at in Random(1).sample(unseen, HUNTERS):
        rouse(world, spawn_monster(world, "goblin", at))
    return session


def hunters_in(session: Session) -> list[Point]:
    """Returns where each monster stands."""
    world = session.world
    return [world.where(monster) for monster, _ in world.each(Monster)]


def play_round(session: Session) -> None:
    """Has the party step east, which gives every monster its go."""
    leader = party(session.world)[0]
    step = session.world.where(leader).plus(Point(1, 0))
    outcome = session.submit(Walk(leader, (step,)))
    assert not isinstance(outcome, Refusal), outcome


def peer_for(session: Session, kind: type[Peer]) -> Peer:
    """Returns a peer that has the game's floor, party and monsters."""
    world = session.world
    return kind(open_ground(world.floor.terrain), party_tiles(world), hunters_in(session))


def _ours(library: Library) -> Work:
    session = hunted_party(library)
    play_round(session)  # A first round is not typical, since it fills caches.
    return partial(play_round, session)


def _peer(library: Library, kind: type[Peer]) -> Work:
    peer = peer_for(hunted_party(library), kind)
    peer.play_round()
    return peer.play_round


def measure(library: Library) -> dict[str, Timing]:
    """Times our whole command, the party's step included, against peers whose monsters only move."""
    ours, shared_map, path_each = race(
        partial(_ours, library),
        partial(_peer, library, SharedMapPeer),
        partial(_peer, library, PathEachPeer),
        rounds=ROUNDS,
    )
    return {"round": Timing(ours, shared_map), "round_tuned": Timing(ours, path_each)}
