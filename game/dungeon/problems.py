"""Finds what is wrong with a blueprint, and where."""

from collections.abc import Iterator
from typing import NamedTuple

from game.dungeon.oversights import oversights
from game.dungeon.spots import can_stand, is_hung, layer_of, name_of_spot
from game.dungeon.stock import GOLD_PER_TIER
from game.dungeon.ways import Lock, Ways
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import Mask, Point, grown, points
from game.model.level import AnySpot, DoorSpot, LootSpot, MonsterSpot, StairsSpot
from game.model.terrain import Tile, firm_ground, open_ground
from game.model.words import capital, counted, indefinite

FEWEST_ROOMS_PER_HOARD = 10
MOST_ROOMS_PER_HOARD = 15


class Problem(NamedTuple):
    """Holds one thing that is wrong with a floor."""

    text: str
    at: Point | None = None
    fatal: bool = True
    """A level can be played as it is unless it has a fatal problem."""
    wants: str = ""
    """This is the key of the stamp that would mend it."""

    def __str__(self) -> str:
        return f"{tuple(self.at)}: {self.text}" if self.at else self.text


def published_gold(blueprint: Blueprint) -> tuple[int, int]:
    """Returns the least and the most gold that the book gives for so many rooms."""
    hoard = GOLD_PER_TIER * blueprint.heading.tier
    rooms = len(blueprint.rooms)
    least = round(hoard * rooms / MOST_ROOMS_PER_HOARD)
    most = round(hoard * rooms / FEWEST_ROOMS_PER_HOARD)
    return least, most


def problems(blueprint: Blueprint, catalogue: Catalogue) -> list[Problem]:
    """Returns all of a floor's problems, the fatal ones first."""
    found = list(_stairs_problems(blueprint))
    found += [problem for _, problem in misplaced(blueprint, catalogue)]
    start = blueprint.start
    if start:
        found += _reach_problems(Ways(blueprint, catalogue, start))
    found += [Problem(text, at, fatal=False) for text, at in oversights(blueprint, catalogue)]
    return sorted(found, key=lambda problem: not problem.fatal)


def _stairs(blueprint: Blueprint, leads: str) -> list[Point]:
    return [spot.at for spot in blueprint.spots if isinstance(spot, StairsSpot) and spot.leads == leads]


def _stairs_problems(blueprint: Blueprint) -> Iterator[Problem]:
    entrances = _stairs(blueprint, "start")
    if not entrances:
        yield Problem("There is no entrance.", wants="stairs start")
    for at in entrances[1:]:
        yield Problem("This is a second entrance. Make it stairs up, or remove it.", at)
    if not _stairs(blueprint, "down"):
        yield Problem("There is no exit.", wants="stairs down")


def misplaced(blueprint: Blueprint, catalogue: Catalogue) -> Iterator[tuple[AnySpot, Problem]]:
    """Gives each spot that is on the wrong ground, or on a tile that an earlier spot of its layer has."""
    occupants: dict[tuple[Point, str], AnySpot] = {}
    for spot in blueprint.spots:
        tile = blueprint.terrain.item(spot.at)
        if not can_stand(spot, tile, catalogue):
            yield spot, _wrong_ground(spot, tile, catalogue)
            continue
        layer = layer_of(spot, catalogue)
        if not layer:
            continue
        occupant = occupants.setdefault((spot.at, layer), spot)
        if occupant is not spot:
            text = f"The {name_of_spot(spot, catalogue)} shares its tile with the {name_of_spot(occupant, catalogue)}."
            yield spot, Problem(text, spot.at)


def _wrong_ground(spot: AnySpot, tile: int, catalogue: Catalogue) -> Problem:
    name = name_of_spot(spot, catalogue)
    if is_hung(spot, catalogue):
        return Problem(f"The {name} has no wall to hang on.", spot.at, fatal=False)
    if tile == Tile.WALL:
        return Problem(f"The {name} is inside a wall.", spot.at)
    return Problem(f"The {name} has no firm ground under it.", spot.at)


def _reach_problems(ways: Ways) -> Iterator[Problem]:
    blueprint = ways.blueprint
    possible = ways.possible()
    sure = ways.sure()
    yield from _exit_problems(blueprint, possible, sure)
    is_last_floor = not blueprint.heading.next
    if is_last_floor:
        yield from _master_problems(blueprint, ways.catalogue, possible, sure)
    yield from _key_problems(ways)
    cut_off = points(firm_ground(blueprint.terrain) & ~grown(ways.over_any_gap))
    if cut_off:
        yield Problem("This ground is cut off from the entrance.", cut_off[0], fatal=False)


def _exit_problems(blueprint: Blueprint, possible: Mask, sure: Mask) -> Iterator[Problem]:
    exits = _stairs(blueprint, "down")
    if not exits:
        return
    if not any(possible[at] for at in exits):
        yield Problem("The exit cannot be reached from the entrance.", exits[0])
    elif not any(sure[at] for at in exits):
        yield Problem("The only way to the exit needs a tool or a lucky roll.", exits[0], fatal=False)


def _master_problems(blueprint: Blueprint, catalogue: Catalogue, possible: Mask, sure: Mask) -> Iterator[Problem]:
    """Checks the monsters that seal the last exit: each master, and any minion from which one would rise again."""
    monsters = [spot for spot in blueprint.spots if isinstance(spot, MonsterSpot)]
    sealing_kinds = set()
    for monster in monsters:
        kind = catalogue.monsters[monster.kind]
        if kind.master:
            sealing_kinds.add(monster.kind)
            if kind.nature.rises_from_minion:
                sealing_kinds.add(kind.minion)
    for monster in monsters:
        if monster.kind not in sealing_kinds or sure[monster.at]:
            continue
        is_out_of_reach = not possible[monster.at]
        trouble = "cannot be reached" if is_out_of_reach else "needs a tool or a lucky roll to reach"
        text = f"The {name_of_spot(monster, catalogue)} {trouble}, and the exit is sealed while it lives."
        yield Problem(text, monster.at, fatal=is_out_of_reach)


def _key_problems(ways: Ways) -> Iterator[Problem]:
    locks_by_key: dict[str, list[Lock]] = {}
    for lock in ways.locks:
        locks_by_key.setdefault(lock.key, []).append(lock)
    for key, locks in locks_by_key.items():
        name = ways.catalogue.items[key].name
        copies: list[Point] = []
        for loot in ways.loot:
            copies += [loot.at for item in loot.items if item == key]
        if not copies:
            text = f"This lock needs {indefinite(name)}, and there is none."
            yield Problem(text, locks[0].at, fatal=False, wants=f"item {key}")
        elif _is_behind_its_own_lock(ways, key, locks):
            yield Problem(f"The {name} is behind its own lock.", copies[0])
        elif len(copies) < len(locks):
            shortage = f"{counted(len(locks), 'lock')} for {counted(len(copies), name)}"
            yield Problem(f"{capital(shortage)}: a key stays in its lock.", locks[-1].at, fatal=False)


def _is_behind_its_own_lock(ways: Ways, key: str, locks: list[Lock]) -> bool:
    def opens_without_it(chest: LootSpot) -> bool:
        return not (chest.locked and chest.key == key)

    its_doors = [lock for lock in locks if isinstance(lock, DoorSpot)]
    outside = ways.reach(its_doors, over=open_ground(ways.blueprint.terrain))
    if key in ways.finds(outside, opens_without_it):
        return False
    return key in ways.finds(ways.over_any_gap)
