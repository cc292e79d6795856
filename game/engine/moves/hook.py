"""The hero pulls a foe or a friend along a clear line, until they stand side by side."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.combat import cover
from game.engine.moves import sliding
from game.engine.moves.attempt import Attempt
from game.model.geometry import Point
from game.model.moves import MovePlan

NO_USE = "Nobody is on a clear line to be pulled."


def plans(attempt: Attempt) -> Iterator[MovePlan]:
    for at, foe in attempt.foes_in_range.items():
        way = _line_back(attempt, at)
        if sliding.can_be_moved(attempt, foe) and (path := sliding.slide(attempt, foe, way)):
            plan = attempt.plan(at, f"drags {attempt.names([foe])}", [foe])
            yield sliding.with_landing(attempt, plan, foe, path)
    for at, friend in attempt.friends.items():
        if attempt.reaches(at) and (path := _safe_part(attempt, at, _line_back(attempt, at))):
            plan = attempt.plan(at, f"hauls {attempt.names([friend])} in", [friend])
            yield replace(plan, tiles=(at, *path), paths={friend: tuple(path)})


def _line_back(attempt: Attempt, at: Point) -> list[Point]:
    """Returns the tiles from a target to the hero, or none if anything on them would foul the line."""
    way = cover.tiles_between(at, attempt.at)
    return [] if cover.is_covered(attempt.world.floor.solid, attempt.occupied, at, attempt.at) else way


def _safe_part(attempt: Attempt, start: Point, way: list[Point]) -> list[Point]:
    path = []
    for at in way:
        if not (attempt.is_open(start, at) and attempt.is_safe_footing(at)):
            break
        path.append(at)
        start = at
    return path
