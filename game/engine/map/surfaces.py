"""Says what lies on the ground: oil, fire and smoke. Each is a prop whose kind has a `surface`."""

from collections.abc import Callable, Iterable

from game.engine.core.world import World, derived
from game.engine.map.terrain import refresh_tile
from game.model.catalogue import PropKind
from game.model.components import Fades, Light, Prop, Seen
from game.model.geometry import Point
from game.model.terrain import Terrain, Tile, firm_ground, is_step

OIL = "oil"
FIRE = "fire"
BURNING = "burning"
"""This condition lights oil, and water ends it."""
FLASH = 2
"""Flame runs this many tiles through oil as soon as it is lit, and as far again in each round."""
CONDUCTION = 3
"""Lightning runs this many tiles through water."""
_WATERS = Tile.WATER, Tile.DEEP_WATER


@derived(Prop)
def lying(world: World, surface: str) -> dict[Point, int]:
    """Returns the props that are this sort of surface, by tile."""
    kinds = world.catalogue.props
    return {world.where(thing): thing for thing, prop in world.each(Prop) if kinds[prop.kind].surface == surface}


def kind_of(world: World, thing: int) -> PropKind:
    return world.catalogue.props[world.get(thing, Prop).kind]


def is_wet(world: World, at: Point) -> bool:
    return world.floor.terrain[at] in _WATERS and not world.floor.bridged[at]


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
    starts = set(flames)
    return sorted((oil & starts) | _run(world.floor.terrain, starts, oil.__contains__, FLASH))


def conducting(terrain: Terrain, struck: Iterable[Point]) -> list[Point]:
    """Returns the further water through which lightning runs from these tiles."""
    tiles = set(struck)
    wet = {at for at in tiles if terrain[at] in _WATERS}
    return sorted(_run(terrain, wet, lambda at: terrain[at] in _WATERS, CONDUCTION) - tiles)


def _run(terrain: Terrain, starts: set[Point], carries: Callable[[Point], bool], steps: int) -> set[Point]:
    """Returns the tiles that are within so many steps of the starts, over ground that carries."""
    reached: set[Point] = set()
    front = starts
    for _ in range(steps):
        beside = {to for at in front for to in at.neighbours() if is_step(terrain, at, to) and carries(to)}
        front = beside - reached
        reached |= front
    return reached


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
