"""Plans walks on the map as the party remembers it, so that no route gives a secret away."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from itertools import pairwise, takewhile

import numpy as np

from game.dungeon.paths import FAR, Distances
from game.engine.combat.attacks import reaches
from game.model.geometry import DIRECTIONS, Mask, Point, bounds_of
from game.model.level import NO_ROOM
from game.model.terrain import Tile, is_step
from game.model.traits import Trait
from game.session.view.snapshots import HeroView, MonsterView, View

SMALL_DETOUR, HOPEFUL_RANGE = 3, 24


def hopeful_distances(
    view: View, roots: list[Point], opened: Iterable[Point] = (), within: int = HOPEFUL_RANGE
) -> Distances:
    """Measures as if all that is unknown were floor, and nothing stood on the `opened` tiles."""
    chart = view.chart
    unknown = chart.terrain == Tile.UNKNOWN
    passable = chart.passable | unknown
    for at in (*opened, *(monster.who.at for monster in view.monsters)):
        passable[at] = True
    return Distances(np.where(unknown, np.uint8(Tile.FLOOR), chart.terrain), passable, roots, within)


def hopeful_sight(view: View) -> Mask:
    """Marks what can be seen and shot through, as if all that is unknown were floor."""
    return view.chart.clear | np.equal(view.chart.terrain, Tile.UNKNOWN)


class Routes:
    """Everywhere that one hero could walk to, as things stand."""

    def __init__(self, view: View, hero: HeroView, avoid: Mask | None = None) -> None:
        self.view, self.hero, self.start = view, hero, hero.who.at
        passable = view.chart.passable.copy()
        if avoid is not None:
            passable &= ~avoid
        for monster in view.monsters:
            passable[monster.who.at] = False
        self.distances = Distances(view.chart.terrain, passable, [self.start], area=bounds_of(view.chart.terrain))
        self.allies = {other.who.at for other in view.heroes if other is not hero} if view.fight else set()

    def to(self, goal: Point) -> list[Point]:
        return self.distances.route_to(goal, self.start)

    def steps_beside(self, goal: Point) -> int:
        return min(self.distances[at] for at in goal.neighbours())

    def beside(self, goal: Point) -> list[Point] | None:
        """Empty when the hero is beside it already; None when there is no way."""
        sides = [at for at in goal.neighbours() if self.distances[at] < FAR and at not in self.allies]
        return self.to(min(sides, key=self._nearness)) if sides else None

    def into_reach(self, monster: MonsterView) -> list[Point] | None:
        """To the nearest tile to strike from. With none free, as close as can be."""
        if monster.who.id in self.hero.in_reach:
            return []
        goal = monster.who.at
        known = self._to_strike_at(goal)
        if known and len(known) <= self.start.distance(goal) + SMALL_DETOUR:
            return known
        # A foe seen across unlit ground is most likely reached across it.
        hoped = self.hopeful.route_to(goal, self.start)
        steps = takewhile(
            lambda step: self.distances[step[1]] < FAR and is_step(self.view.chart.terrain, *step),
            pairwise((self.start, *hoped[:-1])),
        )
        seen = [at for _, at in steps]
        if seen and len(seen) < len(hoped) - 1 and (not known or len(hoped) + SMALL_DETOUR < len(known)):
            return seen
        return (
            known
            or self.to(min(self.distances.between(0, FAR - 1), key=lambda at: (at.distance_squared(goal), at)))
            or None
        )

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
        reach = self.hero.wielded.reach
        span = range(-reach, reach + 1)
        return [at for x in span for y in span if 0 < self.distances[at := goal.plus(Point(x, y))] < FAR]

    def _to_strike_at(self, goal: Point) -> list[Point]:
        view, arms = self.view, self.hero.wielded
        point_blank = Trait.POINT_BLANK in self.hero.traits
        tiles = self._tiles_in_range(goal)
        for at in sorted(set(tiles) - self.allies, key=self._nearness):
            pressed = (
                arms.missile and not point_blank and any(other.who.at.distance(at) <= 1 for other in view.monsters)
            )
            if not pressed and reaches(view.chart.clear, arms.reach, at, goal):
                return self.to(at)
        return self.to(min(tiles, key=lambda at: (at.distance(goal), *self._nearness(at)), default=self.start))

    @cached_property
    def hopeful(self) -> Distances:
        return hopeful_distances(self.view, [self.start])

    @cached_property
    def foes(self) -> list[MonsterView]:
        """Best target first: those that the hero can get at this round come before nearer ones that they cannot."""

        def out_of_reach(monster: MonsterView) -> tuple[bool, bool]:
            route = self.into_reach(monster)
            return monster.mood == "asleep", route is None or self.affordable(route) != route

        return sorted(self.view.monsters_by_nearness(self.hero), key=out_of_reach)

    def _nearness(self, at: Point) -> tuple[int, int, Point]:
        return self.distances[at], at.distance_squared(self.start), at

    def affordable(self, route: list[Point]) -> list[Point]:
        """As much of a route as this round allows, ending on a free tile."""
        route = route[: self.hero.steps] if self.view.fight else route.copy()
        while route and route[-1] in self.allies:
            route.pop()
        return route

    def turns_for(self, route: list[Point]) -> int:
        chart, journey, visited, turns = self.view.chart, copy(self.view.journey), set(self.view.rooms), 0
        for before, at in pairwise((self.start, *route)):
            rooms = int(chart.room_map[before]), int(chart.room_map[at])
            unvisited = rooms[1] != NO_ROOM and rooms[1] not in visited
            turns += journey.step(
                rooms, unvisited=unvisited, untrodden=not chart.trodden[at], charged=not self.view.fight
            )
            visited.add(rooms[1])
        return turns


def past_allies(view: View, hero: HeroView, direction: Point) -> tuple[Point, ...]:
    """One step, carried on through any allies in the way to the first free tile beyond them."""
    path = [hero.who.at.plus(direction)]
    turns = sorted(DIRECTIONS, key=direction.distance_squared)[:5]
    while view.fight and view.hero_at(path[-1]):
        onward = (
            at
            for at in map(path[-1].plus, turns)
            if is_step(view.chart.terrain, path[-1], at)
            and view.chart.passable[at]
            and not view.monster_at(at)
            and at not in (hero.who.at, *path)
        )
        if (step := next(onward, None)) is None:
            break
        path.append(step)
    return tuple(path)
