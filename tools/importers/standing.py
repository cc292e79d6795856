"""Stands solid things on a draft's floor where they block nothing."""

from random import Random

from game.dungeon.site import Site
from game.dungeon.spots import is_solid
from game.model.catalogue import Catalogue
from game.model.geometry import CARDINALS, Point, points
from game.model.level import Level, PropSpot
from game.model.terrain import open_ground
from tools.importers.draft import Draft


def whole_floor_site(draft: Draft, catalogue: Catalogue, rng: Random) -> Site:
    """Returns all of the floor as one Site. Its doors can be walked through, and the tiles before them stay clear."""
    top_left = Point(0, 0)
    level = Level(draft.terrain, draft.room_map.astype("int16"), room_names=[], entrance=top_left, exit=None)
    tiles = points(open_ground(draft.terrain))
    site = Site(rng, level, catalogue, tiles, top_left, Point(*draft.terrain.shape))
    site.taken = {spot.at for spot in draft.spots}
    for door_tile in draft.doors:
        site.taken.add(door_tile)
        site.taken.update(door_tile.plus(direction) for direction in CARDINALS)
    site.blocked = {spot.at for spot in draft.spots if is_solid(spot, catalogue)}
    return site


def raise_columns(draft: Draft, catalogue: Catalogue, rng: Random, most: int) -> None:
    """Puts a pillar at each of the source's columns that would not be in the way, up to `most` of them."""
    if not draft.columns:
        return
    site = whole_floor_site(draft, catalogue, rng)
    pillars: list[PropSpot] = []
    for at in draft.columns:
        if len(pillars) < most and site.claim(at, solid=True):
            pillars.append(PropSpot(at, "pillar"))
    draft.spots += pillars
    line = f"Columns stand between cells, so each took a cell beside it: {len(pillars)} of {len(draft.columns)}."
    if len(pillars) < len(draft.columns):
        line += " The rest would have been in the way, and were left out."
    draft.tell(line)
