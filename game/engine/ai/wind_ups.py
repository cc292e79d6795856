"""Begins, plans and breaks the big attacks that monsters wind up."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from game.engine.ai import shapes
from game.engine.ai.movement import MonsterTurn
from game.engine.combat import attacks
from game.engine.core.creatures import bonuses_of, granted, is_alive, monster_kind, name_of, who
from game.engine.core.world import World
from game.engine.map.vision import is_noticed
from game.model.components import Health, Mind, WindingUp
from game.model.events import WindUpBegan, WindUpBroken
from game.model.geometry import Point
from game.model.intent import Deed, Intent, PlannedBlow
from game.model.traits import Trait
from game.model.wind_ups import WindUpKind

DISTRACTIONS = frozenset({Trait.STUNNED, Trait.AFRAID, Trait.MADDENED, Trait.ALOFT})
"""A monster with any of these traits cannot wind up, and loses a wind-up that it had begun."""


def kind_of(world: World, monster: int) -> WindUpKind | None:
    """Returns what the monster is winding up, if anything."""
    winding = world.find(monster, WindingUp)
    return world.catalogue.wind_ups[winding.kind] if winding else None


def arms_of(world: World, monster: int, kind: WindUpKind) -> attacks.Arms:
    """Returns the monster's own weapon, made greater by the wind-up."""
    own = attacks.wielded(world, monster)
    weapon = replace(own.weapon, name=kind.name, bonuses=tuple(bonuses_of(kind.numbers, "wound up")))
    return own._replace(weapon=weapon, missile=kind.missile, effects=())


def marked_ground(world: World, monster: int) -> list[Point]:
    """Returns the ground on which the monster's wind-up will land, wherever the heroes go."""
    kind = kind_of(world, monster)
    if not (kind and kind.marks_ground):
        return []
    winding = world.get(monster, WindingUp)
    return shapes.tiles_of(world, kind, winding.origin, winding.aim)


def _is_hindered(world: World, monster: int, kind: WindUpKind) -> bool:
    return is_hindered_by(granted(world, monster), kind)


def is_hindered_by(traits: Collection[Trait], kind: WindUpKind) -> bool:
    """Says whether a monster with these traits cannot keep up this wind-up."""
    return not DISTRACTIONS.isdisjoint(traits) or (kind.shape == "charge" and Trait.HELD in traits)


def begin(me: MonsterTurn) -> None:
    """Starts the monster's next wind-up in turn, or a later one if only that has something to aim at."""
    world = me.world
    keys = me.kind.wind_ups
    for skipped in range(len(keys)):
        kind = world.catalogue.wind_ups[keys[(me.mind.wind_ups_begun + skipped) % len(keys)]]
        target = None if _is_hindered(world, me.id, kind) else _choose_target(me, kind)
        if target is None:
            continue
        me.mind.wind_ups_begun += skipped + 1
        world.add(me.id, WindingUp(kind.key, kind.rounds, me.at, me.hunt.places[target], target, me.health.wounds))
        world.emit(WindUpBegan(who(world, me.id), kind.name))
        return


def _choose_target(me: MonsterTurn, kind: WindUpKind) -> int | None:
    """Picks the hero at whom it catches most heroes and fewest friends. Big attacks are spread over the party."""
    world = me.world
    if kind.shape == "self":
        return me.id
    if kind.shape == "ally":
        return _choose_ally(me, kind)
    if kind.shape == "shot" and me.is_pressed:
        return None
    threats = Counter(winding.target for _, winding in world.each(WindingUp))
    scores = {}
    for hero in me.nearest_heroes():
        at = me.hunt.prey[hero]
        # One who is held could not get away, and might be held again by it before they had a go.
        is_helpless = kind.follows and kind.condition and Trait.HELD in granted(world, hero)
        if is_helpless or not shapes.can_aim(world, kind, me.at, at):
            continue
        caught = shapes.caught_on(kind, shapes.tiles_of(world, kind, me.at, at), me.hunt.in_the_open())
        heroes = sum(creature in me.hunt.prey for creature in caught)
        friends = len(caught) - heroes
        if hero in caught and heroes >= friends:
            scores[hero] = 2 * heroes - friends, -threats[hero], hero == me.quarry
    return max(scores, key=scores.__getitem__, default=None)


