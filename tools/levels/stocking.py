"""Stocks the empty rooms of a blueprint by its tier, at the rates of a campaign floor."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, cycle, pairwise
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.dungeon.casting import cast_fights
from game.dungeon.fight_cells import MOST_FIGHTS
from game.dungeon.lamps import light_up
from game.dungeon.loot import roll_prize
from game.dungeon.paths import Distances
from game.dungeon.posts import post_guards
from game.dungeon.preparing import theme_for_tier
from game.dungeon.problems import published_gold
from game.dungeon.rooms import furnish
from game.dungeon.site import Overfull, Site
from game.dungeon.spots import is_hung
from game.dungeon.stock import leave_loot, stock_traps
from game.dungeon.ways import WINCH, Ways, crosses_gaps
from game.model.blueprint import MOST_IN_A_PILE, MOST_THINGS, Blueprint
from game.model.catalogue import Catalogue, Theme
from game.model.geometry import Mask, Point, inside
from game.model.level import NO_ROOM, AnySpot, DoorSpot, Level, LootSpot, Prize, PropSpot
from game.model.rooms import FurnishingStep, RoomKind
from game.model.terrain import Tile, firm_ground
from tools.levels.empty_rooms import DrawnSite, empty_rooms, rooms_with

# The campaign counts its supplies by the floor, and this is the size of one.
ROOMS_PER_FLOOR = 12
TILES_PER_FLOOR = 900

# These are shares of the empty rooms.
TREASURE_SHARE = 0.55
FIGHT_SHARE = 0.3
TRAP_SHARE = 0.3
LIT_SHARE = 0.7

ROOMY_TILES = 48
"""Fights go to the largest rooms, of which all that have this many tiles count alike."""
TILES_PER_PROP = 5
MOST_PROPS = 9
MOST_PROPS_PER_STEP = 2
PILES_PER_ROOM = 3
SUPPLIES_PER_PILE = 2


class Treasure(NamedTuple):
    """Says what lies with one share of the gold, and how it is kept."""

    prizes: tuple[Prize, ...] = ()
    chest: str = ""
    hidden: bool = False


TREASURES = (
    Treasure(("magic", "potion"), chest="chest"),
    Treasure(),
    Treasure(("gear", "potion"), chest="chest"),
    Treasure(("potion", "scroll"), hidden=True),
    Treasure(("tool",)),
    Treasure(("scroll", "tool"), chest="chest"),
    Treasure(("gear",)),
)
"""The rooms with treasure take these in turn."""


def stocked(blueprint: Blueprint, catalogue: Catalogue, rng: Random) -> Blueprint:
    """Adds new things after the old, with those that matter most first. Any of them can be taken away again."""
    additions = Level(blueprint.terrain, blueprint.room_map, [], Point(0, 0), None)
    sites = list(empty_rooms(blueprint, catalogue, rng, additions))
    space = MOST_THINGS - len(blueprint.spots)
    if not sites or space <= 0:
        return blueprint
    rng.shuffle(sites)
    theme = theme_for_tier(catalogue, blueprint.heading.tier)

    reachable = _reachable_ground(blueprint, catalogue)
    within_reach = [site for site in sites if reachable[site.tiles[0]]] or sites
    treasures = min(space, math.ceil(len(sites) * TREASURE_SHARE))
    _leave_treasure(blueprint, theme, within_reach[:treasures])
    _leave_supplies(blueprint, theme, within_reach[::-1])

    first_room = _first_room(blueprint)
    perilous = [site for site in sites if site.index != first_room]
    roomiest = sorted(perilous, key=lambda site: -min(len(site.tiles), ROOMY_TILES))
    _prepare_fights(blueprint, theme, roomiest[: math.ceil(len(sites) * FIGHT_SHARE)])
    for site in rng.sample(perilous, round(len(perilous) * TRAP_SHARE)):
        with_one_trap = replace(theme, traps=(rng.choice(theme.traps),), hazard="")
        stock_traps(rng, with_one_trap, [site])

    furnished_already = rooms_with(blueprint, PropSpot)
    # Furniture in a small first room might take the only place for a winch.
    to_furnish = perilous if _needs_a_winch(blueprint) else sites
    for site in to_furnish:
        by_its_size = 1 + len(site.tiles) // TILES_PER_PROP
        share_of_the_space = 1 + (space - len(additions.spots)) // len(sites)
        most = 1 if site.index in furnished_already else min(MOST_PROPS, by_its_size, share_of_the_space)
        _furnish(site, blueprint.heading.theme, most)

    new_spots = list(_those_that_fit(blueprint, catalogue, additions))
    return replace(blueprint, spots=(*blueprint.spots, *new_spots[:space]))


def _first_room(blueprint: Blueprint) -> int:
    """Returns the room that the entrance is in or leads to."""
    start = blueprint.start
    if not start:
        return NO_ROOM
    distances = Distances(blueprint.terrain, firm_ground(blueprint.terrain), [start])
    nearest = distances.nearest(blueprint.room_map >= 0)
    return blueprint.room_map.item(nearest or start)


def _needs_a_winch(blueprint: Blueprint) -> bool:
    spots = blueprint.spots
    has_portcullis = any(isinstance(spot, DoorSpot) and spot.fastening == "portcullis" for spot in spots)
    has_winch = any(isinstance(spot, LootSpot) and spot.chest == WINCH for spot in spots)
    return has_portcullis and not has_winch


def _reachable_ground(blueprint: Blueprint, catalogue: Catalogue) -> Mask:
    """Returns the ground that can be reached from the entrance. With no entrance, all of it counts."""
    start = blueprint.start
    if not start:
        return np.ones(blueprint.size, dtype=bool)
    return Ways(blueprint, catalogue, start).reach()


def _leave_treasure(blueprint: Blueprint, theme: Theme, sites: list[DrawnSite]) -> None:
    """Brings the floor's gold up to the middle of the published rate."""
    rng = sites[0].rng
    catalogue = sites[0].catalogue
    least, most = published_gold(blueprint)
    missing_gold = max(0, (least + most) // 2 - blueprint.gold)
    shares = _uneven_shares(missing_gold, len(sites), rng)
    for site, gold, treasure in zip(sites, shares, cycle(TREASURES), strict=False):
        rolled = [roll_prize(rng, catalogue, theme, prize) for prize in treasure.prizes]
        # A way over gaps would change where the party can get to, which is for the game master to say.
        items = [item for item in rolled if not crosses_gaps(item, catalogue)]
        if not (items or gold):
            continue
        try:
            leave_loot(site, items, gold, chest=treasure.chest, hidden=treasure.hidden)
        except Overfull:
            at = rng.choice(site.tiles)
            site.level.spots.append(LootSpot(at, tuple(items), gold))
            site.taken.add(at)


def _uneven_shares(total: int, count: int, rng: Random) -> list[int]:
    """Splits a total at random. It rounds the cuts and not the shares, so that they add up exactly."""
    weights = [rng.uniform(1, 3) for _ in range(count)]
    running_weights = list(accumulate(weights, initial=0.0))
    cuts = [round(total * weight / running_weights[-1]) for weight in running_weights]
    return [high - low for low, high in pairwise(cuts)]


def _leave_supplies(blueprint: Blueprint, theme: Theme, sites: list[DrawnSite]) -> None:
    items = _missing_supplies(blueprint, theme)
    piles_wanted = math.ceil(len(items) / SUPPLIES_PER_PILE)
    piles_needed = math.ceil(len(items) / MOST_IN_A_PILE)
    piles = min(piles_wanted, max(len(sites), piles_needed))
    piles_with_a_place = min(piles, PILES_PER_ROOM * len(sites))
    for pile, site in zip(range(piles_with_a_place), cycle(sites), strict=False):
        dealt = items[pile::piles]
        with suppress(Overfull):
            leave_loot(site, dealt[:MOST_IN_A_PILE])


def _missing_supplies(blueprint: Blueprint, theme: Theme) -> list[str]:
    floors_by_rooms = len(blueprint.rooms) / ROOMS_PER_FLOOR
    floors_by_tiles = firm_ground(blueprint.terrain).sum() / TILES_PER_FLOOR
    floors = max(floors_by_rooms, floors_by_tiles)
    wanted = Counter({kind: math.ceil(count * floors) for kind, count in theme.supplies.items()})
    present: Counter[str] = Counter()
    for spot in blueprint.spots:
        if isinstance(spot, LootSpot):
            present.update(spot.items)
    return list((wanted - present).elements())


def _prepare_fights(blueprint: Blueprint, theme: Theme, sites: list[DrawnSite]) -> None:
    """Gives each site a fight of the theme's first floor, which faces the way from the entrance."""
    if not sites:
        return
    catalogue = sites[0].catalogue
    scenery = catalogue.scenery[catalogue.themes[blueprint.heading.theme].style]
    from_entrance = Distances(blueprint.terrain, firm_ground(blueprint.terrain), [blueprint.start or sites[0].middle])
    # A vast floor has more fights than there are ways to make them differ, so it is cast a few at a time.
    for first in range(0, len(sites), MOST_FIGHTS):
        batch = sites[first : first + MOST_FIGHTS]
        casts = cast_fights(batch[0].rng, catalogue, theme, 1, len(batch), opening=False)
        for site, cast in zip(batch, casts, strict=True):
            front_door = [_way_in(site, from_entrance)]
            posts = post_guards(site, cast, front_door)
            light_up(site, scenery, posts)


def _way_in(site: DrawnSite, from_entrance: Distances) -> Point:
    """Returns the last tile outside a room on the shortest way to it, or a tile of its own if there is no way."""
    threshold = min(site.keep_clear or site.tiles, key=from_entrance.__getitem__)
    steps_back = from_entrance.descent(threshold, threshold, most=1)
    return steps_back[0] if steps_back else threshold


def _furnish(site: Site, theme_key: str, most_props: int) -> None:
    """Furnishes a site as one of the theme's own rooms, less whatever would change the ground."""
    rng = site.rng
    kinds = [kind for kind in site.catalogue.rooms[theme_key].values() if kind.role == "ordinary" and kind.furnish]
    kind = rng.choice(kinds)
    steps = []
    lights = list(_lighting_steps(kinds, site.catalogue))
    if lights and rng.random() < LIT_SHARE:
        steps.append(rng.choice(lights))
    for step in kind.furnish:
        if step.props and step.do != "colonnade":
            steps.append(replace(step, count=min(MOST_PROPS_PER_STEP, step.count)))
    limit = len(site.level.spots) + most_props
    for step in steps:
        if len(site.level.spots) < limit:
            furnish(site, replace(kind, furnish=(step,)))


def _lighting_steps(kinds: list[RoomKind], catalogue: Catalogue) -> Iterator[FurnishingStep]:
    """Yields a step that puts up one light, for each light that these rooms hang or scatter."""
    for kind in kinds:
        for step in kind.furnish:
            if step.do not in ("hang", "scatter"):
                continue
            for key in step.props.split():
                prop = catalogue.props[key]
                if prop.light_radius and not prop.moonlight:
                    yield FurnishingStep(step.do, key, where=step.where)


def _those_that_fit(blueprint: Blueprint, catalogue: Catalogue, additions: Level) -> Iterator[AnySpot]:
    """Drops what hangs anywhere but on a bare wall, since a Site takes all that lies north of its room for one."""
    used = {spot.at for spot in blueprint.spots}
    for spot in additions.spots:
        if not isinstance(spot, AnySpot):
            continue
        is_wall = inside(blueprint.size, spot.at) and blueprint.terrain[spot.at] == Tile.WALL
        is_bare_wall = is_wall and spot.at not in used
        if is_bare_wall or not is_hung(spot, catalogue):
            yield spot
