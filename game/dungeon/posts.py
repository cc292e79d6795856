"""Stands a prepared fight's monsters in their room, each where its role is of most use."""

import math
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from game.dungeon.casting import Cast, aim_givers
from game.dungeon.paths import FAR, Distances
from game.dungeon.site import Site
from game.dungeon.spots import is_solid
from game.model.catalogue import Catalogue
from game.model.fights import MASTERS_POST, Post
from game.model.geometry import Point, around
from game.model.level import MonsterSpot
from game.model.terrain import Tile

FORMING_STEPS = 2
"""The ground this near a door is left for the party to form up on."""

# A tile's faults are added up, and a monster takes the tile with the least.
_AIM_AT_AN_EDGE = 200.0
_AT_THE_FRONT_DOOR = 100.0
_AT_ANOTHER_DOOR = 20.0
_CRAMPS_THE_PARTY = 8.0
_PER_STEP_OFF = 3.0
_PER_STEP_OF_DETOUR = 1.5
_IN_THE_OPEN = 2.0
_PER_NEIGHBOUR = 1.5
_LUCK = 1.0


def post_guards(site: Site, cast: Cast, front_door: Sequence[Point]) -> list[Point]:
    """Adds a cast as the guards of a room, facing the party's likeliest way in. Returns the tiles that they take."""
    ground = _Ground(site, front_door)
    for key, smallest_party in cast:
        post = _post_of(site.catalogue, key)
        at = ground.take_best(post, gives_the_aim=key in aim_givers(site.catalogue))
        if not at:
            continue
        site.level.spots.append(MonsterSpot(at, key, smallest_party=smallest_party, guards=True))
        if post.brings:
            beside = sorted(site.free_tiles(), key=lambda tile: (tile.distance(at), -ground.depth(tile)))
            site.scatter([post.brings], 1, beside)
    return ground.manned


def _post_of(catalogue: Catalogue, key: str) -> Post:
    """Returns a monster's own post if it has one, and else that of its role."""
    kind = catalogue.monsters[key]
    usual = catalogue.posts[MASTERS_POST if kind.master else kind.role]
    return catalogue.posts.get(key, usual)


def keep_clear_for_the_party(site: Site, front_door: Sequence[Point]) -> None:
    """Lets nothing more be put between the door and the front rank."""
    for at in site.tiles:
        if min(map(at.distance, front_door)) <= FORMING_STEPS + 1:
            site.taken.add(at)


class _Ground:
    """Judges a room's tiles as posts."""

    def __init__(self, site: Site, front_door: Sequence[Point]) -> None:
        self._site = site
        self._front_door = front_door
        self._cover = {spot.at for spot in site.props if is_solid(spot, site.catalogue)}
        self.manned: list[Point] = []
        walkable = np.zeros(site.level.terrain.shape, dtype=bool)
        for at in (*site.tiles, *front_door):
            walkable[at] = at not in site.blocked
        self._walk = Distances(site.level.terrain, walkable, front_door, within=len(site.tiles))
        self._door_x = fmean(at.x for at in front_door)
        self._door_y = fmean(at.y for at in front_door)

    def take_best(self, post: Post, *, gives_the_aim: bool) -> Point | None:
        """Claims the free tile that best suits a post, if any can be walked to."""
        tiles = [at for at in self._site.free_tiles() if self._walk[at] < FAR]
        if not tiles:
            return None
        best = min(tiles, key=lambda at: self._faults(at, post, gives_the_aim=gives_the_aim))
        self._site.claim(best, solid=False)
        self.manned.append(best)
        return best

    def depth(self, at: Point) -> int:
        """Returns how far a tile is from the door, in a straight line."""
        return min(map(at.distance, self._front_door))

    def _faults(self, at: Point, post: Post, *, gives_the_aim: bool) -> float:
        depth = self.depth(at)
        faults = self._site.rng.uniform(0, _LUCK)
        faults += _PER_STEP_OFF * abs(depth - post.steps)
        faults += abs(self._aside(at) - post.aside)
        faults += _PER_NEIGHBOUR * sum(1 for other in self.manned if other.distance(at) == 1)
        # One push over an edge would settle the aim before the fight had begun.
        if gives_the_aim and self._is_at_an_edge(at):
            faults += _AIM_AT_AN_EDGE
        if depth <= FORMING_STEPS:
            faults += _AT_THE_FRONT_DOOR
        elif depth == FORMING_STEPS + 1:  # The party would have room for only one rank.
            faults += _CRAMPS_THE_PARTY
        if any(at.distance(door) <= FORMING_STEPS for door in self._site.doorways):
            faults += _AT_ANOTHER_DOOR
        if not post.takes_cover:
            faults += _PER_STEP_OF_DETOUR * (self._walk[at] - depth)
        elif self._cover.isdisjoint(at.neighbours()):
            faults += _IN_THE_OPEN
        return faults

    def _is_at_an_edge(self, at: Point) -> bool:
        terrain = self._site.level.terrain
        return bool((terrain[around(terrain.shape, [at], 1)] >= Tile.DEEP_WATER).any())

    def _aside(self, at: Point) -> float:
        """Returns how far a tile is from the line that runs from the door through the room's middle."""
        middle = self._site.middle
        bearing = math.atan2(middle.y - self._door_y, middle.x - self._door_x)
        return abs((at.x - self._door_x) * math.sin(bearing) - (at.y - self._door_y) * math.cos(bearing))
