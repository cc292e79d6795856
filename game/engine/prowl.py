"""The moves that monsters' minds are made of."""

from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace

from game.engine import budgets, combat
from game.engine.creatures import health_left, monster_kind, party, who
from game.engine.ground import is_step, swing_door, walkable
from game.engine.paths import FAR, Distances
from game.engine.sight import is_noticed
from game.engine.world import World
from game.model.components import Budget, Door, Health, Mind
from game.model.events import Moved, Stir, Stirred
from game.model.geometry import Mask, Point

SCENT_RANGE = 40
PATIENCE = 8
"""Moves for which a monster hunts a party that it cannot see."""


class Hunt:
    """What all monsters share during one go, so that each does not search the map for itself."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.prey = {hero: world.where(hero) for hero in party(world)}
        self.occupied = {world.where(creature) for creature, _ in world.each(Health)}
        self._scents: dict[tuple[bool, int | None], Distances] = {}

    @cached_property
    def _walkable(self) -> Mask:
        return walkable(self.world)

    def passable(self, opens_doors: bool) -> Mask:
        return self._walkable.copy() if opens_doors else self._walkable & ~self.world.floor.shut

    def scent(self, opens_doors: bool, hero: int | None = None) -> Distances:
        """Leads to one hero, or to the nearest."""
        key = opens_doors, hero
        if key not in self._scents:
            roots = [self.prey[hero]] if hero else self.prey.values()
            self._scents[key] = Distances(self.world.floor.terrain, self.passable(opens_doors), roots, SCENT_RANGE)
        return self._scents[key]

    def lose(self, hero: int) -> None:
        del self.prey[hero]
        self._scents.clear()


class Prowler:
    """One monster, during its go."""

    def __init__(self, hunt: Hunt, monster: int) -> None:
        self.hunt, self.world, self.id = hunt, hunt.world, monster
        self.kind = monster_kind(self.world, monster)
        self.mind = self.world.get(monster, Mind)
        self.budget = self.world.get(monster, Budget)
        self.at = self.world.where(monster)
        self._has_struck = False

    @property
    def sees_party(self) -> bool:
        return bool(self.world.floor.in_line[self.at])

    @property
    def steps_to_party(self) -> int:
        return self.hunt.scent(self.kind.opens_doors)[self.at]

    def nearest_heroes(self) -> list[int]:
        return sorted(self.hunt.prey, key=lambda hero: self.hunt.prey[hero].distance(self.at))

    def show(self, how: Stir) -> None:
        if is_noticed(self.world, self.id):
            self.world.emit(Stirred(who(self.world, self.id), how))

    def attack(self, heroes: list[int] | None = None, *, keep_moving: bool = False) -> bool:
        """Strikes the first of these heroes that it can and may."""
        world = self.world
        for hero in heroes or self.nearest_heroes():
            close = self.hunt.prey[hero].distance(self.at) <= self.kind.reach
            if close and hero in budgets.may_strike(world, self.id, [hero]) and combat.can_hit(world, self.id, hero):
                combat.strike(world, self.id, hero, combat.usable_arms(world, self.id))
                self._has_struck = True
                budgets.spend_action(world, self.id, keep_moving=keep_moving)
                if health_left(world, hero) <= 0:
                    self.hunt.lose(hero)
                return True
        return False

    def plan_approach(self, hero: int | None = None, steps: int | None = None, reach: int | None = None) -> list[Point]:
        """A route that ends as soon as a hero is in reach, sidestepping allies on the way."""
        scent = self.hunt.scent(self.kind.opens_doors, hero)
        goals = [self.hunt.prey[hero]] if hero else list(self.hunt.prey.values())
        aim = min(goals, key=self.at.distance)
        arms = combat.FISTS._replace(reach=reach or self.kind.reach)
        route, at = [self.at], self.at
        for _ in range(self.budget.steps if steps is None else steps):
            if any(combat.reaches(self.world.floor.clear, arms, at, goal) for goal in goals):
                return route[1:]
            step = scent.downhill(at, aim, lambda to: to not in self.hunt.occupied and to not in route, level=True)
            if step is None:
                break
            route.append(at := step)
        while len(route) > 1 and scent[route[-1]] == scent[route[-2]]:
            route.pop()
        return route[1:]

    def _within_reach(self, steps: int) -> Distances:
        passable = self.hunt.passable(self.kind.opens_doors)
        for at in self.hunt.occupied:
            passable[at] = False
        return Distances(self.world.floor.terrain, passable, [self.at], steps)

    def back_off(self, steps: int = FAR) -> bool:
        """Moves as far from the party as it can. False when cornered."""
        steps = min(steps, self.budget.steps)
        near, scent = self._within_reach(steps), self.hunt.scent(self.kind.opens_doors)
        refuge = max(near.between(0, steps), key=lambda at: (scent[at], -near[at]))
        return self.walk(near.route_to(refuge, self.at))

    def head_for(self, goal: Point) -> bool:
        return self.walk(self._within_reach(SCENT_RANGE).route_to(goal, self.at)[: self.budget.steps])

    def straight_run_at(self, goal: Point) -> list[Point]:
        """The tiles between here and there, when they lie on one clear line."""
        gap, offset = self.at.distance(goal), goal.minus(self.at)
        if offset.x % gap or offset.y % gap:
            return []
        line = [self.at.plus(Point(offset.x * n // gap, offset.y * n // gap)) for n in range(gap)]
        floor = self.world.floor
        clear = all(
            is_step(floor.terrain, before, at) and floor.clear[at] and not (floor.solid[at] or at in self.hunt.occupied)
            for before, at in pairwise(line)
        )
        return line[1:] if clear else []

    def walk(self, route: list[Point], *, free: bool = False) -> bool:
        if not route:
            return False
        world, start = self.world, self.at
        was_noticed, self.mind.given_away = is_noticed(world, self.id), self._has_struck
        for at in route:
            if world.floor.shut[at]:
                swing_door(world, world.on_tile(at, Door)[0], to_open=True)
        with budgets.watched_by_foes(world, self.id):
            world.place(self.id, route[-1])
        self.at = route[-1]
        self.hunt.occupied ^= {start, self.at}
        if not free:
            budgets.spend_steps(world, self.id, len(route))
        seen = [start] * was_noticed + [at for at in route if is_noticed(world, self.id, at)]
        if len(seen) > 1:
            world.emit(Moved(replace(who(world, self.id), at=seen[-1]), tuple(seen)))
        return True
