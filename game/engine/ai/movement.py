"""Holds the moves that monsters' behaviours are made of."""

from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from game.dungeon.paths import Distances
from game.engine.ai.hunt import Hunt
from game.engine.combat import attacks, budgets, casting
from game.engine.core.creatures import granted, is_alive, monster_kind, name_of, who
from game.engine.core.effect import effect_named
from game.engine.core.world import World, derived
from game.engine.exploration import traps
from game.engine.map.doors import open_doors_along
from game.engine.map.terrain import bears
from game.engine.map.vision import SIGHT_RADIUS, is_noticed, noticed_on
from game.model.catalogue import MonsterKind
from game.model.components import Budget, Health, Mind, Monster, Position
from game.model.events import Message, Moved, Stir, Stirred
from game.model.geometry import Point
from game.model.level import NO_ROOM
from game.model.terrain import is_step
from game.model.traits import Trait

State = TypeVar("State")


@derived(Monster, Mind, Budget, Health, Position)
def _parts(world: World, monster: int) -> tuple[MonsterKind, Mind, Budget, Health, Position]:
    """Returns the components themselves, so the remembered answer stays true as they change in place."""
    get = partial(world.get, monster)
    return monster_kind(world, monster), get(Mind), get(Budget), get(Health), get(Position)


class MonsterTurn:
    """Stands for one monster during its go. A move that returns a bool says whether it was made."""

    def __init__(self, hunt: Hunt, monster: int) -> None:
        self.hunt = hunt
        self.world = hunt.world
        self.id = monster
        self.kind, self.mind, self.budget, self.health, self._position = _parts(hunt.world, monster)
        self._has_struck = False
        self._is_stopped = False

    @property
    def at(self) -> Point:
        return self._position.at

    @property
    def sees_party(self) -> bool:
        return self.world.floor.in_line.item(self._position.at)

    @property
    def steps_to_party(self) -> int:
        return self.hunt.scent(self.kind.opens_doors)[self._position.at]

    @property
    def was_hurt(self) -> bool:
        """Says whether the monster has been hurt since its last go."""
        return self.health.wounds > self.mind.wounds_seen

    def state(self, kind: type[State]) -> State:
        """Returns what the monster's behaviour remembers, and adds that component if it is the first time."""
        if not self.world.has(self.id, kind):
            self.world.add(self.id, kind())
        return self.world.get(self.id, kind)

    def nearest_heroes(self) -> list[int]:
        return sorted(self.hunt.prey, key=lambda hero: self.hunt.prey[hero].distance(self.at))

    def hero_within(self, reach: int) -> Point | None:
        """Returns the tile of the nearest hero that a shot of this reach would get to."""
        for hero in self.nearest_heroes():
            at = self.hunt.prey[hero]
            if attacks.reaches(self.world.floor.clear, reach, self.at, at):
                return at
        return None

    def show(self, how: Stir) -> None:
        """Tells the party what the monster is doing, if the party can see it."""
        if is_noticed(self.world, self.id):
            self.world.emit(Stirred(who(self.world, self.id), how))

    def waits_for_initiative(self) -> bool:
        """Is asked before any blow or spell. Outside a fight the monster only shows itself, which starts one."""
        if self.world.fight:
            return False
        self._is_stopped = True
        attacks.challenge(self.world, self.id)
        return True

    def attack(self, heroes: list[int] | None = None, *, keep_moving: bool = False) -> bool:
        """Strikes the first of these heroes, or else the nearest hero, that the monster can and may."""
        if self._is_stopped or not self.hunt.may_be_within(self.kind.reach, self._position.at):
            return False
        target = self._first_target(heroes or self.nearest_heroes())
        if target is None or self.waits_for_initiative():
            return False
        world = self.world
        attacks.strike(world, self.id, target, attacks.usable_arms(world, self.id))
        self._has_struck = True
        budgets.spend_action(world, self.id, keep_moving=keep_moving)
        self.hunt.drop_the_slain()
        self._is_stopped = not is_alive(world, self.id)
        return True

    def _first_target(self, heroes: list[int]) -> int | None:
        for hero in heroes:
            at = self.hunt.prey.get(hero)
            if at is None or at.distance(self.at) > self.kind.reach:
                continue
            if budgets.may_strike(self.world, self.id, [hero]) and attacks.can_hit(self.world, self.id, hero):
                return hero
        return None

    def hunt_down(self) -> None:
        """Strikes a hero, closing in first if none is in reach."""
        if not self.attack():
            self.walk(self.plan_approach())
            self.attack()

    def cast(self) -> bool:
        """Casts the monster's spell at the nearest hero in range."""
        world = self.world
        spell = effect_named(world, self.kind.spell)
        assert spell.aim
        goal = self.hero_within(spell.aim.range)
        if goal is None or not self.budget.action or self._is_stopped:
            return False
        if self.waits_for_initiative():
            return False
        self.mind.given_away = True
        self._has_struck = True
        name = name_of(world, self.id)
        world.emit(Message(f"{name} casts {spell.name}!", "warning"))
        casting.unleash(spell, casting.aimed(world, self.id, spell.aim, goal, f"{name}’s spell", self.kind.sprite))
        budgets.spend_action(world, self.id)
        self.hunt.drop_the_slain()
        return True

    def turn_on_its_own(self) -> None:
        """Closes with the nearest other monster that the party can see, and strikes it."""
        world = self.world
        victim = self._nearest_other_monster()
        if victim is None:
            return
        if not attacks.can_hit(world, self.id, victim):
            near = self._within_reach(self.budget.steps)
            closest = min(near.between(0, self.budget.steps), key=world.where(victim).distance_squared)
            self.walk(near.route_to(closest, self.at))
        if attacks.can_hit(world, self.id, victim) and not self._is_stopped and not self.waits_for_initiative():
            attacks.strike(world, self.id, victim, attacks.usable_arms(world, self.id))

    def _nearest_other_monster(self) -> int | None:
        world = self.world
        gaps = {}
        for other, _ in world.each(Monster):
            gap = world.where(other).distance(self.at)
            if other != self.id and gap <= SIGHT_RADIUS and is_alive(world, other) and is_noticed(world, other):
                gaps[other] = gap
        return min(gaps, key=lambda other: gaps[other], default=None)

    def plan_approach(self, hero: int | None = None, steps: int | None = None, reach: int | None = None) -> list[Point]:
        """Returns a route to this hero or the nearest, which sidesteps allies and ends as soon as one is in reach."""
        hunt = self.hunt
        if not hunt.prey:
            return []
        if steps is None:
            steps = self.budget.steps
        reach = reach or self.kind.reach
        start = self._position.at
        scent = hunt.scent(self.kind.opens_doors, hero)
        if hunt.may_be_within(reach + steps, start):
            goals = [hunt.prey[hero]] if hero else list(hunt.prey.values())
            route = scent.descent(start, min(goals, key=start.distance), steps, hunt.occupied)
            for taken, at in enumerate([start, *route][:steps]):
                if any(attacks.reaches(self.world.floor.clear, reach, at, goal) for goal in goals):
                    return route[:taken]
        else:
            goal = hunt.prey[hero] if hero else hunt.middle
            route = scent.descent(start, goal, steps, hunt.occupied)
        if steps > 1:
            _drop_last_sidesteps(route, start, scent)
        return route

    def _within_reach(self, steps: int) -> Distances:
        """Returns the distances from the monster, going round all other creatures."""
        passable = self.hunt.passable(self.kind.opens_doors)
        for at in self.hunt.occupied:
            passable[at] = False
        return Distances(self.world.floor.terrain, passable, [self.at], steps)

    def back_off(self, steps: int, *, indoors: bool = False) -> bool:
        """Moves as far from the party as it can, keeping to rooms if `indoors`. A cornered monster does not move."""
        steps = min(steps, self.budget.steps)
        near = self._within_reach(steps)
        scent = self.hunt.scent(self.kind.opens_doors)
        havens = near.between(0, steps)
        if indoors:
            havens = [at for at in havens if at == self.at or self.world.floor.room_map[at] != NO_ROOM]
        refuge = max(havens, key=lambda at: (scent[at], -near[at]))
        return self.walk(near.route_to(refuge, self.at))

    def straight_run_at(self, goal: Point) -> list[Point]:
        """Returns the tiles between the monster and the goal, if they lie on one clear line."""
        gap = self.at.distance(goal)
        offset = goal.minus(self.at)
        if offset.x % gap or offset.y % gap:
            return []
        direction = Point(offset.x // gap, offset.y // gap)
        floor = self.world.floor
        run = []
        before = self.at
        for _ in range(gap - 1):
            at = before.plus(direction)
            is_blocked = floor.solid[at] or floor.shut[at] or at in self.hunt.occupied
            if is_blocked or not is_step(floor.terrain, before, at) or not bears(self.world, at):
                return []
            run.append(at)
            before = at
        return run

    def walk(self, route: list[Point], *, free: bool = False) -> bool:
        """Follows a route as far as the first snare on it. A `free` walk spends no steps."""
        world = self.world
        if not route or self._is_stopped or Trait.HELD in granted(world, self.id):
            return False
        snare = None
        if self.hunt.any_snares:
            route, snare = self._up_to_snare(route)
        start = self._position.at
        seen_on = noticed_on(world, self.mind, [start])
        # A monster that has not struck in this go steals back into the dark.
        self.mind.given_away = self._has_struck
        open_doors_along(world, route)
        budgets.move(world, self.id, route[-1])
        self.hunt.occupied.discard(start)
        self.hunt.occupied.add(route[-1])
        if not free:
            budgets.spend_steps(world, self.id, len(route))
        seen_on += noticed_on(world, self.mind, route)
        if len(seen_on) > 1:
            world.emit(Moved(replace(who(world, self.id), at=seen_on[-1]), tuple(seen_on)))
        if snare:
            self._is_stopped = True
            traps.spring(world, snare, self.id)
            self.hunt.drop_the_slain()
        return True

    def _up_to_snare(self, route: list[Point]) -> tuple[list[Point], int | None]:
        for steps, at in enumerate(route, 1):
            if snare := traps.underfoot(self.world, self.id, at):
                return route[:steps], snare
        return route, None


def _drop_last_sidesteps(route: list[Point], start: Point, scent: Distances) -> None:
    """Shortens a route until its last step is one that gets nearer."""
    while route:
        before = route[-2] if len(route) > 1 else start
        if scent[route[-1]] != scent[before]:
            return
        route.pop()
