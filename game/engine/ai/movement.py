"""A MonsterTurn offers the moves that behaviours plan with. Planning changes nothing, and rolls nothing."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import TypeVar

from msgspec.structs import replace

from game.dungeon.paths import FAR, Distances
from game.engine.ai.hunt import Hunt
from game.engine.combat import attacks, budgets, cover
from game.engine.core.creatures import granted, monster_kind
from game.engine.core.world import World
from game.engine.map import surfaces
from game.model.components import Health, Mind
from game.model.geometry import Point
from game.model.intent import Deed, Intent, PlannedBlow
from game.model.level import NO_ROOM
from game.model.traits import Trait

State = TypeVar("State")


def remember(world: World, monster: int, kind: type[State]) -> State:
    """Returns a behaviour's state in order to change it, and adds the component if it is the first time."""
    if not world.has(monster, kind):
        world.add(monster, kind())
    return world.get(monster, kind)


class MonsterTurn:
    """Stands for one monster while its next go is planned. Outside a fight, a go is a single step."""

    def __init__(self, hunt: Hunt, monster: int) -> None:
        world = hunt.world
        self.hunt = hunt
        self.world = world
        self.id = monster
        self.kind = monster_kind(world, monster)
        self.mind = world.get(monster, Mind)
        self.health = world.get(monster, Health)
        self.steps = budgets.full_move(world, monster)
        if not world.fight:
            self.steps = min(1, self.steps)

    @property
    def at(self) -> Point:
        return self.hunt.places[self.id]

    @property
    def sees_party(self) -> bool:
        return bool(self.world.floor.in_line.item(self.at))

    @property
    def steps_to_party(self) -> int:
        return self.hunt.scent(self.kind.opens_doors)[self.at]

    @property
    def was_hurt(self) -> bool:
        """Says whether it has been wounded since its last go."""
        return self.health.wounds > self.mind.wounds_seen

    @property
    def is_pressed(self) -> bool:
        return attacks.is_pressed(self.world, self.id, self.at)

    @property
    def may_act(self) -> bool:
        """A monster does nothing to the party until a fight is on, and the party has had a round's sign of it."""
        return bool(self.world.fight) and self.mind.shown

    @property
    def quarry(self) -> int | None:
        """Its plain blows follow this hero."""
        return self.mind.quarry if self.mind.quarry in self.hunt.prey else None

    @property
    def dreaded(self) -> Collection[Point]:
        """It will not end a go on these tiles, which burn. The undead heed no fire, unless they are masters."""
        is_heedless = "undead" in self.kind.tags and not self.kind.master
        if is_heedless or "flies" in self.kind.tags:
            return ()
        return surfaces.lying(self.world, surfaces.FIRE).keys()

    @property
    def shunned(self) -> Collection[Point]:
        """It walks round these tiles: those of other creatures, and fire unless it must cross some to get out."""
        dreaded = self.dreaded
        if not dreaded or self.at in dreaded:
            return self.hunt.occupied
        return {*self.hunt.occupied, *dreaded}

    def recall(self, kind: type[State]) -> State:
        """Returns what the monster's behaviour remembers, to be read only."""
        return self.world.find(self.id, kind) or kind()

    def nearest_heroes(self) -> list[int]:
        at = self.at
        return sorted(self.hunt.prey, key=lambda hero: self.hunt.prey[hero].distance_squared(at))

    def may_act_after(self, route: Sequence[Point]) -> bool:
        """Says whether the rules leave it an action once it has walked the route."""
        return not route or not budgets.one_thing_only(self.world, self.id)

    def wait(self) -> Intent:
        return Intent(self.id, Deed.WAIT)

    def move(self, route: Sequence[Point], deed: Deed = Deed.MOVE) -> Intent:
        """Plans a walk, as far as the first trap or braced hero that stops it."""
        if not route:
            return self.wait()
        is_grounded = "flies" not in self.kind.tags
        if self.hunt.snares or self.hunt.braced:
            for taken, (before, at) in enumerate(pairwise((self.at, *route)), 1):
                snare = self.hunt.snares.get(at) if is_grounded else None
                if stopper := snare or self.hunt.braced_against(before, at):
                    return Intent(self.id, deed, tuple(route[:taken]), stopped_by=stopper)
        return Intent(self.id, deed, tuple(route))

    def special(self, icon: str, words: str, route: Sequence[Point] = (), targets: Sequence[int] = ()) -> Intent:
        """Plans a deed that the behaviour's own `carry_out` does. If the walk uses up the go, it is only a walk."""
        walk = self.move(route)
        if walk.stopped_by or not self.may_act_after(route):
            return replace(walk, targets=tuple(targets))
        if not self.may_act:
            return replace(walk, deed=Deed.LOOM)
        return replace(walk, deed=Deed.SPECIAL, targets=tuple(targets), icon=icon, words=words)

    def can_hit_from(self, at: Point, target: int) -> bool:
        world = self.world
        arms = attacks.usable_arms(world, self.id, at)
        if not arms.missile and Trait.ALOFT in granted(world, self.id):
            return False
        return attacks.reaches(world.floor.clear, arms.reach, at, self.hunt.places[target])

    def blow_at(self, target: int, origin: Point) -> PlannedBlow:
        victim = self.hunt.guardian_of(target)
        if not attacks.usable_arms(self.world, self.id, origin).missile:
            return PlannedBlow(victim)
        others = self.hunt.in_the_open().keys() - {self.at}
        return PlannedBlow(victim, cover.is_covered(self.world.floor.solid, others, origin, self.hunt.places[target]))

    def strike(self, targets: Sequence[int], route: Sequence[Point] = (), *, most: int = 1) -> Intent | None:
        """Plans a walk and then a blow at the first target that it can and may hit. Returns None if there is none."""
        end = route[-1] if route else self.at
        walk = self.move(route)
        if walk.stopped_by:
            return None
        near = [target for target in targets if self.hunt.places[target].distance(end) <= self.kind.reach]
        if not self.may_act_after(route):
            near = [target for target in near if budgets.catches_up(self.world, self.id, target)]
        hit = [target for target in near if self.can_hit_from(end, target)][:most]
        if not hit:
            return None
        if not self.may_act:
            return replace(walk, deed=Deed.LOOM)
        return replace(walk, deed=Deed.STRIKE, blows=tuple(self.blow_at(target, end) for target in hit))

    def hunt_down(self) -> Intent:
        """Strikes its quarry if it can. Failing that it strikes whoever is at hand, and failing that it follows."""
        if not self.hunt.may_be_within(self.kind.reach + self.steps, self.at):
            return self.move(self.approach())
        quarry = self.quarry
        chosen = [quarry] if quarry else []
        others = self.nearest_heroes()
        if intent := self.strike(chosen or others):
            return intent
        route = self.approach(quarry)
        intent = self.strike(chosen, route) or self.strike(others) or self.strike(others, route)
        return intent or replace(self.move(route), targets=tuple(chosen))

    def approach(self, hero: int | None = None, *, reach: int | None = None) -> list[Point]:
        """Returns a route towards one hero, or the nearest, which ends as soon as they are in reach."""
        hunt = self.hunt
        reach = reach or self.kind.reach
        if hero and hunt.scent(self.kind.opens_doors, hero)[self.at] == FAR:
            hero = None
        scent = hunt.scent(self.kind.opens_doors, hero)
        if not hunt.may_be_within(reach + self.steps, self.at):
            return self._without_last_sidesteps(scent.descent(self.at, hunt.middle, self.steps, self.shunned), scent)
        goals = [hunt.prey[hero]] if hero else list(hunt.prey.values())
        route = scent.descent(self.at, min(goals, key=self.at.distance), self.steps, self.shunned)
        for taken, at in enumerate([self.at, *route]):
            if self._reaches_any(at, goals, reach):
                return route[:taken]
        is_held_up = len(route) < self.steps and self.steps > 1
        if is_held_up and (detour := self._way_round(goals, reach)):
            return detour
        return self._without_last_sidesteps(route, scent)

    def _reaches_any(self, at: Point, goals: list[Point], reach: int) -> bool:
        return any(attacks.reaches(self.world.floor.clear, reach, at, goal) for goal in goals)

    def _way_round(self, goals: list[Point], reach: int) -> list[Point]:
        """Searches properly for a way past the crowd, which the shared scent knows nothing of."""
        near = self.within_reach(self.steps)
        tiles = sorted(near.between(1, self.steps), key=near.__getitem__)
        end = next((at for at in tiles if self._reaches_any(at, goals, reach)), None)
        return near.route_to(end, self.at) if end else []

    def _without_last_sidesteps(self, route: list[Point], scent: Distances) -> list[Point]:
        """Drops the steps at a route's end that bring the monster no nearer."""
        tiles = [self.at, *route]
        while self.steps > 1 and len(tiles) > 1 and scent[tiles[-1]] == scent[tiles[-2]]:
            tiles.pop()
        return tiles[1:]

    def within_reach(self, steps: int, start: Point | None = None) -> Distances:
        """Returns the walking distances from the monster, round every other creature."""
        passable = self.hunt.passable(self.kind.opens_doors)
        for at in self.shunned:
            passable[at] = at == self.at
        return Distances(self.world.floor.terrain, passable, [start or self.at], steps)

    def escape_route(self, steps: int, *, indoors: bool = False, start: Point | None = None) -> list[Point]:
        """Returns the way to the tile that is farthest from the party. It is empty when the monster is cornered."""
        start = start or self.at
        steps = min(steps, self.steps)
        near = self.within_reach(steps, start)
        scent = self.hunt.scent(self.kind.opens_doors)
        havens = near.between(0, steps)
        if indoors:
            havens = [at for at in havens if at == start or self.world.floor.room_map[at] != NO_ROOM]
        refuge = max(havens, key=lambda at: (scent[at], -near[at]))
        return near.route_to(refuge, start)

    def retreat(self, steps: int, *, indoors: bool = False) -> Intent | None:
        """Plans a move away from the party, or returns None when it is cornered."""
        route = self.escape_route(steps, indoors=indoors)
        return self.move(route, Deed.RETREAT) if route else None

    def keep_range(self, reach: int) -> Intent:
        """Strikes whoever is at hand, or else comes just near enough to see a hero within this reach."""
        return self.strike(self.nearest_heroes()) or self.move(self.approach(reach=reach))
