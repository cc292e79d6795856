"""Puts treasure, supplies, traps and monsters in the rooms."""

from itertools import cycle
from random import Random

from game.dungeon import loot
from game.dungeon.annexes import Challenge
from game.dungeon.site import Overfull, Site
from game.model.catalogue import Encounter, Theme
from game.model.geometry import Point
from game.model.level import DoorSpot, LootSpot, MonsterSpot, TrapSpot
from game.model.terrain import Tile

GOLD_PER_TIER = 100
GUARDED_SHARE, TRAPPED_SHARE, ANSWERED_SHARE = 0.5, 0.35, 0.6
TRAPS_PER_FLOOR, HAZARDS_PER_FLOOR = 4, 9
SMALLEST_PARTIES = 1, 2, 1, 3, 1, 4
"""For each guarded room in turn: small parties meet fewer fights, as well as smaller ones."""
FIXTURES = (
    ("shrine_mending", "shrine_mending", "shrine_fortune"),
    ("tablet_imperial", "tablet_dwarvish", "tablet_elvish"),
    ("rosemary_bush",),
    ("rosemary_bush", "glowcap_patch"),
    ("ore_vein",),
    ("woodpile",),
)
"""A floor has one from each row."""


def _split(rng: Random, total: int, shares: int) -> list[int]:
    weights = [rng.uniform(1, 3) for _ in range(shares)]
    return [round(total * weight / sum(weights)) for weight in weights]


def leave_loot(
    site: Site, items: list[str], gold: int = 0, *, chest: str = "", hidden: bool = False, key: str | None = None
) -> Point:
    """A chest with a key is locked, even when that key is nowhere to be had."""
    tiles = [*site.below_north_wall(), *site.along_walls()] if chest else []
    for at in (*tiles, *site.free_tiles()):
        if site.claim(at, solid=bool(chest)):
            site.level.spots.append(LootSpot(at, tuple(items), gold, hidden, chest, key is not None, key or ""))
            return at
    raise Overfull


def stock_loot(rng: Random, theme: Theme, rooms: list[tuple[Site, str]], vault: Site) -> None:
    """`rooms` pairs each ordinary room with the kind of chest that suits it."""
    gold, catalogue, tier = _split(rng, GOLD_PER_TIER * theme.tier, 7), vault.catalogue, theme.tier
    bundles = [[kind] * min(2, count - n) for kind, count in theme.supplies.items() for n in range(0, count, 2)]
    rng.shuffle(bundles)
    rooms = rng.sample(rooms, len(rooms))
    leave_loot(
        vault, [loot.magic_item(rng, catalogue, tier + 2), loot.potion(rng, catalogue)], gold.pop(), chest="chest"
    )
    prizes = (
        [loot.magic_item(rng, catalogue, tier)],
        [loot.ordinary_gear(rng, catalogue, tier), loot.potion(rng, catalogue)],
        [loot.scroll(rng, catalogue, tier), loot.tool(rng, catalogue)],
    )
    for (site, chest), prize in zip(rooms, prizes, strict=False):
        at = leave_loot(site, prize, gold.pop(), chest=chest)
        if rng.random() < TRAPPED_SHARE:
            site.level.spots.append(
                TrapSpot(at, rng.choice([key for key, kind in catalogue.traps.items() if kind.on_chests]))
            )
    leave_loot(rooms[3][0], [loot.ordinary_gear(rng, catalogue, tier)])
    leave_loot(rooms[3][0], [loot.tool(rng, catalogue)], gold.pop())
    leave_loot(rooms[-1][0], [], gold.pop())
    leave_loot(rooms[-2][0], [loot.potion(rng, catalogue), loot.scroll(rng, catalogue, tier)], gold.pop(), hidden=True)
    for index, bundle in enumerate(bundles):
        leave_loot(rooms[-1 - index % len(rooms)][0], bundle)


def stock_challenges(rng: Random, theme: Theme, rooms: list[Site], annexes: list[Challenge]) -> None:
    """Fills what needs a tool, a key or a check. A key is always somewhere; other answers only sometimes."""
    level, catalogue = rooms[0].level, rooms[0].catalogue

    def prize() -> str:
        return (loot.scroll if rng.random() < 0.4 else loot.magic_item)(rng, catalogue, theme.tier + 1)

    ledges = [Challenge(rng.choice(site.brink), "ledge") for site in rooms if site.brink]
    for at, chest, answer in (*annexes, *ledges[:1]):
        level.spots.append(LootSpot(at, (prize(),), chest=chest))
        if answer and (answer.endswith("key") or rng.random() < ANSWERED_SHARE):
            leave_loot(rng.choice(rooms), [answer])
    if any(isinstance(spot, DoorSpot) and spot.fastening == "portcullis" for spot in level.spots):
        leave_loot(rng.choice(rooms), [], chest="winch")
    chest, key = rng.choice((("strongbox", ""), ("niche", None), ("chest", "brass_key")))
    leave_loot(rng.choice(rooms), [prize()], chest=chest, key=key)
    if key:
        leave_loot(rng.choice(rooms), [key], hidden=True)


def stock_fixtures(rng: Random, rooms: list[Site]) -> None:
    for site, kinds in zip(cycle(rng.sample(rooms, len(rooms))), FIXTURES, strict=False):
        leave_loot(site, [], chest=rng.choice(kinds))


def stock_traps(rng: Random, theme: Theme, rooms: list[Site]) -> None:
    """Each is placed as furniture would be, so there is always a way round it."""
    kinds = [
        *rng.sample(theme.traps, min(TRAPS_PER_FLOOR, len(theme.traps))),
        *[theme.hazard] * HAZARDS_PER_FLOOR * bool(theme.hazard),
    ]
    for site, kind in zip(cycle(rng.sample(rooms, len(rooms))), kinds, strict=False):
        dry = (at for at in site.on_the_way() if site.level.terrain[at] in (Tile.FLOOR, Tile.WATER))
        if at := next((at for at in dry if site.claim(at, solid=True)), None):
            site.level.spots.append(TrapSpot(at, kind, well_hidden=rng.random() < 0.25))


def station(site: Site, encounter: Encounter, smallest_met: int = 1) -> None:
    doze = site.rng.randrange(100)
    tiles = sorted(site.free_tiles(), key=lambda at: at.distance(site.middle) // 3)
    for (kind, smallest_party), at in zip(encounter.monsters, tiles, strict=False):
        site.claim(at, solid=False)
        asleep = doze < site.catalogue.monsters[kind].sleeps
        site.level.spots.append(MonsterSpot(at, kind, asleep, max(smallest_met, smallest_party), guards=True))


def stock_monsters(rng: Random, theme: Theme, depth: int, rooms: list[Site]) -> None:
    encounters = [encounter for encounter in theme.encounters if depth in encounter.floors]
    rng.shuffle(encounters)
    empty = [site for site in rooms if not site.guarded]
    wanted = max(2, round(len(rooms) * GUARDED_SHARE) - (len(rooms) - len(empty)))
    for site, encounter, smallest in zip(
        rng.sample(empty, wanted), cycle(encounters), cycle(SMALLEST_PARTIES), strict=False
    ):
        station(site, encounter, smallest)
