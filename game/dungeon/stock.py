"""Puts treasure, supplies and traps in the rooms."""

from itertools import cycle
from random import Random
from typing import NamedTuple

from game.dungeon import loot
from game.dungeon.annexes import Challenge
from game.dungeon.site import Overfull, Site
from game.dungeon.spots import key_items
from game.model.catalogue import Theme
from game.model.geometry import Point
from game.model.level import DoorSpot, LootSpot, TrapSpot
from game.model.terrain import Tile

GOLD_PER_TIER = 100
GOLD_PILES = 7
"""The vault has one pile, three are in chests, and three lie on the floor."""
VAULT_EXTRA_TIERS = 2
CHALLENGE_EXTRA_TIERS = 1
SUPPLIES_IN_A_BUNDLE = 2
TRAPPED_SHARE = 0.35
"""This share of ordinary chests are trapped."""
ANSWERED_SHARE = 0.6
"""This share of the gaps before a prize have the item that crosses them on the same floor."""
SCROLL_SHARE = 0.4
"""This share of the challenges' prizes are scrolls."""
TRAPS_PER_FLOOR = 4
HAZARDS_PER_FLOOR = 9
WELL_HIDDEN_TRAP_SHARE = 0.25
FIXTURES = (
    ("shrine_mending", "shrine_mending", "shrine_fortune"),
    ("tablet_imperial", "tablet_dwarvish", "tablet_elvish"),
    ("rosemary_bush",),
    ("rosemary_bush", "glowcap_patch"),
    ("ore_vein",),
    ("woodpile",),
)
"""A floor has one from each row."""
HARD_CHESTS = ("strongbox", ""), ("niche", None), ("chest", "brass_key")
"""A floor has one of these kinds of chest, with its key as `leave_loot` takes it."""


class LootRoom(NamedTuple):
    """Pairs an ordinary room with the kind of chest that suits it."""

    site: Site
    chest: str


def leave_loot(
    site: Site, items: list[str], gold: int = 0, *, chest: str = "", hidden: bool = False, key: str | None = None
) -> Point:
    """Puts loot in a room, and returns its tile. Raises Overfull if there is no place for it.

    A chest is locked unless `key` is None. With an empty `key`, no key opens it.
    """
    tiles = []
    if chest:
        tiles += site.below_north_wall()
        tiles += site.along_walls()
    tiles += site.free_tiles()
    for at in tiles:
        if site.claim(at, solid=bool(chest)):
            spot = LootSpot(at, tuple(items), gold, hidden=hidden, chest=chest, locked=key is not None, key=key or "")
            site.level.spots.append(spot)
            return at
    raise Overfull


def stock_loot(rng: Random, theme: Theme, rooms: list[LootRoom], sites: list[Site], vault: Site) -> None:
    """Shares out a floor's gold, prizes and supplies. The first `rooms` get the chests, and the `sites` the rest."""
    catalogue = vault.catalogue
    gold_piles = _split(rng, GOLD_PER_TIER * theme.tier, GOLD_PILES)
    bundles = _supply_bundles(theme)
    rng.shuffle(bundles)

    hoard = [loot.magic_item(rng, catalogue, theme.tier + VAULT_EXTRA_TIERS), loot.potion(rng, catalogue)]
    leave_loot(vault, hoard, gold_piles.pop(), chest="chest")
    _stock_chests(rng, theme, rooms, gold_piles)
    _stock_loose_loot(rng, theme, sites, gold_piles)
    for site, bundle in zip(cycle(sites), bundles, strict=False):
        leave_loot(site, bundle)


def _split(rng: Random, total: int, shares: int) -> list[int]:
    """Splits a sum into uneven shares, of which none is over three times another."""
    weights = [rng.uniform(1, 3) for _ in range(shares)]
    return [round(total * weight / sum(weights)) for weight in weights]


def _supply_bundles(theme: Theme) -> list[list[str]]:
    bundles = []
    for kind, count in theme.supplies.items():
        for already_bundled in range(0, count, SUPPLIES_IN_A_BUNDLE):
            size = min(SUPPLIES_IN_A_BUNDLE, count - already_bundled)
            bundles.append([kind] * size)
    return bundles


