"""Sees that the exit needs no tool or lucky roll, in whatever order the doors are opened.

The fastened doors part the floor into zones. Each keyed lock has a key of its own, in the first zone or in the zone
just before it. So a party that opens any lock can then fetch that lock's key, and is never left a key short.
"""

from enum import IntEnum
from heapq import heappop, heappush
from itertools import count
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
import tcod.path
from msgspec.structs import replace

from game.dungeon.ways import WINCH
from game.model.catalogue import Catalogue
from game.model.geometry import Point
from game.model.level import NO_ROOM, LootSpot
from game.model.terrain import open_ground
from tools.importers.draft import Draft, join_lines
from tools.importers.standing import whole_floor_site
from tools.levels.regions import spread

KEY = "iron_key"
_MOST_PLACES_TRIED = 50
"""Only so many places are tried for a key. Trying all would be slow on a vast map with many locks."""
_DETOUR_STEPS = {None: 1, "portcullis": 20, "locked": 60, "stuck": 2000}
"""The route to the exit would rather go this far round than pass a door with such a fastening."""

_Zone: TypeAlias = list[Point]
"""A zone is the tiles that can be walked between without opening a fastened door. Zones are compared by identity."""


class _DoorRank(IntEnum):
    """Orders the doors by how surely a party can open them."""

    FREE = 0
    ON_THE_ROUTE = 1
    KEYED = 2
    OTHER = 3


class _WaitingDoor(NamedTuple):
    """Holds a door that has been reached and not yet opened. These sort by rank, and then by the order of finding."""

    rank: _DoorRank
    order_found: int
    at: Point
    zone_before: _Zone


def unlock(draft: Draft, start: Point, goal: Point, catalogue: Catalogue, rng: Random) -> None:
    """Adds the keys and the winch that the route to the exit needs, and unfastens the doors that neither opens."""
    if any(door.fastening for door in draft.doors.values()):
        _Unlocker(draft, start, goal, catalogue, rng).run()


def _easiest_route(draft: Draft, start: Point, goal: Point) -> set[Point]:
    cost = open_ground(draft.terrain).astype(np.int32)
    for door in draft.doors.values():
        cost[door.at] = _DETOUR_STEPS[door.fastening]
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=1, diagonal=0))
    finder.add_root(start)
    return {Point(x, y) for x, y in finder.path_to(goal).tolist()}


