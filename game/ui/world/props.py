"""Chooses and poses the sprites of all that lies on the ground: water, furniture and loot."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import pygame

from game.model.geometry import Point
from game.session.view.snapshots import ThingView
from game.ui.kit import sprites
from game.ui.kit.sprites import BEATS, TILE
from game.ui.world.ground import WATERS, waters_within
from game.ui.world.stage import Stage

Blit: TypeAlias = tuple[pygame.Surface, tuple[int, int]]

_DEPTHS = {"flat": 0, "wall": 0, "stairs": 1, "entrance": 1, "door": 1, "bridge": 1, "trap": 2.5, "item": 3, "coins": 3}
"""A thing whose role has a greater depth is drawn over the others."""
_USUAL_DEPTH = 2
_OVER_ALL = 4
SET_ASIDE = (6, -7)
"""Loot is drawn this many pixels off the middle of its tile, where it would hide a trap, stairs or a chest."""
WATER_SLOWNESS = 3


class PropSprite(NamedTuple):
    """Says which sprite lies on a tile, and how."""

    at: Point
    sprite: str
    casts_shadow: bool = False
    set_aside: bool = False


def props_within(stage: Stage, shown: pygame.Rect) -> list[PropSprite]:
    """Lists the water and the things on some tiles, from back to front."""
    view = stage.map_view
    props = [PropSprite(at, name) for at, name in waters_within(view.chart.terrain, shown)]
    things = [thing for thing in view.things if shown.collidepoint(thing.at) and thing.id not in stage.withheld]
    loot: dict[Point, str] = {}
    for thing in sorted(things, key=_depth):
        if thing.role not in ("item", "coins"):
            props.append(PropSprite(thing.at, thing.sprite, casts_shadow=thing.role in ("solid", "chest")))
        elif thing.at in loot and loot[thing.at] != thing.sprite:
            loot[thing.at] = "pile"
        else:
            loot[thing.at] = thing.sprite
    kept_in_view = {thing.at for thing in things if thing.role in ("trap", "stairs", "entrance", "chest")}
    for at, name in loot.items():
        props.append(PropSprite(at, name, casts_shadow=True, set_aside=at in kept_in_view))
    return props


def _depth(thing: ThingView) -> float:
    if thing.surface in ("fire", "smoke"):
        return _OVER_ALL
    return _DEPTHS.get(thing.role, _USUAL_DEPTH)


def posed_props(props: list[PropSprite], beat: int) -> Iterator[Blit]:
    """Yields their images for one beat of the animation, placed in the map's pixels."""
    for (x, y), name, casts_shadow, set_aside in props:
        # All water moves as one, while other things are out of step with their neighbours.
        own_beat = beat // WATER_SLOWNESS if name in WATERS.values() else beat + x + 2 * y
        across, down = SET_ASIDE if set_aside else (0, 0)
        left = x * TILE + across
        top = y * TILE + down
        if casts_shadow:
            yield sprites.shadow(), (left, top + 1)
        yield sprites.posed((name,), own_beat % BEATS), (left, top)
