"""Starts fights, passes the round from side to side, and ends them."""

import tcod.los

from game.dungeon.paths import FAR, Distances
from game.engine.ai import guards, telegraphs
from game.engine.ai.planning import plan_goes
from game.engine.combat import attacks, budgets, conditions
from game.engine.core.creatures import fighter, is_alive, monster_kind, party, party_tiles, traits
from game.engine.core.state import Fight, Flight
from game.engine.core.world import World
from game.engine.map.marching import regroup
from game.engine.map.terrain import walkable
from game.engine.map.vision import SIGHT_RADIUS
from game.engine.party_orders.fleeing import get_away
from game.engine.party_orders.formation import form_up
from game.engine.systems.base import System
from game.engine.systems.ground import pass_round
from game.model.components import Budget, Health, Mind, WindingUp
from game.model.events import FightBegan, FightEnded, RoundBegan
from game.model.geometry import Mask, Point
from game.model.ruleset import Purpose
from game.model.traits import Trait

NEARBY_STEPS = 12
"""An unseen hunter this near the party is part of the fight."""
QUIET_ROUNDS = 2
"""A fight ends after this many rounds with no enemy in sight or nearby."""
LONGEST_WAIT = 4
"""Hunters that never show themselves keep a fight going for this many rounds."""


class Fights(System):
    def run(self, world: World) -> None:
        if not world.fight and (world.clock.blow_struck or _awake_in_sight(world)):
            _begin(world)
            return
        fight = world.fight
        if not fight:
            return
        _engage_monsters(world, fight)
        if not _anyone_engaged(world):
            _end(world, won=True)
        elif fight.phase == "forming":
            _open_first_round(world, fight)
        elif fight.phase == "telegraph":
            # This waits for a pass of its own, so that the party's sight is up to date.
            telegraphs.telegraph(world)
            fight.phase = "heroes"
            world.unsettled = True
        elif fight.phase == "monsters done" and world.flight:
            _end_in_flight(world, world.flight)
        elif fight.phase == "monsters done":
            _pass_on(world, fight, from_heroes=False)
        elif fight.phase == "heroes" and all(budgets.is_done(world, hero) for hero in party(world)):
            _pass_on(world, fight, from_heroes=True)


def _engage_monsters(world: World, fight: Fight) -> None:
    """Draws into the fight the monsters that face the party, and those that hunt it nearby."""
    facing = _awake_in_sight(world)
    if facing:
        fight.last_contact = fight.round
    is_still_waiting = fight.round - fight.last_contact < LONGEST_WAIT
    stalking = _hunting_nearby(world, facing) if is_still_waiting else []
    for monster in facing + stalking:
        world.get(monster, Mind).engaged = True
        fight.disturbed = True


def _anyone_engaged(world: World) -> bool:
    return any(mind.engaged for _, mind in world.each(Mind))


def _awake_in_sight(world: World) -> list[int]:
    awake = []
    for monster in world.exploration.in_sight:
        if (
            world.get(monster, Mind).mood in ("asleep", "guarding", "meeting")
            or monster_kind(world, monster).nature.inert
        ):
            continue
        if world.floor.in_line[world.where(monster)] and _can_get_at_party(world, monster):
            awake.append(monster)
    return awake


def _can_get_at_party(world: World, monster: int) -> bool:
    """A monster that can only glare through bars, or across a gap, makes no fight."""
    kind = monster_kind(world, monster)
    at = world.where(monster)
    heroes = party_tiles(world)
    if kind.missile or kind.spell or _has_far_wind_up(world, monster) or min(map(at.distance, heroes)) <= kind.reach:
        return True
    ground = walkable(world)
    if any(_is_ground_between(ground, at, hero) for hero in heroes):
        return True
    return Distances(world.floor.terrain, ground, heroes, 2 * SIGHT_RADIUS)[at] < FAR


def _has_far_wind_up(world: World, monster: int) -> bool:
    kinds = [world.catalogue.wind_ups[key] for key in monster_kind(world, monster).wind_ups]
    nearest = min(map(world.where(monster).distance, party_tiles(world)))
    return any(kind.numbers and kind.shape != "charge" and kind.range >= nearest for kind in kinds)


def _is_ground_between(ground: Mask, start: Point, end: Point) -> bool:
    xs, ys = tcod.los.bresenham(start, end)[1:-1].T
    return bool(ground[xs, ys].all())


