"""Plans walks on the map as the party remembers it, so that no route gives a secret away."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import cached_property, partial
from itertools import pairwise

import numpy as np

from game.dungeon.paths import FAR, Distances
from game.engine.combat.attacks import reaches
from game.model.geometry import DIRECTIONS, Mask, Point, bounds_of
from game.model.level import NO_ROOM
from game.model.terrain import Tile, is_step
from game.model.traits import Trait
from game.session.view.snapshots import HeroView, MonsterView, View

SMALL_DETOUR = 3
"""A known way is taken, and not one through the unknown, if it is no more than this many steps longer."""
HOPEFUL_RANGE = 24
"""Ways through the unknown are looked for up to this many steps."""
FORWARD_DIRECTIONS = 5
"""Of the eight directions, this many do not lead back: straight on, and two to each side."""


def hopeful_distances(
    view: View, roots: list[Point], opened: Iterable[Point] = (), within: int = HOPEFUL_RANGE
) -> Distances:
    """Measures as if all that is unknown were floor, and nothing stood on the `opened` tiles."""
    chart = view.chart
    unknown = chart.terrain == Tile.UNKNOWN
    passable = chart.passable | unknown
    for at in opened:
        passable[at] = True
    for monster in view.monsters:
        passable[monster.who.at] = True
    terrain = np.where(unknown, np.uint8(Tile.FLOOR), chart.terrain)
    return Distances(terrain, passable, roots, within)


def hopeful_sight(view: View) -> Mask:
    """Marks what can be seen and shot through, as if all that is unknown were floor."""
    return view.chart.clear | np.equal(view.chart.terrain, Tile.UNKNOWN)


class Routes:
    """Knows everywhere that one hero could walk to, as things stand."""

    def __init__(self, view: View, hero: HeroView, avoid: Mask | None = None) -> None:
        self.view = view
        self.hero = hero
        self.start = hero.who.at
        passable = view.chart.passable.copy()
        if avoid is not None:
            passable &= ~avoid
        for monster in view.monsters:
            passable[monster.who.at] = False
        self.distances = Distances(view.chart.terrain, passable, [self.start], area=bounds_of(view.chart.terrain))
        self.allies: set[Point] = set()
        """In a fight a hero may pass through these tiles, but may not stop on one."""
        if view.fight:
            self.allies = {other.who.at for other in view.heroes if other is not hero}

    def to(self, goal: Point) -> list[Point]:
        """Returns the steps to a tile. There are none if the hero is on it, or if no way is known."""
        return self.distances.route_to(goal, self.start)

    def steps_beside(self, goal: Point) -> int:
        """Counts the steps to the nearest tile beside the goal. The count is FAR if no way is known."""
        return min(self.distances[at] for at in goal.neighbours())

    def beside(self, goal: Point) -> list[Point] | None:
        """Leads to a free tile beside the goal. It is empty if the hero is there, and None if there is no way."""
        sides = [at for at in goal.neighbours() if self.distances[at] < FAR and at not in self.allies]
        return self.to(min(sides, key=self._nearness)) if sides else None

    def into_reach(self, monster: MonsterView) -> list[Point] | None:
        """Leads to the nearest tile to strike from or, with none free, as close as can be. It is None with no way."""
        if monster.who.id in self.hero.in_reach:
            return []
        goal = monster.who.at
        known = self._to_strike_at(goal)
        if known and len(known) <= self.start.distance(goal) + SMALL_DETOUR:
            return known
        # A foe seen across unlit ground is most likely reached across it.
        hoped = self.hopeful.route_to(goal, self.start)[:-1]
        known_part = self._known_part_of(hoped)
        leads_into_the_unknown = 0 < len(known_part) < len(hoped)
        steps_onto_the_foe = len(hoped) + 1
        if leads_into_the_unknown and (not known or steps_onto_the_foe + SMALL_DETOUR < len(known)):
            return known_part
        return known or self._towards(goal) or None

    def safely_beside(self, goal: Point) -> list[Point] | None:
        """Leads beside the goal, and to a tile that is not marked or on fire if this round's steps reach one."""
        route = self.beside(goal)
        if not route or not self._stops_in_danger(route):
            return route
        return self._to_safe_tile(lambda at: at.distance(goal) == 1) or route

    def safely_into_reach(self, monster: MonsterView) -> list[Point] | None:
        """Leads into reach of a foe, and to a tile that is not marked or on fire if this round's steps reach one.

        A hero who cannot get there in this round stops on the safe tile that is furthest along.
        """
        route = self.into_reach(monster)
        if not route or not self._stops_in_danger(route):
            return route
        can_strike_from = partial(self.can_strike_at, monster.who.at)
        if safe_route := self._to_safe_tile(can_strike_from):
            return safe_route
        if can_strike_from(self.affordable(route)[-1]):
            return route
        return self._safely_towards(route[-1]) or route

    def _stops_in_danger(self, route: list[Point]) -> bool:
        part = self.affordable(route)
        return bool(self.view.fight and part and part[-1] in self.view.unsafe)

    def safe_tiles(self) -> list[Point]:
        """Lists the other tiles on which the hero could end this round's move, off marked ground and fire."""
        shunned = self.allies | self.view.unsafe
        return [at for at in self.distances.between(1, self.hero.steps) if at not in shunned]

    def _to_safe_tile(self, serves: Callable[[Point], bool]) -> list[Point]:
        """Leads to the nearest safe tile that serves. There are no steps if none does."""
        tiles = filter(serves, self.safe_tiles())
        return self.to(min(tiles, key=self._nearness, default=self.start))

    def _safely_towards(self, goal: Point) -> list[Point]:
        """Leads to the safe tile with the shortest walk on to the goal. There are no steps if none gains ground."""
        onward = Distances(self.view.chart.terrain, self.view.chart.passable, [goal], self.distances[goal])
        nearer = [at for at in self.safe_tiles() if onward[at] < onward[self.start]]
        return self.to(min(nearer, key=lambda at: (onward[at], self._nearness(at)), default=self.start))

    def _known_part_of(self, route: list[Point]) -> list[Point]:
        """Returns as much of the start of a route as the hero is known to be able to walk."""
        part = []
        for before, at in pairwise((self.start, *route)):
            if self.distances[at] >= FAR or not is_step(self.view.chart.terrain, before, at):
                break
            part.append(at)
        return part

    def _towards(self, goal: Point) -> list[Point]:
        """Leads to the tile nearest to the goal, as the crow flies, of all that can be walked to."""
        reachable = self.distances.between(0, FAR - 1)
        return self.to(min(reachable, key=lambda at: (at.distance_squared(goal), at)))

    def may_walk_to(self, monster: MonsterView) -> bool:
        """Says whether a way leads to a foe on foot, or might through what is unexplored."""
        return self.steps_beside(monster.who.at) < FAR or self.hopeful[monster.who.at] < FAR

    def can_get_at(self, monster: MonsterView) -> bool:
        """Says whether a known way leads to a foe, or to a free tile from which the hero's weapon reaches it."""
        goal = monster.who.at
        if monster.who.id in self.hero.in_reach or self.steps_beside(goal) < FAR:
            return True
        clear = hopeful_sight(self.view)
        tiles = set(self._tiles_in_range(goal)) - self.allies
        return any(reaches(clear, self.hero.wielded.reach, at, goal) for at in tiles)

    def _tiles_in_range(self, goal: Point) -> list[Point]:
        """Lists the other tiles that the hero can walk to, from which the goal is within their weapon's range."""
        reach = self.hero.wielded.reach
        span = range(-reach, reach + 1)
        square = (goal.plus(Point(x, y)) for x in span for y in span)
        return [at for at in square if 0 < self.distances[at] < FAR]

    def _to_strike_at(self, goal: Point) -> list[Point]:
        """Leads to the nearest free tile with a clear blow or shot, or else to the tile nearest to the goal."""
        tiles = self._tiles_in_range(goal)
        for at in sorted(set(tiles) - self.allies, key=self._nearness):
            if self.can_strike_at(goal, at):
                return self.to(at)
        closest = min(tiles, key=lambda at: (at.distance(goal), self._nearness(at)), default=self.start)
        return self.to(closest)

    def can_strike_at(self, goal: Point, origin: Point) -> bool:
        """Says whether the hero's weapon would reach the goal from a tile."""
        if self._is_too_close_to_shoot(origin):
            return False
        return reaches(self.view.chart.clear, self.hero.wielded.reach, origin, goal)

    def _is_too_close_to_shoot(self, at: Point) -> bool:
        if not self.hero.wielded.missile or Trait.POINT_BLANK in self.hero.traits:
            return False
        return any(monster.who.at.distance(at) <= 1 for monster in self.view.monsters)

    @cached_property
    def hopeful(self) -> Distances:
        """Measures from the hero as if all that is unknown were floor."""
        return hopeful_distances(self.view, [self.start])

    @cached_property
    def foes(self) -> list[MonsterView]:
        """Lists the best target first. Those that the hero can get at this round come before nearer ones."""

        def unfitness(monster: MonsterView) -> tuple[bool, bool]:
            route = self.into_reach(monster)
            is_out_of_reach = route is None or self.affordable(route) != route
            return monster.is_at_rest, is_out_of_reach

        return sorted(self.view.monsters_by_nearness(self.hero), key=unfitness)

    def _nearness(self, at: Point) -> tuple[bool, int, int, Point]:
        """Crossing a fire does no harm, but stopping in one does, so any other tile comes first."""
        return at in self.view.fires, self.distances[at], at.distance_squared(self.start), at

    def affordable(self, route: list[Point]) -> list[Point]:
        """Returns as much of a route as this round allows, ending on a free tile."""
        route = route[: self.hero.steps] if self.view.fight else route.copy()
        while route and route[-1] in self.allies:
            route.pop()
        return route

    def turns_for(self, route: list[Point]) -> int:
        """Counts the turns of the clock that walking a route would take."""
        chart = self.view.chart
        journey = copy(self.view.journey)
        visited = set(self.view.rooms)
        turns = 0
        for before, at in pairwise((self.start, *route)):
            last_room = int(chart.room_map[before])
            room = int(chart.room_map[at])
            turns += journey.step(
                (last_room, room),
                unvisited=room != NO_ROOM and room not in visited,
                untrodden=not chart.trodden[at],
                charged=not self.view.fight,
            )
            visited.add(room)
        return turns


def past_allies(view: View, hero: HeroView, direction: Point) -> tuple[Point, ...]:
    """Returns one step, carried on through any allies in the way to the first free tile beyond them."""
    path = [hero.who.at.plus(direction)]
    forwards = sorted(DIRECTIONS, key=direction.distance_squared)[:FORWARD_DIRECTIONS]

    def may_step_to(at: Point) -> bool:
        if at == hero.who.at or at in path or view.monster_at(at):
            return False
        return bool(is_step(view.chart.terrain, path[-1], at) and view.chart.passable[at])

    while view.fight and view.hero_at(path[-1]):
        ahead = [path[-1].plus(forward) for forward in forwards]
        onward = [at for at in ahead if may_step_to(at)]
        if not onward:
            break
        path.append(onward[0])
    return tuple(path)
