"""Says what lies on the ground: oil, fire and smoke. Each is a prop whose kind has a `surface`."""

from collections.abc import Iterable

from game.engine.core.world import World, derived
from game.engine.map.terrain import refresh_tile
from game.model.catalogue import PropKind
from game.model.components import Fades, Light, Prop, Seen
from game.model.geometry import Point
from game.model.terrain import Tile, firm_ground, is_step

OIL = "oil"
FIRE = "fire"
BURNING = "burning"
"""This condition lights oil, and water ends it."""
FLASH = 2
"""Flame runs this many tiles through oil as soon as it is lit, and as far again in each round."""


@derived(Prop)
def lying(world: World, surface: str) -> dict[Point, int]:
    """Returns the props that are this sort of surface, by tile."""
    kinds = world.catalogue.props
    return {world.where(thing): thing for thing, prop in world.each(Prop) if kinds[prop.kind].surface == surface}


def kind_of(world: World, thing: int) -> PropKind:
    return world.catalogue.props[world.get(thing, Prop).kind]


def is_wet(world: World, at: Point) -> bool:
    return world.floor.terrain[at] in (Tile.WATER, Tile.DEEP_WATER) and not world.floor.bridged[at]


def can_lie(world: World, key: str, at: Point) -> bool:
    """Smoke hangs over any open ground. Oil and fire need a dry, firm floor."""
    floor = world.floor
    if floor.solid[at] or floor.shut[at] or floor.terrain[at] <= Tile.WALL:
        return False
    if world.catalogue.props[key].surface == "smoke":
        return True
    return bool(firm_ground(floor.terrain[at])) and not is_wet(world, at)


def flash(world: World, flames: Iterable[Point], *, known_only: bool = False) -> list[Point]:
    """Returns the oil that catches at once from flames on these tiles."""
    oil = {at for at, thing in lying(world, OIL).items() if world.has(thing, Seen) or not known_only}
    front = set(flames)
    caught = oil & front
    for _ in range(FLASH):
        beside = {to for at in front for to in at.neighbours() if to in oil and is_step(world.floor.terrain, at, to)}
        front = beside - caught
        caught |= front
    return sorted(caught)


def cover(world: World, key: str, tiles: Iterable[Point]) -> None:
    """Lays a surface wherever it can lie. It replaces any of its own sort, and fire uses up oil."""
    kind = world.catalogue.props[key]
    for at in tiles:
        if not can_lie(world, key, at):
            continue
        replaced = (kind.surface, OIL) if kind.surface == FIRE else (kind.surface,)
        for thing in world.on_tile(at, Prop):
            if kind_of(world, thing).surface in replaced:
                world.delete(thing)
        thing = world.create(Prop(key), at=at)
        if kind.rounds:
            world.add(thing, Fades(kind.rounds))
        if kind.light_radius:
            world.add(thing, Light(kind.light_radius, kind.light_colour))
        if world.floor.visible[at]:
            world.add(thing, Seen())
        if kind.opaque or kind.light_radius:
            refresh_tile(world, at)


def clear_away(world: World, thing: int) -> None:
    at = world.where(thing)
    world.delete(thing)
    refresh_tile(world, at)
