"""Stands solid things on a draft's floor where they block nothing."""

from random import Random

from game.dungeon.site import Site
from game.dungeon.spots import is_solid
from game.model.catalogue import Catalogue
from game.model.geometry import CARDINALS, Point, points
from game.model.level import Level, PropSpot
from game.model.terrain import open_ground
from tools.importers.draft import Draft


def whole_floor(draft: Draft, catalogue: Catalogue, rng: Random) -> Site:
    """As one Site, in which doors can be walked through and the tiles before them are kept clear."""
    origin, tiles = Point(0, 0), points(open_ground(draft.terrain))
    level = Level(draft.terrain, draft.room_map.astype("int16"), [], origin, None)
    site = Site(rng, level, catalogue, tiles, origin, Point(*draft.terrain.shape))
    site.taken = {spot.at for spot in draft.spots} | {
        at.plus(way) for at in draft.doors for way in (origin, *CARDINALS)
    }
    site.blocked = {spot.at for spot in draft.spots if is_solid(spot, catalogue)}
    return site


def raise_columns(draft: Draft, catalogue: Catalogue, rng: Random, most: int) -> None:
    if not draft.columns:
        return
    site = whole_floor(draft, catalogue, rng)
    raised = [PropSpot(at, "pillar") for at in draft.columns if site.claim(at, solid=True)][:most]
    draft.spots += raised
    left_out = len(draft.columns) - len(raised)
    draft.tell(
        f"Columns stand between cells, so each took a cell beside it: {len(raised)} of {len(draft.columns)}."
        + " The rest would have been in the way, and were left out." * bool(left_out)
    )
