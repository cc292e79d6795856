"""Works out where a party can get to on a drawn floor, with what it finds on the way."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeAlias

import numpy as np

from game.dungeon.paths import Distances
from game.dungeon.spots import is_solid
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import Mask, Point, grown
from game.model.items import LADDER
from game.model.level import DoorSpot, LootSpot
from game.model.terrain import Terrain, Tile, firm_ground, open_ground
from game.model.traits import Trait

WINCH = "winch"
"""This kind of chest raises every portcullis."""
_TRAITS_OF_POTIONS = {"lightness": Trait.LEVITATING, "water_step": Trait.WATER_WALKING}
"""These effects lend a trait for a while, and so do not list it as their own."""

Lock: TypeAlias = DoorSpot | LootSpot


class Ways:
    """Answers where a party can get to from the start."""

    def __init__(self, blueprint: Blueprint, catalogue: Catalogue, start: Point) -> None:
        self.blueprint = blueprint
        self.catalogue = catalogue
        self._start = start
        self.doors = [spot for spot in blueprint.spots if isinstance(spot, DoorSpot)]
        self.loot = [spot for spot in blueprint.spots if isinstance(spot, LootSpot)]
        locked_doors = [door for door in self.doors if door.fastening == "locked" and door.key]
        locked_chests = [loot for loot in self.loot if loot.chest and loot.locked and loot.key]
        self.locks: list[Lock] = [*locked_doors, *locked_chests]
        """These are the doors and chests that a key opens."""
        self._unblocked = np.ones(blueprint.size, dtype=bool)
        for spot in blueprint.spots:
            if is_solid(spot, catalogue):
                self._unblocked[spot.at] = False

    def reach(self, shut: Iterable[DoorSpot] = (), *, over: Mask | None = None) -> Mask:
        """Returns what can be reached if only the `shut` doors stay so. `over` is not firm, but can be crossed."""
        terrain = self.blueprint.terrain
        passable = firm_ground(terrain)
        if over is not None:
            passable |= over
        passable &= self._unblocked
        for door in shut:
            passable[door.at] = False
        return Distances(terrain, passable, [self._start]).reached

    @cached_property
    def over_any_gap(self) -> Mask:
        """Gives what a party could reach if it could fly, and open every door."""
        return self.reach(over=open_ground(self.blueprint.terrain))

    def finds(self, reached: Mask, opens: Callable[[LootSpot], bool] = lambda _: True) -> set[str]:
        """Returns the keys of the items and of the kinds of chest that can be had from the reached tiles."""
        beside = grown(reached)
        found = set()
        for loot in self.loot:
            is_in_reach = beside[loot.at] if loot.chest else reached[loot.at]
            if is_in_reach and opens(loot):
                found.add(loot.chest)
                found.update(loot.items)
        return found

    def possible(self) -> Mask:
        """Returns what can be reached with any luck, and with whatever found on the way crosses a gap."""
        gaps_by_aid = _gaps_by_aid(self.blueprint.terrain)
        crossable = np.zeros(self.blueprint.size, dtype=bool)
        while True:
            reached = self.reach(over=crossable)
            aids: set[str] = set()
            for key in self.finds(reached):
                aids |= _aids(key, self.catalogue)
            wider = crossable.copy()
            for aid, gaps in gaps_by_aid.items():
                if aid in aids:
                    wider |= gaps
            if np.array_equal(wider, crossable):
                return reached
            crossable = wider

    def sure(self) -> Mask:
        """Returns what needs no tool, skill or lucky roll, but only plain searches and the keys and winches found."""
        openers = {WINCH, *(lock.key for lock in self.locks)}
        held: set[str] = set()

        def opens(chest: LootSpot) -> bool:
            return not chest.locked or chest.key in held

        while True:
            shut = [door for door in self.doors if not _surely_opens(door, held)]
            reached = self.reach(shut)
            found = self.finds(reached, opens) & openers
            if found <= held:
                return reached
            held |= found


def _surely_opens(door: DoorSpot, held: set[str]) -> bool:
    if door.secret and door.well_hidden:
        return False
    if door.fastening == "locked":
        return door.key in held
    if door.fastening == "portcullis":
        return WINCH in held
    return door.fastening is None


def _gaps_by_aid(terrain: Terrain) -> dict[str, Mask]:
    """Returns the gaps that each item or trait gets a party over."""
    gaps = open_ground(terrain) & ~firm_ground(terrain)
    banks = np.pad(firm_ground(terrain), 1)
    banks_west_and_east = banks[:-2, 1:-1] & banks[2:, 1:-1]
    banks_north_and_south = banks[1:-1, :-2] & banks[1:-1, 2:]
    return {
        LADDER: gaps & (banks_west_and_east | banks_north_and_south),
        Trait.WATER_WALKING: terrain == Tile.DEEP_WATER,
        Trait.LEVITATING: gaps,
    }


def _aids(key: str, catalogue: Catalogue) -> set[str]:
    """Returns an item's key and the traits that it lends."""
    aids = {key}
    if not catalogue.items.knows(key):
        return aids
    for effect in catalogue.items[key].magic:
        aids.update(effect.traits)
        if effect.key in _TRAITS_OF_POTIONS:
            aids.add(_TRAITS_OF_POTIONS[effect.key])
    return aids


def crosses_gaps(key: str, catalogue: Catalogue) -> bool:
    """Says whether an item gets a party over some sort of gap."""
    return not _aids(key, catalogue).isdisjoint((LADDER, Trait.LEVITATING, Trait.WATER_WALKING))
