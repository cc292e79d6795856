"""Lights a fight's room, so that the party sees every foe as it comes in."""

from collections.abc import Iterable

from game.dungeon.sight import field_of_view
from game.dungeon.site import Site
from game.model.fights import Scenery
from game.model.geometry import SOUTH, Mask, Point
from game.model.terrain import open_ground

WALL_LAMPS = 2
MOST_LAMPS_OF_A_KIND = 3


def light_up(site: Site, scenery: Scenery, wanted: Iterable[Point]) -> None:
    """Adds lamps until the wanted tiles are lit: on the wall, then by the walls, and then small ones anywhere."""
    dark = set(wanted) - _lit_tiles(site)
    if dark:
        site.hang(scenery.wall_lamp, WALL_LAMPS)
        dark -= _lit_tiles(site)
    dark = _stand_lamps(site, scenery.floor_lamp, site.along_walls(), dark)
    _stand_lamps(site, scenery.small_lamp, site.free_tiles(), dark)


def _stand_lamps(site: Site, kind: str, places: list[Point], dark: set[Point]) -> set[Point]:
    """Puts lamps of one kind where each lights the most, and returns the tiles that are still dark."""
    radius = site.catalogue.props[kind].light_radius
    clear = open_ground(site.level.terrain)
    for _ in range(MOST_LAMPS_OF_A_KIND):
        if not dark:
            break
        gains = {at: _lit_by(clear, at, radius, dark) for at in places}
        useful = sorted((at for at in places if gains[at]), key=lambda at: -len(gains[at]))
        placed = next((at for at in useful if site.put(kind, at)), None)
        if not placed:
            break
        dark = dark - gains[placed]
    return dark


def _lit_tiles(site: Site) -> set[Point]:
    """Returns the tiles that the room's own lamps reach."""
    tiles = set(site.tiles)
    clear = open_ground(site.level.terrain)
    lit = set()
    for spot in site.props:
        prop = site.catalogue.props[spot.kind]
        source = spot.at.plus(SOUTH) if prop.stands == "wall" else spot.at
        if prop.light_radius and not prop.moonlight:
            lit |= _lit_by(clear, source, prop.light_radius, tiles)
    return lit


def _lit_by(clear: Mask, lamp: Point, radius: int, tiles: set[Point]) -> set[Point]:
    """Returns those of the tiles that a lamp would light."""
    glow = field_of_view(clear, lamp, radius)
    return {at for at in tiles if at in glow}
