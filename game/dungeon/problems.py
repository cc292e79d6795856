"""What is wrong with a blueprint, and where."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from game.dungeon.oversights import oversights
from game.dungeon.paths import Distances
from game.dungeon.spots import can_stand, is_hung, is_solid, layer_of, name_of_spot
from game.dungeon.stock import GOLD_PER_TIER
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import Mask, Point, grown, points
from game.model.items import LADDER
from game.model.level import AnySpot, DoorSpot, LootSpot, MonsterSpot, StairsSpot
from game.model.terrain import Tile, firm_ground, open_ground
from game.model.traits import Trait
from game.model.words import capital, counted, indefinite, said

WINCH = "winch"
_POTIONS = {"lightness": Trait.LEVITATING, "water_step": Trait.WATER_WALKING}
ROOMS_PER_HOARD = 10, 15


class Problem(NamedTuple):
    text: str
    at: Point | None = None
    fatal: bool = True
    """Otherwise the level can be played as it is."""
    wants: str = ""
    """The stamp that would mend it."""

    def __str__(self) -> str:
        return f"{tuple(self.at)}: {self.text}" if self.at else self.text


def published_gold(blueprint: Blueprint) -> tuple[int, int]:
    """The least and the most for so many rooms."""
    most, least = (
        round(GOLD_PER_TIER * blueprint.heading.tier * len(blueprint.rooms) / rooms) for rooms in ROOMS_PER_HOARD
    )
    return least, most


def problems(blueprint: Blueprint, catalogue: Catalogue) -> list[Problem]:
    """The fatal ones first."""
    found = [*_stairs(blueprint), *(problem for _, problem in misplaced(blueprint, catalogue))]
    if start := blueprint.start:
        found += _reaching(Ways(blueprint, catalogue, start))
    found += [Problem(text, at, fatal=False) for text, at in oversights(blueprint, catalogue)]
    return sorted(found, key=lambda problem: not problem.fatal)


def _stairs(blueprint: Blueprint) -> Iterator[Problem]:
    stairs = [spot for spot in blueprint.spots if isinstance(spot, StairsSpot)]
    starts = [spot.at for spot in stairs if spot.leads == "start"]
    if not starts:
        yield Problem("There is no entrance.", wants="stairs start")
    for at in starts[1:]:
        yield Problem("This is a second entrance. Make it stairs up, or remove it.", at)
    if not any(spot.leads == "down" for spot in stairs):
        yield Problem("There is no exit.", wants="stairs down")


def misplaced(blueprint: Blueprint, catalogue: Catalogue) -> Iterator[tuple[AnySpot, Problem]]:
    taken: dict[tuple[Point, str], AnySpot] = {}
    for spot in blueprint.spots:
        tile, trouble, fatal = blueprint.terrain.item(spot.at), "", True
        if not can_stand(spot, tile, catalogue):
            fatal = not is_hung(spot, catalogue)
            trouble = (
                "is inside a wall"
                if tile == Tile.WALL
                else "has no firm ground under it"
                if fatal
                else "has no wall to hang on"
            )
        elif (layer := layer_of(spot, catalogue)) and (other := taken.setdefault((spot.at, layer), spot)) is not spot:
            trouble = f"shares its tile with the {name_of_spot(other, catalogue)}"
        if trouble:
            yield spot, Problem(f"The {name_of_spot(spot, catalogue)} {trouble}.", spot.at, fatal)


class Ways:
    """Where a party can get to from the start."""

    def __init__(self, blueprint: Blueprint, catalogue: Catalogue, start: Point) -> None:
        self.blueprint, self.catalogue, self._start = blueprint, catalogue, start
        self.doors = [spot for spot in blueprint.spots if isinstance(spot, DoorSpot)]
        self.loot = [spot for spot in blueprint.spots if isinstance(spot, LootSpot)]
        self.locks: list[DoorSpot | LootSpot] = [door for door in self.doors if door.fastening == "locked" and door.key]
        self.locks += [chest for chest in self.loot if chest.chest and chest.locked and chest.key]
        self._free = np.ones(blueprint.size, dtype=bool)
        for spot in blueprint.spots:
            if is_solid(spot, catalogue):
                self._free[spot.at] = False

    def reach(self, shut: Iterable[DoorSpot] = (), *, over: Mask | None = None) -> Mask:
        """`over` is ground that is not firm, but can be crossed."""
        terrain = self.blueprint.terrain
        passable = (firm_ground(terrain) if over is None else firm_ground(terrain) | over) & self._free
        for door in shut:
            passable[door.at] = False
        return Distances(terrain, passable, [self._start]).reached

    @cached_property
    def over_any_gap(self) -> Mask:
        return self.reach(over=open_ground(self.blueprint.terrain))

    def finds(self, reached: Mask, opens: Callable[[LootSpot], bool] = lambda _: True) -> set[str]:
        """The items and the kinds of chest there."""
        beside = grown(reached)
        return {
            name
            for spot in self.loot
            if (beside if spot.chest else reached)[spot.at] and opens(spot)
            for name in (spot.chest, *spot.items)
        }

    def possible(self) -> Mask:
        """With any luck, and with whatever found on the way crosses a gap."""
        terrain, over = self.blueprint.terrain, np.zeros(self.blueprint.size, dtype=bool)
        banks = np.pad(firm_ground(terrain), 1)
        narrow = (banks[:-2, 1:-1] & banks[2:, 1:-1]) | (banks[1:-1, :-2] & banks[1:-1, 2:])
        crossed: dict[str, Mask | bool] = {
            LADDER: narrow,
            Trait.WATER_WALKING: terrain == Tile.DEEP_WATER,
            Trait.LEVITATING: True,
        }
        while True:
            reached, wider = self.reach(over=over), over.copy()
            found = {aid for key in self.finds(reached) for aid in _aids(key, self.catalogue)}
            for aid, gaps in crossed.items():
                wider |= (aid in found) & gaps & open_ground(terrain) & ~firm_ground(terrain)
            if np.array_equal(wider, over):
                return reached
            over = wider

    def sure(self) -> Mask:
        """With plain searches, and the keys and winches found on the way: no tool, skill or lucky roll."""
        held: set[str] = set()
        wanted = {WINCH, *(lock.key for lock in self.locks)}

        def opens(chest: LootSpot) -> bool:
            return not chest.locked or chest.key in held

        def yields(door: DoorSpot) -> bool:
            opener = {None: None, "locked": door.key or "?", "portcullis": WINCH, "stuck": "?"}[door.fastening]
            return not (door.secret and door.well_hidden) and (not opener or opener in held)

        while True:
            reached = self.reach(door for door in self.doors if not yields(door))
            if not (new := self.finds(reached, opens) & wanted - held):
                return reached
            held |= new


def _reaching(ways: Ways) -> Iterator[Problem]:
    blueprint, catalogue = ways.blueprint, ways.catalogue
    possible, sure = ways.possible(), ways.sure()
    exits = [spot.at for spot in blueprint.spots if isinstance(spot, StairsSpot) and spot.leads == "down"]
    if exits and not any(possible[at] for at in exits):
        yield Problem("The exit cannot be reached from the entrance.", exits[0])
    elif exits and not any(map(sure.__getitem__, exits)):
        yield Problem("The only way to the exit needs a tool or a lucky roll.", exits[0], fatal=False)
    monsters = [spot for spot in blueprint.spots if isinstance(spot, MonsterSpot)]
    masters = {spot.kind for spot in monsters if catalogue.monsters[spot.kind].master}
    vessels = {catalogue.monsters[kind].minion for kind in masters if catalogue.monsters[kind].nature.rises_from_minion}
    for spot in () if blueprint.heading.next else (spot for spot in monsters if spot.kind in masters | vessels):
        if not sure[spot.at]:
            trouble = "needs a tool or a lucky roll to reach" if possible[spot.at] else "cannot be reached"
            yield Problem(
                f"The {name_of_spot(spot, catalogue)} {trouble}, and the exit is sealed while it lives.",
                spot.at,
                not possible[spot.at],
            )
    yield from _keys(ways)
    if cut_off := points(firm_ground(blueprint.terrain) & ~grown(ways.over_any_gap))[:1]:
        yield Problem("This ground is cut off from the entrance.", cut_off[0], fatal=False)


def _keys(ways: Ways) -> Iterator[Problem]:
    locks: dict[str, list[DoorSpot | LootSpot]] = {}
    for lock in ways.locks:
        locks.setdefault(lock.key, []).append(lock)
    for key, locked in locks.items():
        name, keys = (
            ways.catalogue.items[key].name,
            [spot.at for spot in ways.loot for item in spot.items if item == key],
        )
        outside = ways.reach(
            (door for door in locked if isinstance(door, DoorSpot)), over=open_ground(ways.blueprint.terrain)
        )
        behind_doors = key not in ways.finds(outside, partial(_opens_without, key))
        if keys and behind_doors and key in ways.finds(ways.over_any_gap):
            yield Problem(f"The {name} is behind its own lock.", keys[0])
        elif not keys:
            yield Problem(
                f"This lock needs {indefinite(name)}, and there is none.",
                locked[0].at,
                fatal=False,
                wants=f"item {key}",
            )
        elif len(keys) < len(locked):
            yield Problem(
                f"{capital(counted(len(locked), 'lock'))} for {counted(len(keys), name)}: a key stays in its lock.",
                locked[-1].at,
                fatal=False,
            )


def _opens_without(key: str, chest: LootSpot) -> bool:
    return not (chest.locked and chest.key == key)


def _aids(key: str, catalogue: Catalogue) -> set[str]:
    """An item's key and the traits that it lends."""
    effects = catalogue.items[key].magic if catalogue.items.knows(key) else ()
    return {
        key,
        *(trait for effect in effects for trait in effect.traits),
        *said(*(_POTIONS.get(effect.key) for effect in effects)),
    }


def crosses_gaps(key: str, catalogue: Catalogue) -> bool:
    return not _aids(key, catalogue).isdisjoint((LADDER, *_POTIONS.values()))
