"""Makes the version of a blueprint that the players may see."""

from collections.abc import Iterator

import numpy as np

from game.dungeon.paths import flooded
from game.dungeon.spots import is_hung
from game.model.blueprint import Blueprint, Heading
from game.model.catalogue import Catalogue
from game.model.geometry import SOUTH, Mask, Point, inside
from game.model.level import NO_ROOM, AnySpot, DoorSpot, LootSpot, PropSpot, StairsSpot
from game.model.terrain import Tile, open_ground
from tools.levels.regions import indices, regions


def without_secrets(blueprint: Blueprint, catalogue: Catalogue) -> Blueprint:
    """Builds a blueprint from what is plain to see, rather than by striking out what is not.

    It has no rooms, since even their numbers would tell of those that are missing.
    """
    unwalled = open_ground(blueprint.terrain)
    for spot in blueprint.spots:
        if isinstance(spot, DoorSpot) and spot.secret:
            unwalled[spot.at] = False
    known = _known_ground(unwalled, blueprint.start)
    heading = blueprint.heading
    return Blueprint.of(
        np.where(known, blueprint.terrain, Tile.WALL),
        np.full(blueprint.size, NO_ROOM, np.int16),
        (),
        _in_plain_sight(blueprint, catalogue, known),
        Heading(heading.title, heading.text, theme=heading.theme),
    )


def _known_ground(unwalled: Mask, start: Point | None) -> Mask:
    """Returns what joins the entrance. A floor that has none yet is taken to be entered by its largest part."""
    if start and unwalled[start]:
        return flooded(unwalled, start)
    known = np.zeros_like(unwalled)
    if unwalled.any():
        largest = max(regions(unwalled), key=len)
        known[indices(largest)] = True
    return known


def _in_plain_sight(blueprint: Blueprint, catalogue: Catalogue, known: Mask) -> Iterator[AnySpot]:
    """Yields a new spot for each thing that can be seen, with only the settings that show."""
    for spot in blueprint.spots:
        on_a_wall = is_hung(spot, catalogue) and not known[spot.at]
        seen_from = spot.at.plus(SOUTH) if on_a_wall else spot.at
        if not (inside(known.shape, seen_from) and known[seen_from]):
            continue
        match spot:
            case StairsSpot():
                yield StairsSpot(spot.at, spot.leads)
            case DoorSpot(fastening="portcullis"):
                yield DoorSpot(spot.at, fastening="portcullis")
            case DoorSpot():
                yield DoorSpot(spot.at)
            case PropSpot():
                yield PropSpot(spot.at, spot.kind)
            case LootSpot(hidden=False) if spot.chest:
                yield LootSpot(spot.at, chest=spot.chest)
