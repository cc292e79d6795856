"""A hero's choices in a round."""

from msgspec.structs import replace

from game.engine import budgets, combat, packs
from game.engine.creatures import fighter, item_kind, name_of, who
from game.engine.world import Refused, World
from game.model.commands import Attack, Defend, EndTurn, Throw
from game.model.components import Budget
from game.model.events import Braced
from game.model.words import capital


def _require_target(world: World, hero: int, target: int, arms: combat.Arms) -> None:
    if target not in world.delve.in_sight:
        raise Refused("There is no such enemy in sight.")
    if combat.reaches(world.floor.clear, arms, world.where(hero), world.where(target)):
        return
    if arms is combat.FISTS and combat.wielded(world, hero).missile:
        raise Refused(f"{name_of(world, hero)} cannot shoot with an enemy so close.")
    raise Refused(capital(f"{name_of(world, target)} is out of {name_of(world, hero)}’s reach."))


def _require_fight(world: World) -> None:
    if not world.delve.fight:
        raise Refused("There is no fight.")


def attack(world: World, command: Attack) -> None:
    hero, target = command.hero, command.target
    arms = combat.usable_arms(world, hero)
    if not budgets.may_strike(world, hero, [target]):
        budgets.require_action(world, hero)
    _require_target(world, hero, target, arms)
    combat.strike(world, hero, target, arms)
    budgets.spend_action(world, hero, keep_moving=command.keep_moving)


def throw(world: World, command: Throw) -> None:
    hero, item = command.hero, command.item
    if item not in packs.pack(world, hero) or not item_kind(world, item).throw_range:
        raise Refused(f"{name_of(world, hero)} has no such thing to throw.")
    budgets.require_action(world, hero)
    arms = combat.thrown_arms(item_kind(world, item))
    _require_target(world, hero, command.target, arms)
    combat.strike(world, hero, command.target, arms)
    packs.set_down(world, item, world.where(command.target))
    budgets.spend_action(world, hero)


def defend(world: World, command: Defend) -> None:
    hero, target = command.hero, command.target
    _require_fight(world)
    if not world.rules.has_stance:
        raise Refused("These rules have no Defensive Stance.")
    budgets.require_action(world, hero)
    arms = combat.usable_arms(world, hero)
    if target is not None:
        _require_target(world, hero, target, arms)
    can_strike = world.rules.can_strike(replace(fighter(world, hero), defending=True), arms.weapon)
    world.get(hero, Budget).defending = True
    world.emit(Braced(who(world, hero)))
    if target is not None and can_strike:
        combat.strike(world, hero, target, arms)
    budgets.spend_action(world, hero)


def end_turn(world: World, command: EndTurn) -> None:
    _require_fight(world)
    budgets.require_go(world, command.hero)
    budgets.finish(world, command.hero)
