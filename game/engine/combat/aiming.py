"""Works out which tiles an aim covers. The preview and the spell itself both ask here."""

import tcod.los

from game.dungeon.sight import field_of_view
from game.model.aim import Aim
from game.model.geometry import Mask, Point, corner, inside, points
from game.model.terrain import Terrain, Tile

WALL_LENGTH = 5
WALL_DEPTH = 3


def out_of_aim(aim: Aim, clear: Mask, known: Terrain, origin: Point, at: Point) -> str | None:
    """Returns the reason why a spot cannot be aimed at, or None if it can."""
    if not inside(known.shape, at) or origin.distance(at) > aim.range:
        return "That is out of range."
    if known[at] <= Tile.WALL or at not in field_of_view(clear, origin, 2 * aim.range):
        return "There is no clear line to that spot."
    if at == origin and aim.shape != "area":
        return "Aim away from the hero."
    return None


def covered(aim: Aim, clear: Mask, origin: Point, at: Point) -> list[Point]:
    """Returns the tiles that the aim covers, nearest the origin first."""
    match aim.shape:
        case "self" | "party":
            return []
        case "area" | "burst":
            blast = field_of_view(clear, at, aim.radius)
            tiles = points(blast.mask & clear[blast.window], corner(blast.window))
        case "line":
            tiles = _line(clear, origin, at, aim.range)
        case "wall":
            tiles = _wall(clear, origin, at)
        case _:
            tiles = [at]
    return sorted(tiles, key=origin.distance_squared)


def _line(clear: Mask, origin: Point, at: Point, length: int) -> list[Point]:
    """Whatever can be seen can be hit, so only a wall beyond the target stops the line."""
    offset = at.minus(origin)
    far = origin.plus(Point(offset.x * length, offset.y * length))
    ray = [Point(x, y) for x, y in tcod.los.bresenham(origin, far)[1 : length + 1].tolist()]
    gap = origin.distance(at)
    tiles = [tile for tile in ray[:gap] if clear[tile]]
    for tile in ray[gap:]:
        if not (inside(clear.shape, tile) and clear[tile]):
            break
        tiles.append(tile)
    return tiles


def _wall(clear: Mask, origin: Point, at: Point) -> list[Point]:
    """The wall is centred on `at`, and turns its long side to the origin."""
    offset = at.minus(origin)
    if abs(offset.x) > abs(offset.y):
        half = Point(WALL_DEPTH // 2, WALL_LENGTH // 2)
    else:
        half = Point(WALL_LENGTH // 2, WALL_DEPTH // 2)
    in_line = field_of_view(clear, at, WALL_LENGTH)
    tiles = []
    for x in range(-half.x, half.x + 1):
        for y in range(-half.y, half.y + 1):
            tile = at.plus(Point(x, y))
            if tile in in_line and clear[tile]:
                tiles.append(tile)
    return tiles