def _choose_ally(me: MonsterTurn, kind: WindUpKind) -> int | None:
    """Picks the friend in the fight that is nearest to the party."""
    world = me.world
    friends = [
        other
        for other, mind in world.each(Mind)
        if other != me.id
        and mind.engaged
        and not monster_kind(world, other).nature.inert
        and shapes.can_aim(world, kind, me.at, me.hunt.places[other])
    ]
    scent = me.hunt.scent(opens_doors=True)
    return min(friends, key=lambda friend: scent[me.hunt.places[friend]], default=None)


def is_broken(world: World, monster: int) -> bool:
    """Says whether the monster has been moved, distracted or, if its wind-up is fragile, wounded."""
    winding = world.get(monster, WindingUp)
    kind = world.catalogue.wind_ups[winding.kind]
    was_wounded = world.get(monster, Health).wounds > winding.wounds
    was_moved = world.where(monster) != winding.origin
    return was_moved or (kind.fragile and was_wounded) or _is_hindered(world, monster, kind)


def break_off(world: World, monster: int, *, reels: bool = True) -> None:
    """Ends a wind-up before it lands. A monster that reels loses its next go."""
    kind = kind_of(world, monster)
    if not kind:
        return
    world.remove(monster, WindingUp)
    mind = world.get(monster, Mind)
    mind.reeling = reels
    mind.rest = kind.rest
    if is_alive(world, monster) and is_noticed(world, monster):
        world.emit(WindUpBroken(who(world, monster), kind.name, reels))


def plan(me: MonsterTurn) -> Intent:
    """Plans the landing of a wind-up, against where every creature will then be standing."""
    world = me.world
    winding = world.get(me.id, WindingUp)
    kind = world.catalogue.wind_ups[winding.kind]
    tiles = _tiles_now(me, kind, winding)
    caught = shapes.caught_on(kind, tiles, me.hunt.in_the_open())
    route: list[Point] = []
    if caught and kind.shape in ("shot", "charge"):
        tiles = tiles[: tiles.index(me.hunt.places[caught[0]]) + 1]
    if kind.shape == "charge" and winding.rounds_left == 1:
        route = tiles[:-1] if caught else tiles
        while route and route[-1] in me.hunt.occupied:  # It runs over a lurker, but cannot stop on one.
            route = route[:-1]
        run = me.move(route)
        if run.stopped_by:
            return replace(run, deed=Deed.RELEASE, tiles=run.route)
    if kind.can_be_guarded:
        caught = [me.hunt.guardian_of(creature) for creature in caught]
    blows = tuple(PlannedBlow(creature) for creature in caught) if kind.numbers else ()
    deed = Deed.RELEASE if winding.rounds_left == 1 else Deed.WIND_UP
    return Intent(me.id, deed, tuple(route), blows, tuple(caught), tuple(tiles))


def _tiles_now(me: MonsterTurn, kind: WindUpKind, winding: WindingUp) -> list[Point]:
    """One that follows a creature covers nothing once that creature is dead, out of range or out of sight."""
    world = me.world
    if kind.marks_ground or kind.shape == "self":
        return shapes.tiles_of(world, kind, winding.origin, winding.aim)
    if not is_alive(world, winding.target):
        return []
    aim = me.hunt.places[winding.target]
    if not shapes.can_aim(world, kind, winding.origin, aim):
        return []
    return shapes.tiles_of(world, kind, winding.origin, aim)


def source_of(world: World, monster: int, kind: WindUpKind) -> str:
    return f"{name_of(world, monster)}’s {kind.name}"


def is_steadfast(world: World, monster: int) -> bool:
    """Says whether a monster's wind-up keeps gear moves from taking hold, as some do until it is wounded."""
    kind = kind_of(world, monster)
    return bool(kind and kind.steadfast and not world.get(monster, Health).wounds)
