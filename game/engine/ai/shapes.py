"""Works out the ground that a wind-up covers, and who is caught on it."""

from collections.abc import Mapping

from game.engine.combat import attacks, cover
from game.engine.combat.aiming import covered
from game.engine.core.world import World
from game.engine.map.terrain import bears
from game.model.aim import Aim
from game.model.geometry import Point
from game.model.wind_ups import STOPS_AT_FIRST, WindUpKind


def can_aim(world: World, kind: WindUpKind, origin: Point, at: Point) -> bool:
    """Says whether a tile is in the wind-up's range, with no wall or smoke between."""
    return attacks.reaches(world.floor.clear, kind.range, origin, at)


def tiles_of(world: World, kind: WindUpKind, origin: Point, aim: Point) -> list[Point]:
    """Returns the ground that is covered, nearest first, whoever may be standing on it."""
    airy = world.floor.airy
    match kind.shape:
        case "self":
            return []
        case "single" | "ally":
            return [aim]
        case "shot" | "charge" | "line":
            return _ray(world, kind, origin, aim)
        case "patch":
            tiles = covered(Aim("area", radius=kind.radius), airy, origin, aim)
        case "cross":
            patch = covered(Aim("area", radius=kind.radius), airy, origin, aim)
            tiles = [at for at in patch if at.x == aim.x or at.y == aim.y]
        case "ring":
            tiles = covered(Aim("area", radius=kind.range), airy, origin, origin)
        case "arc":
            ring = covered(Aim("area", radius=kind.range), airy, origin, origin)
            tiles = [at for at in ring if _is_ahead(at.minus(origin), aim.minus(origin))]
    return [at for at in tiles if at != origin and not world.floor.solid[at]]


def _is_ahead(offset: Point, facing: Point) -> bool:
    """Says whether the angle between two directions is 45 degrees or less."""
    along = offset.x * facing.x + offset.y * facing.y
    across = offset.x * facing.y - offset.y * facing.x
    return along >= abs(across)


def _ray(world: World, kind: WindUpKind, origin: Point, aim: Point) -> list[Point]:
    """Runs to the aim, and beyond it unless it follows a hero. Furniture stops it, and a gap stops a charge."""
    tiles = [*cover.tiles_between(origin, aim), aim]
    if kind.shape == "line" or not kind.follows:
        whole_line = covered(Aim("line", kind.range), world.floor.airy, origin, aim)
        tiles += [at for at in whole_line if at.distance(origin) > aim.distance(origin)]
    floor = world.floor
    for index, at in enumerate(tiles):
        is_impassable = not (floor.airy[at] and bears(world, at)) or floor.shut[at]
        if floor.solid[at] or (kind.shape == "charge" and is_impassable):
            return tiles[:index]
    return tiles


def caught_on(kind: WindUpKind, tiles: list[Point], occupied: Mapping[Point, int]) -> list[int]:
    """Returns the creatures that it hits, monsters too."""
    creatures = [occupied[at] for at in tiles if at in occupied]
    return creatures[:1] if kind.shape in STOPS_AT_FIRST else creatures
