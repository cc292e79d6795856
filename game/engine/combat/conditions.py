"""Puts conditions on creatures, and takes them off."""

from collections.abc import Callable

from game.engine.combat import checks
from game.engine.core import clock
from game.engine.core.creatures import conditions_on, fighter, granted, is_alive, name_of, who
from game.engine.core.world import World
from game.engine.map import vision
from game.model.catalogue import ConditionKind
from game.model.components import Budget, Condition, Hero, Monster
from game.model.events import ConditionChanged, Message
from game.model.ruleset import Purpose
from game.model.traits import Trait


def inflict(world: World, creature: int, key: str, *, while_worn: int | None = None) -> None:
    """One that is already there starts afresh, unless something follows it: that would never come."""
    kind, present = world.catalogue.conditions[key], conditions_on(world, creature)
    is_hero, keys = world.has(creature, Hero), [other.key for other in present.values()]
    immune = kind.then and (key in keys or kind.then in keys)
    if not is_alive(world, creature) or immune or fighter(world, creature).tags.intersection(kind.spares):
        return
    if is_hero and kind.rounds and not (kind.escape or world.fight or world.clock.blow_struck):
        _outlast(world, creature, kind)
        return
    if is_hero and kind.resist and _resists(world, creature, kind.resist):
        return
    for entity, other in present.items():
        if other is kind:
            world.delete(entity)
    rounds = None if (is_hero and kind.escape) or not kind.rounds else kind.rounds
    ends_at_turn = world.clock.turn + 1 + kind.turns if kind.turns else None
    world.create(Condition(creature, key, rounds, ends_at_turn, while_worn))
    budget = world.get(creature, Budget)
    if kind.traits & {Trait.HELD, Trait.STUNNED}:
        budget.steps, budget.action = 0, budget.action and Trait.STUNNED not in kind.traits
    _announce(world, creature, kind, began=True)


def _outlast(world: World, hero: int, kind: ConditionKind) -> None:
    """Outside a fight a few rounds are nothing, but the party must wait for a hero who cannot move."""
    if Trait.STUNNED in kind.traits and not world.clock.turns_owed:
        world.emit(Message(f"{name_of(world, hero)} is {kind.name}, and ten minutes are lost.", "warning"))
        clock.spend_turn(world)


def _resists(world: World, hero: int, purpose: Purpose) -> bool:
    if purpose is Purpose.POISON and (source := granted(world, hero).get(Trait.POISON_PROOF)):
        world.emit(Message(f"The {source} keeps {name_of(world, hero)} from poison.", "good"))
        return True
    return checks.passes(world, hero, purpose)


def lift(world: World, entity: int) -> None:
    condition = world.get(entity, Condition)
    kind = world.catalogue.conditions[condition.kind]
    world.delete(entity)
    _announce(world, condition.on, kind, began=False)
    if kind.then and (world.fight or world.has(condition.on, Monster)):
        inflict(world, condition.on, kind.then)


def lift_where(world: World, creature: int, applies: Callable[[ConditionKind], object]) -> None:
    for entity, kind in conditions_on(world, creature).items():
        if applies(kind):
            lift(world, entity)


def forget(world: World, creature: int) -> None:
    for entity in conditions_on(world, creature):
        world.delete(entity)


def absorbs_spell(world: World, creature: int) -> bool:
    if Trait.WARDED not in granted(world, creature):
        return False
    world.emit(Message(f"{name_of(world, creature)}’s ward absorbs the spell.", "good"))
    lift_where(world, creature, lambda kind: Trait.WARDED in kind.traits)
    return True


def _announce(world: World, creature: int, kind: ConditionKind, *, began: bool) -> None:
    if is_alive(world, creature) and vision.is_watched(world, creature):
        world.emit(ConditionChanged(who(world, creature), kind.name, kind.harmful, began))
