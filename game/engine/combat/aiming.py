"""Which tiles an aim covers. The preview and the spell itself both ask here."""

from itertools import takewhile

import tcod.los

from game.engine.map.vision import field_of_view
from game.model.aim import Aim
from game.model.geometry import Mask, Point, corner, inside, points
from game.model.terrain import Terrain, Tile

WALL_LENGTH, WALL_DEPTH = 5, 3


def out_of_aim(aim: Aim, clear: Mask, known: Terrain, origin: Point, at: Point) -> str | None:
    if not inside(known.shape, at) or origin.distance(at) > aim.range:
        return "That is out of range."
    if known[at] <= Tile.WALL or at not in field_of_view(clear, origin, 2 * aim.range):
        return "There is no clear line to that spot."
    return "Aim away from the hero." if at == origin and aim.shape != "area" else None


def covered(aim: Aim, clear: Mask, origin: Point, at: Point) -> list[Point]:
    """Nearest the origin first."""
    match aim.shape:
        case "self" | "party":
            return []
        case "area" | "burst":
            blast = field_of_view(clear, at, aim.radius)
            tiles = points(blast.mask & clear[blast.window], corner(blast.window))
        case "line":
            tiles = _line(clear, origin, at, aim.range)
        case "wall":
            offset, long, deep = at.minus(origin), WALL_LENGTH // 2, WALL_DEPTH // 2
            wide, tall = (deep, long) if abs(offset.x) > abs(offset.y) else (long, deep)
            block = (at.plus(Point(x, y)) for x in range(-wide, wide + 1) for y in range(-tall, tall + 1))
            near = field_of_view(clear, at, WALL_LENGTH)
            tiles = [tile for tile in block if tile in near and clear[tile]]
        case _:
            tiles = [at]
    return sorted(tiles, key=origin.distance_squared)


def _line(clear: Mask, origin: Point, at: Point, length: int) -> list[Point]:
    """Whatever can be seen can be hit, so only a wall beyond the target stops it."""
    offset = at.minus(origin)
    far = origin.plus(Point(offset.x * length, offset.y * length))
    ray = [Point(x, y) for x, y in tcod.los.bresenham(origin, far)[1 : length + 1].tolist()]
    gap = origin.distance(at)
    beyond = takewhile(lambda tile: inside(clear.shape, tile) and clear[tile], ray[gap:])
    return [*(tile for tile in ray[:gap] if clear[tile]), *beyond]
