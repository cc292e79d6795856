"""Sees that the exit needs no tool or lucky roll, in whatever order the doors are opened.

The fastened doors part the floor into zones. Each keyed lock has a key of its own, in the first zone or in the zone
just before it. So a party that opens any lock can then fetch that lock's key, and is never left a key short."""

from heapq import heappop, heappush
from itertools import count
from random import Random

import numpy as np
import tcod.path
from msgspec.structs import replace

from game.dungeon.ways import WINCH
from game.model.catalogue import Catalogue
from game.model.geometry import Point
from game.model.level import NO_ROOM, LootSpot
from game.model.terrain import open_ground
from tools.importers.draft import Draft, lines
from tools.importers.standing import whole_floor
from tools.levels.regions import spread

KEY = "iron_key"
_TRIED = 50
"""Places for a key. Trying all would be slow on a vast map with many locks."""
_DETOURS = {None: 1, "portcullis": 20, "locked": 60, "stuck": 2000}
"""In steps: how far round the way to the exit would rather go than pass such a door."""


def unlock(draft: Draft, start: Point, goal: Point, catalogue: Catalogue, rng: Random) -> None:
    if any(door.fastening for door in draft.doors.values()):
        _Unlocker(draft, start, goal, catalogue, rng).run()


def _route(draft: Draft, start: Point, goal: Point) -> set[Point]:
    cost = open_ground(draft.terrain).astype(np.int32)
    for door in draft.doors.values():
        cost[door.at] = _DETOURS[door.fastening]
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=1, diagonal=0))
    finder.add_root(start)
    return {Point(x, y) for x, y in finder.path_to(goal).tolist()}


class _Unlocker:
    def __init__(self, draft: Draft, start: Point, goal: Point, catalogue: Catalogue, rng: Random) -> None:
        self._draft, self._start, self._rng, self._route = draft, start, rng, _route(draft, start, goal)
        self._site = whole_floor(draft, catalogue, rng)
        self._winch: Point | None = None
        self._zone_of: dict[Point, list[Point]] = {}
        self._gated = any(door.fastening == "portcullis" for door in draft.doors.values())
        self._eased: dict[str, list[Point]] = {"stuck": [], "portcullis": []}

    def run(self) -> None:
        draft = self._draft
        for at in sorted(self._route.intersection(draft.doors)):
            if draft.doors[at].fastening == "locked":
                draft.doors[at] = replace(draft.doors[at], key=KEY)
            elif draft.doors[at].fastening == "stuck":
                self._ease(at)
        first, before = self._explore()
        for at, door in draft.doors.items():
            if door.key and at not in before:
                draft.doors[at] = replace(door, key="")
        for at, zone in before.items():
            self._leave_key(at, zone, first)
        draft.tell_of("stuck door", self._eased["stuck"], "barred the way to the exit, and can now be opened")
        draft.tell_of("portcullis", self._eased["portcullis"], "came before any place for a winch, and became plain")
        keyless = [at for at, door in draft.doors.items() if door.fastening == "locked" and not door.key]
        draft.tell_of("locked door", keyless, "off the way to the exit got no key, and must be picked or forced")
        if self._winch:
            draft.tell(f"A winch that raises every portcullis was put at {tuple(self._winch)}.")

    def _ease(self, at: Point) -> None:
        door = self._draft.doors[at]
        self._eased[str(door.fastening)].append(at)
        note = lines(door.note, "It opens freely here, so that the exit can be reached.")
        self._draft.doors[at] = replace(door, fastening=None, note=note)

    def _is_fast(self, at: Point) -> bool:
        return at in self._draft.doors and bool(self._draft.doors[at].fastening)

    def _explore(self) -> tuple[list[Point], dict[Point, list[Point]]]:
        """Opens doors as a party might, the surest first. Returns the first zone, and that before each keyed lock."""
        doors, unclaimed, order = self._draft.doors, set(self._site.tiles), count()
        first, before = list[Point](), dict[Point, list[Point]]()
        waiting: list[tuple[int, int, Point, list[Point]]] = [(0, 0, self._start, first)]
        winch_is_first = False
        while waiting:
            rank, _, way, near = heappop(waiting)
            if way in doors and doors[way].key:
                before[way] = near
            elif way in self._route and self._is_fast(way) and not self._winch:
                self._ease(way)
            found = spread(way, unclaimed, self._is_fast)
            zone = first if rank == 0 else []
            zone += (tiles := [at for at in found if at == way or not self._is_fast(at)])
            self._zone_of |= dict.fromkeys(tiles, zone)
            if self._gated and not self._winch:
                self._place_winch(tiles)
                winch_is_first = bool(self._winch) and zone is first
            for at in filter(self._is_fast, found[1:]):
                # With the winch at hand from the first, a portcullis parts nothing.
                free = winch_is_first and zone is first and doors[at].fastening == "portcullis"
                rank = 0 if free else 1 if at in self._route else 2 if doors[at].key else 3
                heappush(waiting, (rank, next(order), at, zone))
        return first, before

    def _best_first(self, tiles: list[Point]) -> list[Point]:
        """Bare floor in a room, if there is any."""
        site, room_map = self._site, self._draft.room_map
        tried = self._rng.sample(tiles, len(tiles))
        return sorted(tried, key=lambda at: (at in site.blocked, at in site.taken, room_map.item(at) == NO_ROOM))

    def _place_winch(self, zone: list[Point]) -> None:
        self._winch = next((at for at in self._best_first(zone) if self._site.claim(at, solid=True)), None)
        if self._winch:
            self._draft.spots.append(LootSpot(self._winch, chest=WINCH))

    def _leave_key(self, lock: Point, zone: list[Point], first: list[Point]) -> None:
        draft, room_map = self._draft, self._draft.room_map
        places = ((at, self._zone_of.get(at)) for at in draft.key_places[:_TRIED])
        told = next((at for at, its in places if its is zone or its is first), None)
        if told:
            draft.key_places.remove(told)
            zone = [at for at in self._zone_of[told] if room_map.item(at) == room_map.item(told)]
        tried = [at for at in self._rng.sample(zone, min(len(zone), _TRIED)) if at not in self._site.blocked]
        at = self._best_first(tried)[0] if tried else self._start
        self._site.taken.add(at)
        draft.spots.append(LootSpot(at, (KEY,), note=f"For the lock at {tuple(lock)}."))
        draft.tell(
            f"A key for the lock at {tuple(lock)} was put at {tuple(at)}{', where a note has one' * bool(told)}."
        )