class _Unlocker:
    """Works through the doors of one draft."""

    def __init__(self, draft: Draft, start: Point, goal: Point, catalogue: Catalogue, rng: Random) -> None:
        self._draft = draft
        self._start = start
        self._rng = rng
        self._route = _easiest_route(draft, start, goal)
        self._site = whole_floor_site(draft, catalogue, rng)
        self._needs_winch = any(door.fastening == "portcullis" for door in draft.doors.values())
        self._winch: Point | None = None
        self._first_zone: _Zone = []
        self._zone_of: dict[Point, _Zone] = {}
        self._zone_before_lock: dict[Point, _Zone] = {}
        self._unfastened: dict[str, list[Point]] = {"stuck": [], "portcullis": []}

    def run(self) -> None:
        self._prepare_doors_on_the_route()
        self._explore()
        self._drop_keys_of_unreached_locks()
        for lock, zone in self._zone_before_lock.items():
            self._leave_key(lock, zone)
        self._report()

    def _prepare_doors_on_the_route(self) -> None:
        doors = self._draft.doors
        for at in sorted(self._route.intersection(doors)):
            if doors[at].fastening == "locked":
                doors[at] = replace(doors[at], key=KEY)
            elif doors[at].fastening == "stuck":
                self._unfasten(at)

    def _drop_keys_of_unreached_locks(self) -> None:
        doors = self._draft.doors
        for at, door in doors.items():
            if door.key and at not in self._zone_before_lock:
                doors[at] = replace(door, key="")

    def _report(self) -> None:
        draft = self._draft
        draft.tell_of("stuck door", self._unfastened["stuck"], "barred the way to the exit, and can now be opened")
        portcullises = self._unfastened["portcullis"]
        draft.tell_of("portcullis", portcullises, "came before any place for a winch, and became plain")
        keyless = [at for at, door in draft.doors.items() if door.fastening == "locked" and not door.key]
        draft.tell_of("locked door", keyless, "off the way to the exit got no key, and must be picked or forced")
        if self._winch:
            draft.tell(f"A winch that raises every portcullis was put at {tuple(self._winch)}.")

    def _unfasten(self, at: Point) -> None:
        door = self._draft.doors[at]
        self._unfastened[str(door.fastening)].append(at)
        note = join_lines(door.note, "It opens freely here, so that the exit can be reached.")
        self._draft.doors[at] = replace(door, fastening=None, note=note)

    def _is_fastened(self, at: Point) -> bool:
        door = self._draft.doors.get(at)
        return door is not None and door.fastening is not None

    def _explore(self) -> None:
        """Opens doors as a party might, the surest first. This finds the zones, and places the winch."""
        unclaimed = set(self._site.tiles)
        order = count()
        waiting = [_WaitingDoor(_DoorRank.FREE, 0, self._start, self._first_zone)]
        while waiting:
            door = heappop(waiting)
            self._open(door)
            found = spread(door.at, unclaimed, self._is_fastened)
            next_doors = [at for at in found[1:] if self._is_fastened(at)]
            new_tiles = [at for at in found if at == door.at or not self._is_fastened(at)]

            zone = self._first_zone if door.rank == _DoorRank.FREE else []
            zone.extend(new_tiles)
            for at in new_tiles:
                self._zone_of[at] = zone
            if self._needs_winch and not self._winch:
                self._place_winch(new_tiles)
            for at in next_doors:
                heappush(waiting, _WaitingDoor(self._rank_of(at, zone), next(order), at, zone))

    def _open(self, waiting: _WaitingDoor) -> None:
        door = self._draft.doors.get(waiting.at)
        if door and door.key:
            self._zone_before_lock[door.at] = waiting.zone_before
        elif waiting.at in self._route and self._is_fastened(waiting.at) and not self._winch:
            self._unfasten(waiting.at)

    def _rank_of(self, at: Point, zone_before: _Zone) -> _DoorRank:
        door = self._draft.doors[at]
        # With the winch at hand from the first, a portcullis parts nothing.
        winch_is_at_hand = self._winch is not None and self._zone_of[self._winch] is self._first_zone
        if door.fastening == "portcullis" and winch_is_at_hand and zone_before is self._first_zone:
            return _DoorRank.FREE
        if at in self._route:
            return _DoorRank.ON_THE_ROUTE
        if door.key:
            return _DoorRank.KEYED
        return _DoorRank.OTHER

    def _best_first(self, tiles: list[Point]) -> list[Point]:
        """Shuffles tiles, and then puts first those that are bare floor in a room."""

        def drawbacks(at: Point) -> tuple[bool, bool, bool]:
            is_outside_rooms = self._draft.room_map.item(at) == NO_ROOM
            return at in self._site.blocked, at in self._site.taken, is_outside_rooms

        shuffled = self._rng.sample(tiles, len(tiles))
        return sorted(shuffled, key=drawbacks)

    def _place_winch(self, tiles: list[Point]) -> None:
        """Puts the winch on one of the tiles, unless it would be in the way on all of them."""
        for at in self._best_first(tiles):
            if self._site.claim(at, solid=True):
                self._winch = at
                self._draft.spots.append(LootSpot(at, chest=WINCH))
                return

    def _leave_key(self, lock: Point, zone: _Zone) -> None:
        draft = self._draft
        tiles = zone
        reason = ""
        noted = self._noted_key_place(zone)
        if noted:
            draft.key_places.remove(noted)
            room = draft.room_map.item(noted)
            tiles = [at for at in self._zone_of[noted] if draft.room_map.item(at) == room]
            reason = ", where a note has one"
        tried = self._rng.sample(tiles, min(len(tiles), _MOST_PLACES_TRIED))
        unblocked = [at for at in tried if at not in self._site.blocked]
        place = self._best_first(unblocked)[0] if unblocked else self._start
        self._site.taken.add(place)
        draft.spots.append(LootSpot(place, (KEY,), note=f"For the lock at {tuple(lock)}."))
        draft.tell(f"A key for the lock at {tuple(lock)} was put at {tuple(place)}{reason}.")

    def _noted_key_place(self, zone: _Zone) -> Point | None:
        """Finds a place where the source speaks of a key, in a zone or in the first."""
        for at in self._draft.key_places[:_MOST_PLACES_TRIED]:
            its_zone = self._zone_of.get(at)
            if its_zone is zone or its_zone is self._first_zone:
                return at
        return None
