"""Carries out a hero's choices in a round: attacking, throwing, defending and ending the go."""

import dataclasses
from functools import partial

from msgspec.structs import replace

from game.engine.actions import moving
from game.engine.combat import attacks, budgets, casting
from game.engine.core.creatures import fighter, granted, item_kind, name_of, pack, who, worn
from game.engine.core.effect import effect_named
from game.engine.core.refusal import Refused, refusal_of
from game.engine.core.world import World
from game.engine.items import identification, inventory
from game.engine.items.identification import seen_kind
from game.model.aim import Aim
from game.model.commands import Attack, Defend, EndTurn, Throw
from game.model.components import Budget, Mind
from game.model.events import Braced, Handled
from game.model.geometry import Point
from game.model.traits import Trait
from game.model.words import capital


def _require_target(world: World, hero: int, target: int, arms: attacks.Arms) -> None:
    if target not in world.exploration.in_sight:
        raise Refused("There is no such enemy in sight.")
    hold = granted(world, hero).get(Trait.ALOFT)
    if hold and not arms.missile:
        raise Refused(f"{name_of(world, hero)} is {hold}, and cannot strike in melee.")
    if attacks.reaches(world.floor.clear, arms.reach, world.where(hero), world.where(target)):
        return
    if arms is attacks.FISTS and attacks.wielded(world, hero).missile:
        raise Refused(f"{name_of(world, hero)} cannot shoot with an enemy so close.")
    raise Refused(capital(f"{name_of(world, target)} is out of {name_of(world, hero)}’s reach."))


def _require_fight(world: World) -> None:
    if not world.fight:
        raise Refused("There is no fight.")


def _close_on_sleeper(world: World, command: Attack) -> bool:
    """Walks the attack's path before anything can wake. Returns False if something stopped the hero on the way."""
    hero = command.hero
    target = command.target
    path = command.path
    if world.fight or target not in world.exploration.in_sight or world.get(target, Mind).mood != "asleep":
        raise Refused("Only a sleeper can be taken by surprise, and only outside a fight.")
    if len(path) > budgets.full_move(world, hero):
        raise Refused(f"{name_of(world, hero)} cannot close from so far away.")
    arms = attacks.usable_arms(world, hero, path[-1])
    if not attacks.reaches(world.floor.clear, arms.reach, path[-1], world.where(target)):
        raise Refused(capital(f"{name_of(world, target)} would be out of {name_of(world, hero)}’s reach."))
    return moving.rush(world, hero, path) and attacks.can_hit(world, hero, target)


def attack(world: World, command: Attack) -> None:
    """Strikes a foe. If the command has a path, the hero first closes on a sleeper along it."""
    hero = command.hero
    target = command.target
    if command.path and not _close_on_sleeper(world, command):
        return
    arms = attacks.usable_arms(world, hero)
    if not budgets.may_strike(world, hero, [target]):
        budgets.require_action(world, hero)
    _require_target(world, hero, target, arms)
    attacks.strike(world, hero, target, arms)
    budgets.spend_action(world, hero, keep_moving=command.keep_moving)


def _require_throwable(world: World, hero: int, item: int, target: int | None) -> None:
    if item not in pack(world, hero) or not item_kind(world, item).throw_range:
        raise Refused(f"{name_of(world, hero)} has no such thing to throw.")
    budgets.require_action(world, hero)
    inventory.require_spared(world, hero, item)
    kind = item_kind(world, item)
    if reason := world.rules.gear.equip_refusal(fighter(world, hero), kind.numbers):
        raise Refused(reason)
    for other in worn(world, hero):
        if world.rules.gear.clashes(kind.numbers, item_kind(world, other).numbers):
            raise Refused(f"The {kind.name} takes both hands.")
    if target is not None:
        _require_target(world, hero, target, attacks.thrown_arms(world, hero, item))


def throw_refusal(world: World, hero: int, item: int, target: int | None = None) -> str | None:
    """Returns the reason why the throw would be refused. With no target, it judges all else."""
    return refusal_of(partial(_require_throwable, world, hero, item, target))


def throw(world: World, command: Throw) -> None:
    """Throws a weapon, which lands by the target unless it returns, or a potion, which shatters."""
    hero = command.hero
    target = command.target
    item = command.item
    _require_throwable(world, hero, item, target)
    kind = item_kind(world, item)
    at = world.where(target)
    if kind.carrier == "potion":
        _shatter(world, hero, item, at)
    else:
        attacks.strike(world, hero, target, attacks.thrown_arms(world, hero, item))
        if not any(effect.returns for effect in kind.magic):
            inventory.set_down(world, item, at)
    budgets.spend_action(world, hero, keep_moving=True)


def _shatter(world: World, hero: int, item: int, at: Point) -> None:
    kind = item_kind(world, item)
    bottle = seen_kind(world, item)
    assert kind.power
    world.emit(Handled(who(world, hero), "throws", bottle.name))
    world.delete(item)
    cast = casting.aimed(world, hero, Aim("creature"), at, f"the {kind.name}", bottle.sprite)
    attacks.provoke(world, hero, cast.targets[0])
    effect = dataclasses.replace(effect_named(world, kind.power.key), missile=bottle.sprite)
    casting.unleash(effect, cast, magic=False)
    identification.learn(world, kind)


def defend(world: World, command: Defend) -> None:
    """Takes the Defensive Stance, and strikes from it if there is a target and the rules allow."""
    hero = command.hero
    target = command.target
    _require_fight(world)
    if not world.rules.combat.has_stance:
        raise Refused("These rules have no Defensive Stance.")
    budgets.require_action(world, hero)
    arms = attacks.usable_arms(world, hero)
    if target is not None:
        _require_target(world, hero, target, arms)
    in_stance = replace(fighter(world, hero), defending=True)
    can_strike = world.rules.combat.can_strike(in_stance, arms.weapon)
    world.get(hero, Budget).defending = True
    world.emit(Braced(who(world, hero)))
    if target is not None and can_strike:
        attacks.strike(world, hero, target, arms)
    budgets.spend_action(world, hero)


def end_turn(world: World, command: EndTurn) -> None:
    _require_fight(world)
    budgets.require_go(world, command.hero)
    budgets.finish(world, command.hero)