def _hunting_nearby(world: World, facing: list[int]) -> list[int]:
    """Returns the hunters within a short walk of the party, other than those that face it."""
    hunters = [monster for monster, mind in world.each(Mind) if mind.mood == "hunting" and monster not in facing]
    hunters = [monster for monster in hunters if not monster_kind(world, monster).nature.inert]
    if not hunters:
        return []
    near = Distances(world.floor.terrain, walkable(world), party_tiles(world), NEARBY_STEPS)
    return [monster for monster in hunters if near[world.where(monster)] < FAR]


def _begin(world: World) -> None:
    world.clock.blow_struck = False
    world.clock.journey.paid = False
    world.clock.monster_moves = 0
    if not (_awake_in_sight(world) or _hunting_nearby(world, []) or _anyone_engaged(world)):
        _stand_down(world)  # The opening blow left nobody to fight.
        for hero in party(world):
            world.get(hero, Health).fresh_wounds = 0
        return
    for hero in party(world):
        world.get(hero, Health).treatable = 0
    order = world.rules.combat.initiative(world.dice, [fighter(world, hero) for hero in party(world)])
    world.fight = Fight(order.summary, order.heroes_first, "forming")
    world.emit(FightBegan(order.heroes_first, order.summary, order.roll))
    _engage_monsters(world, world.fight)
    form_up(world)
    # The foes plan in the next pass, once the party has looked round from its new places.
    world.unsettled = True


def _open_first_round(world: World, fight: Fight) -> None:
    if not fight.heroes_first:
        telegraphs.show_foes(world)
        world.intents = plan_goes(world)
    _hand_to(world, fight, heroes=fight.heroes_first)


def _hand_to(world: World, fight: Fight, *, heroes: bool) -> None:
    fight.phase = "telegraph" if heroes else "monsters"
    if heroes:
        pass_round(world)
    for hero in party(world):
        if heroes:
            budgets.refill(world, hero)
        else:
            budgets.finish(world, hero)
    world.unsettled = True


def _pass_on(world: World, fight: Fight, *, from_heroes: bool) -> None:
    """Ends one side's half of the round, and starts the other's."""
    if from_heroes:
        world.intents = plan_goes(world)
        for hero in party(world):
            budgets.note_retreat(world, hero)
            attacks.end_go(world, hero)
    is_round_over = from_heroes != fight.heroes_first
    if is_round_over:
        fight.quiet_rounds = 0 if fight.disturbed else fight.quiet_rounds + 1
        if fight.quiet_rounds >= QUIET_ROUNDS:
            _end(world, won=False)
            return
        fight.round += 1
        fight.disturbed = False
        world.emit(RoundBegan(fight.round))
    _hand_to(world, fight, heroes=not from_heroes)


def _stand_down(world: World) -> None:
    for monster, mind in world.each(Mind):
        mind.engaged = False
        mind.given_away = False
        mind.shown = False
        mind.quarry = None
        mind.reeling = False
        mind.rest = 0
        world.remove(monster, WindingUp)
    guards.stand_down(world)
    for creature, _ in world.each(Budget):
        world.add(creature, Budget())


def _end_in_flight(world: World, flight: Flight) -> None:
    if all(is_alive(world, hero) for hero in party(world)):
        get_away(world, flight)
        _end(world, won=False)
    else:
        world.unsettled = True  # Death has yet to lay out one whom a bursting foe has slain.


def _end(world: World, *, won: bool) -> None:
    world.fight = None
    world.flight = None
    world.unsettled = True
    world.emit(FightEnded(won))
    _stand_down(world)
    for hero in party(world):
        _cut_free(world, hero)
        _recover(world, hero)
    regroup(world)


def _cut_free(world: World, hero: int) -> None:
    """Ends the hold of a web or a snare, which would leave the player only a chore. A pit must still be climbed."""
    conditions.lift_where(world, hero, lambda kind: kind.escape is Purpose.BREAK)


def _recover(world: World, hero: int) -> None:
    """Gives a hero the rule set's rest after a fight, and leaves what remains of its wounds to First Aid."""
    health = world.get(hero, Health)
    rest = world.rules.combat.recover(world.dice, fighter(world, hero), health.fresh_wounds)
    if rest.roll and is_alive(world, hero):
        attacks.heal(world, hero, rest, "rest")
    health.treatable = health.fresh_wounds
    health.fresh_wounds = 0
    health.bandaged = False
    # This is settled as the fight ends, or one kit would be handed round for a roll each.
    health.gave_aid = Trait.GIVES_AID not in traits(world, hero)
