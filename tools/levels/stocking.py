"""Stocks the empty rooms of a blueprint by its tier, at the rates of a campaign floor."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, cycle, pairwise
from random import Random

import numpy as np
from msgspec.structs import replace

from game.dungeon.loot import roll_prize
from game.dungeon.paths import Distances
from game.dungeon.preparing import theme_for_tier
from game.dungeon.problems import Ways, crosses_gaps, published_gold
from game.dungeon.rooms import furnish
from game.dungeon.site import Overfull, Site
from game.dungeon.spots import is_hung, is_solid
from game.dungeon.stock import GUARDED_SHARE, SMALLEST_PARTIES, leave_loot, station, stock_traps
from game.model.blueprint import MOST_IN_A_PILE, MOST_THINGS, Blueprint, room_windows
from game.model.catalogue import Catalogue, Theme
from game.model.geometry import DIRECTIONS, Mask, Point, corner, inside, points
from game.model.level import NO_ROOM, AnySpot, DoorSpot, Level, LootSpot, MonsterSpot, PropSpot, StairsSpot, TrapSpot
from game.model.rooms import FurnishingStep
from game.model.terrain import Tile, firm_ground, open_ground

ROOMS_PER_FLOOR, TILES_PER_FLOOR = 12, 900
"""Of the campaign, whose supplies are counted by the floor."""
TREASURE_SHARE, TRAP_SHARE, LIT_SHARE = 0.55, 0.3, 0.7
TREASURES = (
    ("chest", ("magic", "potion")),
    ("", ()),
    ("chest", ("gear", "potion")),
    ("hidden", ("potion", "scroll")),
    ("", ("tool",)),
    ("chest", ("scroll", "tool")),
    ("", ("gear",)),
)
"""In turn: how each share of the gold is kept, and what lies with it."""
TILES_PER_PROP, MOST_PROPS, PILES_PER_ROOM = 5, 9, 3
TILES_TRIED = 400
_CONTENTS = MonsterSpot, LootSpot, TrapSpot
_WALL = NO_ROOM - 1


@dataclass
class _DrawnSite(Site):
    """A drawn room may be so small that all of it is near a door. Only what is solid has to keep away."""

    keep_clear: frozenset[Point] = frozenset()
    index: int = NO_ROOM

    def is_free(self, at: Point) -> bool:
        return at in self._floor and at not in self.taken

    def can_block(self, at: Point) -> bool:
        return at not in self.keep_clear and super().can_block(at)

    def put(self, kind: str, at: Point) -> bool:
        """A place that is measured from a small room's middle may lie off the map."""
        return self.is_free(at) and super().put(kind, at)

    def free_tiles(self) -> list[Point]:
        """Only some of a vast room's, so that it costs no more than a large one."""
        return list(filter(self.is_free, self.rng.sample(self.tiles, min(TILES_TRIED, len(self.tiles)))))


