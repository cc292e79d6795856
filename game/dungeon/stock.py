"""Puts treasure, supplies and monsters in the rooms."""

from collections.abc import Mapping
from random import Random

from game.dungeon.site import Overfull, Site
from game.model.catalogue import Encounter, Theme
from game.model.level import LootSpot, MonsterSpot

GOLD_PER_TIER = 100
GUARDED_SHARE = 0.5


def _draw(rng: Random, weights: Mapping[str, int]) -> str:
    return rng.choices(list(weights), list(weights.values()))[0]


def _split(rng: Random, total: int, shares: int) -> list[int]:
    weights = [rng.uniform(1, 3) for _ in range(shares)]
    return [round(total * weight / sum(weights)) for weight in weights]


def leave_loot(site: Site, items: list[str], gold: int = 0, *, chest: str = "", hidden: bool = False) -> None:
    tiles = [*site.below_north_wall(), *site.along_walls()] if chest else []
    for at in (*tiles, *site.free_tiles()):
        if site.claim(at, solid=bool(chest)):
            site.level.spots.append(LootSpot(at, tuple(items), gold, hidden, chest))
            return
    raise Overfull


def stock_loot(rng: Random, theme: Theme, rooms: list[tuple[Site, str]], vault: Site) -> None:
    """`rooms` pairs each ordinary room with the kind of chest that suits it."""
    gold = _split(rng, GOLD_PER_TIER * theme.tier, 7)
    bundles = [[kind] * min(2, count - n) for kind, count in theme.supplies.items() for n in range(0, count, 2)]
    rng.shuffle(bundles)
    rooms = rng.sample(rooms, len(rooms))
    leave_loot(vault, [_draw(rng, theme.gear), _draw(rng, theme.potions)], gold.pop(), chest="chest")
    for (site, chest), weights in zip(rooms, (theme.gear, theme.gear, theme.potions), strict=False):
        leave_loot(site, [_draw(rng, weights)], gold.pop(), chest=chest)
    leave_loot(rooms[3][0], [_draw(rng, theme.gear)])
    leave_loot(rooms[3][0], [], gold.pop())
    for site, _ in rooms[4:6]:
        leave_loot(site, [_draw(rng, theme.potions)], gold.pop(), hidden=True)
    for index, bundle in enumerate(bundles):
        leave_loot(rooms[-1 - index % len(rooms)][0], bundle)


def station(site: Site, encounter: Encounter) -> None:
    doze = site.rng.randrange(100)
    tiles = sorted(site.free_tiles(), key=lambda at: at.distance(site.middle) // 3)
    for (kind, smallest_party), at in zip(encounter.monsters, tiles, strict=False):
        site.claim(at, solid=False)
        asleep = doze < site.catalogue.monsters[kind].sleeps
        site.level.spots.append(MonsterSpot(at, kind, asleep, smallest_party))


def stock_monsters(rng: Random, theme: Theme, depth: int, rooms: list[Site]) -> None:
    encounters = [encounter for encounter in theme.encounters if depth in encounter.floors]
    rng.shuffle(encounters)
    for index, site in enumerate(rng.sample(rooms, round(len(rooms) * GUARDED_SHARE))):
        station(site, encounters[index % len(encounters)])
