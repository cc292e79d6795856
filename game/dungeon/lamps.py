"""Lights a fight's room, so that the party sees every foe as it comes in."""

from collections.abc import Iterable

from game.dungeon.site import Site
from game.model.fights import Scenery
from game.model.geometry import SOUTH, Point

WALL_LAMPS = 2
MOST_FLOOR_LAMPS = 4


def light_up(site: Site, scenery: Scenery, wanted: Iterable[Point]) -> None:
    """Hangs lamps, and then stands more by the walls until the wanted tiles are lit or no place is left."""
    dark = set(wanted) - _lit_tiles(site)
    if dark:
        site.hang(scenery.wall_lamp, WALL_LAMPS)
        dark -= _lit_tiles(site)
    radius = site.catalogue.props[scenery.floor_lamp].light_radius
    for _ in range(MOST_FLOOR_LAMPS):
        if not dark:
            return
        gains = {at: _within(dark, at, radius) for at in site.along_walls()}
        for at in sorted(gains, key=lambda at: -len(gains[at])):
            if gains[at] and site.put(scenery.floor_lamp, at):
                dark -= gains[at]
                break


def _lit_tiles(site: Site) -> set[Point]:
    """Returns the tiles that the room's own lamps reach, supposing that no wall is in the way."""
    tiles = set(site.tiles)
    lit = set()
    for spot in site.props:
        prop = site.catalogue.props[spot.kind]
        source = spot.at.plus(SOUTH) if prop.stands == "wall" else spot.at
        if prop.light_radius and not prop.moonlight:
            lit |= _within(tiles, source, prop.light_radius)
    return lit


def _within(tiles: set[Point], lamp: Point, radius: int) -> set[Point]:
    return {at for at in tiles if at.distance_squared(lamp) <= radius * (radius + 1)}
