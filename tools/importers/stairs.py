"""Gives a draft one entrance, and an exit that can be walked to from it."""

from game.dungeon.files.screening import LevelError
from game.model.geometry import Point
from game.model.level import NO_ROOM, StairsSpot
from game.model.terrain import open_ground
from tools.importers.draft import Draft
from tools.levels.regions import regions, spread

_TILES_FOR_BOTH_STAIRS = 2


def place_stairs(draft: Draft) -> tuple[Point, Point]:
    """Adds all of the stairs, and returns the entrance and an exit that can be reached from it."""
    main_region = _main_region(draft)
    taken = set(draft.doors)
    entrances = _on_free_tiles(draft, draft.entrances, taken)
    exits = _on_free_tiles(draft, draft.exits, taken)
    reachable = set(main_region)
    start = next((at for at in entrances if at in reachable), None)
    goal = next((at for at in exits if at in reachable), None)

    if start is None:
        start = _opening_at_the_edge(draft, main_region, taken)
        if start is None:
            start = _farthest_tile(draft, goal or main_region[-1], reachable, taken, other_stairs=goal)
        lack = "no entrance that leads into it" if entrances else "no entrance"
        draft.tell(f"The map has {lack}, so one was put at {tuple(start)}.")
    if goal is None:
        goal = _farthest_tile(draft, start, reachable, taken, other_stairs=start, wanted_room=draft.last_room)
        lack = "no exit that can be reached" if exits else "no exit"
        draft.tell(f"The map has {lack}, so one was put at {tuple(goal)}.")

    other_entrances = [at for at in entrances if at not in (start, goal)]
    other_exits = [at for at in exits if at not in (start, goal)]
    draft.tell_of("other entrance", other_entrances, "became stairs up, which lead to town")
    stairs = [StairsSpot(start, "start"), StairsSpot(goal, "down")]
    stairs += [StairsSpot(at, "down") for at in other_exits]
    stairs += [StairsSpot(at, "up") for at in other_entrances]
    draft.spots = [*stairs, *draft.spots]
    return start, goal


def _main_region(draft: Draft) -> list[Point]:
    """Returns the stretch of floor with the source's entrance, unless that is a mere scrap beside the largest."""
    all_regions = list(regions(open_ground(draft.terrain)))
    entrances = set(draft.entrances)

    def size(region: list[Point]) -> int:
        return len([at for at in region if at not in draft.doors])

    def merit(region: list[Point]) -> tuple[bool, int]:
        has_entrance = not entrances.isdisjoint(region)
        return has_entrance, size(region)

    largest = max(map(size, all_regions), default=0)
    if largest < _TILES_FOR_BOTH_STAIRS:
        raise LevelError(f"{draft.path}: the map has too little floor to hold both an entrance and an exit.")
    least_size = max(_TILES_FOR_BOTH_STAIRS, largest / 2)
    large_regions = [region for region in all_regions if size(region) >= least_size]
    main_region = max(large_regions, key=merit)
    cut_off = [region[0] for region in all_regions if region is not main_region]
    draft.tell_of("patch of floor", cut_off, "cannot be reached, as drawn")
    return main_region


def _on_free_tiles(draft: Draft, stairs: list[Point], taken: set[Point]) -> list[Point]:
    """Gives each of the stairs a tile of its own, at its place or beside it, and adds those tiles to `taken`."""
    places = []
    for at in dict.fromkeys(stairs):
        nearby = [at, *draft.open_sides(at)] if draft.is_open(at) else []
        free = [tile for tile in nearby if tile not in taken]
        if not free:
            draft.tell(f"The stairs at {tuple(at)} have no free floor to stand on, and had to be left out.")
            continue
        place = free[0]
        if place != at:
            draft.tell(f"The stairs at {tuple(at)} shared their tile, and were moved to {tuple(place)}.")
        taken.add(place)
        places.append(place)
    return places


def _opening_at_the_edge(draft: Draft, region: list[Point], taken: set[Point]) -> Point | None:
    """Finds the end of a passage that runs off the top or the left of the map."""
    for at in region:
        is_at_the_edge = at.x == 0 or at.y == 0
        if is_at_the_edge and at not in taken and len(draft.open_sides(at)) == 1:
            return at
    return None


def _farthest_tile(
    draft: Draft,
    origin: Point,
    region: set[Point],
    taken: set[Point],
    *,
    other_stairs: Point | None,
    wanted_room: int = NO_ROOM,
) -> Point:
    """Finds a tile for stairs that is far from `origin`.

    It is in the wanted room if it can be, or else in any room, and not beside a doorway. A tile that is taken by
    spare stairs is used only if there is no other, and that of `other_stairs` never is.
    """

    def merit(at: Point) -> tuple[bool, bool, bool]:
        room = draft.room_map.item(at)
        is_free = at not in taken
        is_in_a_room = room != NO_ROOM
        is_in_wanted_room = is_in_a_room and room == wanted_room
        return is_free, is_in_wanted_room, is_in_a_room

    def is_clear_of_doorways(at: Point) -> bool:
        return all(draft.room_map[side] == draft.room_map[at] for side in draft.open_sides(at))

    nearest_first = spread(origin, unclaimed=set(region))
    farthest_first = [at for at in reversed(nearest_first) if at not in draft.doors and at != other_stairs]
    best = max(farthest_first, key=merit)
    for at in farthest_first:
        if merit(at) == merit(best) and is_clear_of_doorways(at):
            return at
    return best
