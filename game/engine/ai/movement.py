"""The moves that monsters' minds are made of."""

from functools import cached_property, partial
from itertools import pairwise
from typing import TypeVar

from msgspec.structs import replace

from game.dungeon.paths import Distances
from game.engine.combat import attacks, budgets, casting
from game.engine.core.creatures import granted, is_alive, monster_kind, name_of, party, party_tiles, who
from game.engine.core.effect import effect_named
from game.engine.core.world import World, derived
from game.engine.exploration import traps
from game.engine.map.doors import open_doors_along
from game.engine.map.terrain import bears, walkable
from game.engine.map.vision import SIGHT_RADIUS, is_noticed, noticed_on
from game.model.catalogue import MonsterKind
from game.model.components import Budget, Health, Mind, Monster, Position
from game.model.events import Message, Moved, Stir, Stirred
from game.model.geometry import Mask, Point
from game.model.level import NO_ROOM
from game.model.terrain import is_step
from game.model.traits import Trait

SCENT_RANGE = 40
State = TypeVar("State")


class Hunt:
    """What all monsters share during one go, so that each does not search the map for itself."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.prey = {hero: world.where(hero) for hero in party(world) if is_alive(world, hero)}
        self.occupied = {world.where(creature) for creature, _ in world.each(Health)}
        self.any_snares = traps.any_laid_by_party(world)
        self._scents: dict[tuple[bool, int | None], Distances] = {}
        xs, ys = zip(*party_tiles(world), strict=True)
        self._box: tuple[int, int, int, int] = min(xs), max(xs), min(ys), max(ys)
        self.middle = Point(sum(xs) // len(xs), sum(ys) // len(ys))

    @cached_property
    def _walkable(self) -> Mask:
        return walkable(self.world)

    def passable(self, opens_doors: bool) -> Mask:
        return self._walkable.copy() if opens_doors else self._walkable & ~self.world.floor.shut

    def scent(self, opens_doors: bool, hero: int | None = None) -> Distances:
        """Leads to one hero, or to the nearest."""
        scent = self._scents.get((opens_doors, hero))
        if scent is None:
            roots = [self.prey[hero]] if hero else self.prey.values()
            scent = self._scents[opens_doors, hero] = Distances(
                self.world.floor.terrain, self.passable(opens_doors), roots, SCENT_RANGE
            )
        return scent

    def may_be_within(self, reach: int, at: Point) -> bool:
        """Of the box that holds the party, through anything: a quick way to rule out most monsters."""
        (x, y), (left, right, top, bottom) = at, self._box
        return left - reach <= x <= right + reach and top - reach <= y <= bottom + reach

    def drop_the_slain(self) -> None:
        for hero in [hero for hero in self.prey if not is_alive(self.world, hero)]:
            del self.prey[hero]
            self._scents.clear()


@derived(Monster, Mind, Budget, Health, Position)
def _parts(world: World, monster: int) -> tuple[MonsterKind, Mind, Budget, Health, Position]:
    """They change in place, which is safe: the answer is the components themselves."""
    get = partial(world.get, monster)
    return monster_kind(world, monster), get(Mind), get(Budget), get(Health), get(Position)


class MonsterTurn:
    """One monster, during its go."""

    def __init__(self, hunt: Hunt, monster: int) -> None:
        self.hunt, self.world, self.id = hunt, hunt.world, monster
        self.kind, self.mind, self.budget, self.health, self._position = _parts(hunt.world, monster)
        self._has_struck = self._is_stopped = False

    @property
    def at(self) -> Point:
        return self._position.at

    @property
    def sees_party(self) -> bool:
        return self.world.floor.in_line.item(self._position.at)

    @property
    def steps_to_party(self) -> int:
        return self.hunt.scent(self.kind.opens_doors)[self._position.at]

    def state(self, kind: type[State]) -> State:
        """Returns what the monster's behaviour remembers, and adds that component if it is the first time."""
        if not self.world.has(self.id, kind):
            self.world.add(self.id, kind())
        return self.world.get(self.id, kind)

    def nearest_heroes(self) -> list[int]:
        return sorted(self.hunt.prey, key=lambda hero: self.hunt.prey[hero].distance(self.at))

    def show(self, how: Stir) -> None:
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
        """Strikes the first of these heroes that it can and may."""
        world = self.world
        if self._is_stopped or not self.hunt.may_be_within(self.kind.reach, self._position.at):
            return False
        for hero in heroes or self.nearest_heroes():
            close = hero in self.hunt.prey and self.hunt.prey[hero].distance(self.at) <= self.kind.reach
            if close and hero in budgets.may_strike(world, self.id, [hero]) and attacks.can_hit(world, self.id, hero):
                if self.waits_for_initiative():
                    return False
                attacks.strike(world, self.id, hero, attacks.usable_arms(world, self.id))
                self._has_struck = True
                budgets.spend_action(world, self.id, keep_moving=keep_moving)
                self.hunt.drop_the_slain()
                self._is_stopped = not is_alive(world, self.id)
                return True
        return False

    @property
    def was_hurt(self) -> bool:
        """Since its last go."""
        return self.health.wounds > self.mind.wounds_seen

    def hunt_down(self) -> None:
        if not self.attack():
            self.walk(self.plan_approach())
            self.attack()

    def hero_within(self, reach: int) -> Point | None:
        goals = (self.hunt.prey[hero] for hero in self.nearest_heroes())
        return next((at for at in goals if attacks.reaches(self.world.floor.clear, reach, self.at, at)), None)

    def cast(self) -> bool:
        """At the nearest hero in range."""
        world, spell = self.world, effect_named(self.world, self.kind.spell)
        assert spell.aim
        goal = self.hero_within(spell.aim.range)
        if not (goal and self.budget.action) or self._is_stopped or self.waits_for_initiative():
            return False
        self.mind.given_away = self._has_struck = True
        name = name_of(world, self.id)
        world.emit(Message(f"{name} casts {spell.name}!", "warning"))
        casting.unleash(spell, casting.aimed(world, self.id, spell.aim, goal, f"{name}’s spell", self.kind.sprite))
        budgets.spend_action(world, self.id)
        self.hunt.drop_the_slain()
        return True

    def turn_on_its_own(self) -> None:
        world = self.world
        others = [other for other, _ in world.each(Monster) if other != self.id and is_alive(world, other)]
        in_range = [
            other
            for other in others
            if world.where(other).distance(self.at) <= SIGHT_RADIUS and is_noticed(world, other)
        ]
        if not (victim := min(in_range, key=lambda other: world.where(other).distance(self.at), default=None)):
            return
        if not attacks.can_hit(world, self.id, victim):
            near = self._within_reach(self.budget.steps)
            self.walk(
                near.route_to(
                    min(near.between(0, self.budget.steps), key=world.where(victim).distance_squared), self.at
                )
            )
        if attacks.can_hit(world, self.id, victim) and not self._is_stopped and not self.waits_for_initiative():
            attacks.strike(world, self.id, victim, attacks.usable_arms(world, self.id))

    def plan_approach(self, hero: int | None = None, steps: int | None = None, reach: int | None = None) -> list[Point]:
        """A route that ends as soon as a hero is in reach, sidestepping allies on the way."""
        if not self.hunt.prey:
            return []
        hunt, start = self.hunt, self._position.at
        scent, reach, steps = (
            hunt.scent(self.kind.opens_doors, hero),
            reach or self.kind.reach,
            self.budget.steps if steps is None else steps,
        )
        if not hunt.may_be_within(reach + steps, start):
            route = scent.descent(start, hunt.prey[hero] if hero else hunt.middle, steps, hunt.occupied)
        else:
            goals = [hunt.prey[hero]] if hero else list(hunt.prey.values())
            route = scent.descent(start, min(goals, key=start.distance), steps, hunt.occupied)
            for taken, at in enumerate([start, *route][:steps]):
                if any(attacks.reaches(self.world.floor.clear, reach, at, goal) for goal in goals):
                    return route[:taken]
        while steps > 1 and route and scent[route[-1]] == scent[route[-2] if len(route) > 1 else start]:
            route.pop()
        return route

    def _within_reach(self, steps: int) -> Distances:
        passable = self.hunt.passable(self.kind.opens_doors)
        for at in self.hunt.occupied:
            passable[at] = False
        return Distances(self.world.floor.terrain, passable, [self.at], steps)

    def back_off(self, steps: int, *, indoors: bool = False) -> bool:
        """Moves as far from the party as it can. False when cornered."""
        steps = min(steps, self.budget.steps)
        near, scent = self._within_reach(steps), self.hunt.scent(self.kind.opens_doors)
        havens = [
            at
            for at in near.between(0, steps)
            if at == self.at or not indoors or self.world.floor.room_map[at] != NO_ROOM
        ]
        refuge = max(havens, key=lambda at: (scent[at], -near[at]))
        return self.walk(near.route_to(refuge, self.at))

    def straight_run_at(self, goal: Point) -> list[Point]:
        """The tiles between here and there, when they lie on one clear line."""
        gap, offset = self.at.distance(goal), goal.minus(self.at)
        if offset.x % gap or offset.y % gap:
            return []
        line = [self.at.plus(Point(offset.x * n // gap, offset.y * n // gap)) for n in range(gap)]
        floor = self.world.floor
        clear = all(
            is_step(floor.terrain, before, at)
            and bears(self.world, at)
            and not (floor.solid[at] or floor.shut[at] or at in self.hunt.occupied)
            for before, at in pairwise(line)
        )
        return line[1:] if clear else []

    def walk(self, route: list[Point], *, free: bool = False) -> bool:
        world, start, hindrances = self.world, self._position.at, granted(self.world, self.id)
        if not route or self._is_stopped or (hindrances and Trait.HELD in hindrances):
            return False
        trap = None
        for steps, at in enumerate(route, 1) if self.hunt.any_snares else ():
            if trap := traps.underfoot(world, self.id, at):
                route = route[:steps]
                break
        seen, self.mind.given_away = noticed_on(world, self.mind, [start]), self._has_struck
        open_doors_along(world, route)
        budgets.move(world, self.id, route[-1])
        self.hunt.occupied.discard(start)
        self.hunt.occupied.add(route[-1])
        if not free:
            budgets.spend_steps(world, self.id, len(route))
        seen += noticed_on(world, self.mind, route)
        if len(seen) > 1:
            world.emit(Moved(replace(who(world, self.id), at=seen[-1]), tuple(seen)))
        if trap:
            self._is_stopped = True
            traps.spring(world, trap, self.id)
            self.hunt.drop_the_slain()
        return True