def stocked(blueprint: Blueprint, catalogue: Catalogue, rng: Random) -> Blueprint:
    """The new things follow the old, those that matter most first. Any of them can be taken away again."""
    level = Level(blueprint.terrain, blueprint.room_map, [], Point(0, 0), None)
    sites, space = list(_empty_rooms(blueprint, catalogue, rng, level)), MOST_THINGS - len(blueprint.spots)
    if not sites or space <= 0:
        return blueprint
    rng.shuffle(sites)
    theme, (first_room, reached) = theme_for_tier(catalogue, blueprint.heading.tier), _approach(blueprint, catalogue)
    within_reach = [site for site in sites if reached[site.tiles[0]]] or sites
    _leave_treasure(blueprint, theme, within_reach[: min(space, math.ceil(len(sites) * TREASURE_SHARE))])
    _leave_supplies(blueprint, theme, within_reach[::-1])
    perilous = [site for site in sites if site.index != first_room]
    _station_monsters(theme, rng.sample(perilous, min(len(perilous), math.ceil(len(sites) * GUARDED_SHARE))))
    for site in rng.sample(perilous, round(len(perilous) * TRAP_SHARE)):
        stock_traps(rng, replace(theme, traps=(rng.choice(theme.traps),), hazard=""), [site])
    furnished = _rooms_with(blueprint, PropSpot)
    for site in sites:
        most = min(MOST_PROPS, 1 + len(site.tiles) // TILES_PER_PROP, (space - len(level.spots)) // len(sites) + 1)
        _furnish(site, blueprint.heading.theme, 1 if site.index in furnished else most)
    return replace(blueprint, spots=(*blueprint.spots, *list(_fitting(blueprint, catalogue, level))[:space]))


def _rooms_with(blueprint: Blueprint, *sorts: type[AnySpot]) -> set[int]:
    return {blueprint.room_map.item(spot.at) for spot in blueprint.spots if isinstance(spot, sorts)}


def _approach(blueprint: Blueprint, catalogue: Catalogue) -> tuple[int, Mask]:
    """The room that the entrance is in or leads to, and the ground that can be reached from it."""
    if not (start := blueprint.start):
        return NO_ROOM, np.ones(blueprint.size, dtype=bool)
    nearest = Distances(blueprint.terrain, firm_ground(blueprint.terrain), [start]).nearest(blueprint.room_map >= 0)
    return blueprint.room_map.item(nearest or start), Ways(blueprint, catalogue, start).reach()


def _empty_rooms(blueprint: Blueprint, catalogue: Catalogue, rng: Random, level: Level) -> Iterator[_DrawnSite]:
    footing, taken = firm_ground(blueprint.terrain), np.zeros(blueprint.size, dtype=bool)
    for spot in blueprint.spots:
        taken[spot.at] = True
        footing[spot.at] &= not (isinstance(spot, DoorSpot | StairsSpot) or is_solid(spot, catalogue))
    room_map, occupied = np.where(footing, blueprint.room_map, NO_ROOM), _rooms_with(blueprint, *_CONTENTS)
    thresholds = _thresholds(room_map, open_ground(blueprint.terrain))
    for index, window in enumerate(room_windows(blueprint)):
        if index in occupied:
            continue
        own, origin = room_map[window] == index, corner(window)
        if not (own & ~taken[window]).any():
            continue
        site = _DrawnSite(rng, level, catalogue, points(own, origin), origin, Point(*(s.stop - 1 for s in window)))
        site.index, site.taken = index, set(points(own & taken[window], origin))
        site.keep_clear = frozenset(ways_in := points(own & thresholds[window], origin))
        site.doorways = ways_in[:1] + ways_in[-1:] or [site.middle]
        yield site


def _thresholds(room_map: np.ndarray, unwalled: Mask) -> Mask:
    """Tiles beside anything but their own room and its walls. A Site cannot see what would be cut off there."""
    (width, height), others = room_map.shape, np.pad(np.where(unwalled, room_map, _WALL), 1, constant_values=_WALL)
    beside = (others[1 + x : 1 + x + width, 1 + y : 1 + y + height] for x, y in DIRECTIONS)
    return np.asarray(np.any([(other != _WALL) & (other != room_map) for other in beside], axis=0))


def _leave_treasure(blueprint: Blueprint, theme: Theme, sites: list[_DrawnSite]) -> None:
    rng, catalogue = sites[0].rng, sites[0].catalogue
    gold = max(0, sum(published_gold(blueprint)) // 2 - blueprint.gold)
    marks = list(accumulate((rng.uniform(1, 3) for _ in sites), initial=0.0))
    shares = (high - low for low, high in pairwise(round(gold * mark / marks[-1]) for mark in marks))
    for site, share, (kept, sorts) in zip(sites, shares, cycle(TREASURES), strict=False):
        # A way over gaps would change where the party can get to, which is for the game master to say.
        items = [item for sort in sorts if not crosses_gaps(item := roll_prize(rng, catalogue, theme, sort), catalogue)]
        if not (items or share):
            continue
        try:
            leave_loot(site, items, share, chest="chest" * (kept == "chest"), hidden=kept == "hidden")
        except Overfull:
            site.level.spots.append(LootSpot(at := rng.choice(site.tiles), tuple(items), share))
            site.taken.add(at)


def _leave_supplies(blueprint: Blueprint, theme: Theme, sites: list[_DrawnSite]) -> None:
    floors = max(len(blueprint.rooms) / ROOMS_PER_FLOOR, firm_ground(blueprint.terrain).sum() / TILES_PER_FLOOR)
    wanted = Counter({kind: math.ceil(count * floors) for kind, count in theme.supplies.items()})
    wanted -= Counter(item for spot in blueprint.spots if isinstance(spot, LootSpot) for item in spot.items)
    items = list(wanted.elements())
    piles = min(math.ceil(len(items) / 2), max(len(sites), math.ceil(len(items) / MOST_IN_A_PILE)))
    for pile, site in zip(range(min(piles, PILES_PER_ROOM * len(sites))), cycle(sites), strict=False):
        with suppress(Overfull):
            leave_loot(site, items[pile::piles][:MOST_IN_A_PILE])


def _station_monsters(theme: Theme, sites: list[_DrawnSite]) -> None:
    if not sites:
        return
    kinds = sites[0].catalogue.monsters
    groups = [
        group
        for group in theme.encounters
        if 1 in group.floors and not any(kinds[kind].master for kind, _ in group.monsters)
    ]
    sites[0].rng.shuffle(groups)
    for site, group, smallest in zip(sites, cycle(groups), cycle(SMALLEST_PARTIES), strict=False):
        station(site, group, smallest)


def _furnish(site: Site, look: str, most: int) -> None:
    """As one of the look's own rooms, less whatever would change the ground."""
    rng, props, spots = site.rng, site.catalogue.props, site.level.spots
    kinds = [kind for kind in site.catalogue.rooms[look].values() if kind.role == "ordinary" and kind.furnish]
    lights = [
        FurnishingStep(step.do, prop, where=step.where)
        for kind in kinds
        for step in kind.furnish
        for prop in step.props.split()
        if step.do in ("hang", "scatter") and props[prop].light_radius and not props[prop].moonlight
    ]
    kind, before = rng.choice(kinds), len(spots)
    steps = [rng.choice(lights)] if lights and rng.random() < LIT_SHARE else []
    steps += [replace(step, count=min(2, step.count)) for step in kind.furnish if step.props and step.do != "colonnade"]
    for step in steps:
        if len(spots) - before < most:
            furnish(site, replace(kind, furnish=(step,)))


def _fitting(blueprint: Blueprint, catalogue: Catalogue, level: Level) -> Iterator[AnySpot]:
    """A Site takes all that lies north of its room for bare wall."""
    used = {spot.at for spot in blueprint.spots}
    for spot in level.spots:
        bare_wall = inside(blueprint.size, spot.at) and blueprint.terrain[spot.at] == Tile.WALL and spot.at not in used
        if isinstance(spot, AnySpot) and (bare_wall or not is_hung(spot, catalogue)):
            yield spot
