"""Gives a draft one entrance, and an exit that can be walked to from it."""

from game.dungeon.files.screening import LevelError
from game.model.geometry import Point
from game.model.level import NO_ROOM, StairsSpot
from game.model.terrain import open_ground
from tools.importers.draft import Draft
from tools.levels.regions import regions, spread


def place_stairs(draft: Draft) -> tuple[Point, Point]:
    """Returns the entrance and that exit."""
    main = _main_part(draft)
    taken = set(draft.doors)
    ways_in, ways_on = (_settled(draft, ways, taken) for ways in (draft.ways_in, draft.ways_on))
    within = set(main)
    start, goal = (next((at for at in ways if at in within), None) for ways in (ways_in, ways_on))
    if not start:
        start = _edge_opening(draft, main, taken) or _farthest(draft, goal or main[-1], main, taken, {goal})
        draft.tell(f"The map has no entrance{' that leads into it' * bool(ways_in)}, so one was put at {tuple(start)}.")
    if not goal:
        goal = _farthest(draft, start, main, taken, {start}, draft.last_room)
        draft.tell(f"The map has no exit{' that can be reached' * bool(ways_on)}, so one was put at {tuple(goal)}.")
    ups, downs = ([at for at in ways if at not in (start, goal)] for ways in (ways_in, ways_on))
    draft.tell_of("other entrance", ups, "became stairs up, which lead to town")
    draft.spots[:0] = [
        StairsSpot(start, "start"),
        *(StairsSpot(at, "down") for at in (goal, *downs)),
        *(StairsSpot(at, "up") for at in ups),
    ]
    return start, goal


def _main_part(draft: Draft) -> list[Point]:
    """The part with the source's entrance, unless that is a mere scrap beside the largest."""
    parts = list(regions(open_ground(draft.terrain)))
    sizes = [sum(at not in draft.doors for at in part) for part in parts]
    if (largest := max(sizes, default=0)) < 2:
        raise LevelError(f"{draft.path}: the map has too little floor to hold both an entrance and an exit.")
    entrances = set(draft.ways_in)
    main, _ = max(
        ((part, size) for part, size in zip(parts, sizes, strict=True) if size >= max(2, largest / 2)),
        key=lambda sized: (not entrances.isdisjoint(sized[0]), sized[1]),
    )
    draft.tell_of("patch of floor", [part[0] for part in parts if part is not main], "cannot be reached, as drawn")
    return main


def _settled(draft: Draft, ways: list[Point], taken: set[Point]) -> list[Point]:
    """Each on a tile of its own, which no door has."""
    settled = []
    for at in dict.fromkeys(ways):
        near = [at, *draft.sides(at)] if draft.is_open(at) else []
        if not (place := next((tile for tile in near if tile not in taken), None)):
            draft.tell(f"The stairs at {tuple(at)} have no free floor to stand on, and had to be left out.")
            continue
        if place != at:
            draft.tell(f"The stairs at {tuple(at)} shared their tile, and were moved to {tuple(place)}.")
        taken.add(place)
        settled.append(place)
    return settled


def _edge_opening(draft: Draft, main: list[Point], taken: set[Point]) -> Point | None:
    """A passage that runs off the top or the left of the map."""
    return next((at for at in main if 0 in at and at not in taken and len(draft.sides(at)) == 1), None)


def _farthest(
    draft: Draft, origin: Point, main: list[Point], taken: set[Point], barred: set[Point | None], room: int = NO_ROOM
) -> Point:
    """In that room if it can be, or else in any, and not in a doorway. Other stairs give way if nothing else will."""

    def merit(at: Point) -> tuple[bool, ...]:
        here = draft.room_map.item(at)
        return at not in taken, here == room != NO_ROOM, here != NO_ROOM

    def is_clear(at: Point) -> bool:
        return all(draft.room_map[side] == draft.room_map[at] for side in draft.sides(at))

    tiles = [at for at in reversed(spread(origin, set(main))) if at not in draft.doors and at not in barred]
    best = max(tiles, key=merit)
    return next((at for at in tiles if merit(at) == merit(best) and is_clear(at)), best)
