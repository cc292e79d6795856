"""Starts fights, passes the round from side to side, and ends them."""

import tcod.los

from game.dungeon.paths import FAR, Distances
from game.engine.ai.registry import behaviour_of
from game.engine.combat import attacks, budgets
from game.engine.core.creatures import fighter, is_alive, monster_kind, party, party_tiles, traits
from game.engine.core.state import Fight
from game.engine.core.world import World
from game.engine.map.marching import regroup
from game.engine.map.terrain import walkable
from game.engine.map.vision import SIGHT_RADIUS
from game.engine.systems.base import System
from game.model.components import Budget, Health, Mind
from game.model.events import FightBegan, FightEnded, RoundBegan
from game.model.traits import Trait

NEARBY_STEPS = 12
QUIET_ROUNDS = 2
LONGEST_WAIT = 4
"""Rounds for which hunters that never show themselves keep a fight going."""


class Fights(System):
    def run(self, world: World) -> None:
        if not world.fight and (world.clock.blow_struck or _awake_in_sight(world)):
            _begin(world)
        if not (fight := world.fight):
            return
        if facing := _awake_in_sight(world):
            fight.last_contact = fight.round
        stalking = _hunting_nearby(world, facing) if fight.round - fight.last_contact < LONGEST_WAIT else []
        for monster in (*facing, *stalking):
            world.get(monster, Mind).engaged = fight.disturbed = True
        if not _anyone_engaged(world):
            _end(world, won=True)
            return
        heroes_done = fight.phase == "heroes" and all(budgets.is_done(world, hero) for hero in party(world))
        if heroes_done or fight.phase == "monsters done":
            _pass_on(world, fight, from_heroes=heroes_done)


def _anyone_engaged(world: World) -> bool:
    return any(mind.engaged for _, mind in world.each(Mind))


def _awake_in_sight(world: World) -> list[int]:
    awake = (
        monster
        for monster in world.exploration.in_sight
        if world.get(monster, Mind).mood != "asleep" and not monster_kind(world, monster).nature.inert
    )
    return [
        monster for monster in awake if world.floor.in_line[world.where(monster)] and _can_get_at_party(world, monster)
    ]


def _can_get_at_party(world: World, monster: int) -> bool:
    """One that can only glare through bars, or across a gap, makes no fight."""
    kind, at, heroes, ground = monster_kind(world, monster), world.where(monster), party_tiles(world), walkable(world)
    if kind.missile or kind.spell or min(map(at.distance, heroes)) <= kind.reach:
        return True
    straight = any(ground[tuple(tcod.los.bresenham(at, hero)[1:-1].T)].all() for hero in heroes)
    return straight or Distances(world.floor.terrain, ground, heroes, 2 * SIGHT_RADIUS)[at] < FAR


def _hunting_nearby(world: World, facing: list[int]) -> list[int]:
    unseen = [
        m
        for m, mind in world.each(Mind)
        if mind.mood == "hunting" and m not in facing and not monster_kind(world, m).nature.inert
    ]
    if not unseen:
        return []
    near = Distances(world.floor.terrain, walkable(world), party_tiles(world), NEARBY_STEPS)
    return [monster for monster in unseen if near[world.where(monster)] < FAR]


def _begin(world: World) -> None:
    world.clock.blow_struck, world.clock.journey.paid, world.clock.monster_moves = False, False, 0
    if not (_awake_in_sight(world) or _hunting_nearby(world, []) or _anyone_engaged(world)):
        _stand_down(world)  # The opening blow left nobody to fight.
        for hero in party(world):
            world.get(hero, Health).fresh_wounds = 0
        return
    for hero in party(world):
        world.get(hero, Health).treatable = 0
    order = world.rules.combat.initiative(world.dice, [fighter(world, hero) for hero in party(world)])
    world.fight = Fight(order.summary, order.heroes_first)
    world.emit(FightBegan(order.heroes_first, order.summary, order.roll))
    _hand_to(world, world.fight, heroes=order.heroes_first)


def _hand_to(world: World, fight: Fight, *, heroes: bool) -> None:
    fight.phase = "heroes" if heroes else "monsters"
    for hero in party(world):
        (budgets.refill if heroes else budgets.finish)(world, hero)
    world.unsettled = True


def _pass_on(world: World, fight: Fight, *, from_heroes: bool) -> None:
    for hero in party(world) if from_heroes else ():
        budgets.note_retreat(world, hero)
        attacks.end_go(world, hero)
    if from_heroes != fight.heroes_first:
        fight.quiet_rounds = 0 if fight.disturbed else fight.quiet_rounds + 1
        if fight.quiet_rounds >= QUIET_ROUNDS:
            _end(world, won=False)
            return
        fight.round, fight.disturbed = fight.round + 1, False
        world.emit(RoundBegan(fight.round))
    _hand_to(world, fight, heroes=not from_heroes)


def _stand_down(world: World) -> None:
    for monster, mind in world.each(Mind):
        mind.engaged = False
        mind.given_away = False
        behaviour_of(world, monster).interrupt(world, monster)
    for creature, _ in world.each(Budget):
        world.add(creature, Budget())


def _end(world: World, *, won: bool) -> None:
    world.fight = None
    world.unsettled = True
    world.emit(FightEnded(won))
    _stand_down(world)
    for hero in party(world):
        health = world.get(hero, Health)
        rest = world.rules.combat.recover(world.dice, fighter(world, hero), health.fresh_wounds)
        if rest.roll and is_alive(world, hero):
            attacks.heal(world, hero, rest, "rest")
        health.treatable, health.fresh_wounds, health.bandaged = health.fresh_wounds, 0, False
        # Settled now, or one kit would be handed round for a roll each.
        health.gave_aid = Trait.GIVES_AID not in traits(world, hero)
    regroup(world)