def _stock_chests(rng: Random, theme: Theme, rooms: list[LootRoom], gold_piles: list[int]) -> None:
    """Puts a chest in each of the first three rooms."""
    catalogue = rooms[0].site.catalogue
    contents = (
        [loot.magic_item(rng, catalogue, theme.tier)],
        [loot.ordinary_gear(rng, catalogue, theme.tier), loot.potion(rng, catalogue)],
        [loot.scroll(rng, catalogue, theme.tier), loot.tool(rng, catalogue)],
    )
    chest_traps = [key for key, kind in catalogue.traps.items() if kind.on_chests]
    for room, items in zip(rooms, contents, strict=False):
        at = leave_loot(room.site, items, gold_piles.pop(), chest=room.chest)
        if rng.random() < TRAPPED_SHARE:
            room.site.level.spots.append(TrapSpot(at, rng.choice(chest_traps)))


def _stock_loose_loot(rng: Random, theme: Theme, sites: list[Site], gold_piles: list[int]) -> None:
    """Leaves loot on the floor of the first room and of the last two."""
    catalogue = sites[0].catalogue
    leave_loot(sites[0], [loot.ordinary_gear(rng, catalogue, theme.tier)])
    leave_loot(sites[0], [loot.tool(rng, catalogue)], gold_piles.pop())
    leave_loot(sites[-1], [], gold_piles.pop())
    cache = [loot.potion(rng, catalogue), loot.scroll(rng, catalogue, theme.tier)]
    leave_loot(sites[-2], cache, gold_piles.pop(), hidden=True)


def stock_challenges(rng: Random, theme: Theme, rooms: list[Site], annexes: list[Challenge]) -> None:
    """Fills what needs a tool, a key or a check. A key is always somewhere, and other answers only sometimes."""
    level = rooms[0].level
    catalogue = rooms[0].catalogue

    def roll_prize() -> str:
        roll = loot.scroll if rng.random() < SCROLL_SHARE else loot.magic_item
        return roll(rng, catalogue, theme.tier + CHALLENGE_EXTRA_TIERS)

    ledges = [Challenge(rng.choice(site.brink), "ledge") for site in rooms if site.brink]
    for challenge in annexes + ledges[:1]:
        level.spots.append(LootSpot(challenge.at, (roll_prize(),), chest=challenge.chest))
        if not challenge.answer:
            continue
        if challenge.answer in key_items(catalogue) or rng.random() < ANSWERED_SHARE:
            leave_loot(rng.choice(rooms), [challenge.answer])

    if any(isinstance(spot, DoorSpot) and spot.fastening == "portcullis" for spot in level.spots):
        leave_loot(rng.choice(rooms), [], chest="winch")

    chest, key = rng.choice(HARD_CHESTS)
    leave_loot(rng.choice(rooms), [roll_prize()], chest=chest, key=key)
    if key:
        leave_loot(rng.choice(rooms), [key], hidden=True)


def stock_fixtures(rng: Random, rooms: list[Site]) -> None:
    """Puts a shrine, an inscription and things to gather in different rooms."""
    shuffled = rng.sample(rooms, len(rooms))
    for site, kinds in zip(cycle(shuffled), FIXTURES, strict=False):
        leave_loot(site, [], chest=rng.choice(kinds))


def stock_traps(rng: Random, theme: Theme, rooms: list[Site]) -> None:
    """Sets the theme's traps and hazards. Each is placed as furniture would be, so there is always a way round it."""
    kinds = rng.sample(theme.traps, min(TRAPS_PER_FLOOR, len(theme.traps)))
    if theme.hazard:
        kinds += [theme.hazard] * HAZARDS_PER_FLOOR
    shuffled = rng.sample(rooms, len(rooms))
    for site, kind in zip(cycle(shuffled), kinds, strict=False):
        _set_trap(rng, site, kind)


def _set_trap(rng: Random, site: Site, kind: str) -> None:
    for at in site.on_the_way():
        if site.level.terrain[at] in (Tile.FLOOR, Tile.WATER) and site.claim(at, solid=True):
            well_hidden = rng.random() < WELL_HIDDEN_TRAP_SHARE
            site.level.spots.append(TrapSpot(at, kind, well_hidden=well_hidden))
            return
