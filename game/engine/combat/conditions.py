"""Puts conditions on creatures, and takes them off."""

from collections.abc import Callable

from game.engine.combat import checks
from game.engine.core import clock
from game.engine.core.creatures import conditions_on, fighter, granted, is_alive, name_of, who
from game.engine.core.world import World
from game.engine.map import surfaces, vision
from game.model.catalogue import ConditionKind
from game.model.components import Budget, Condition, Hero, Monster, Position
from game.model.events import ConditionChanged, Message
from game.model.geometry import Point
from game.model.ruleset import Purpose
from game.model.traits import Trait


def inflict(world: World, creature: int, key: str, *, while_worn: int | None = None) -> None:
    """Puts a condition on a creature, unless it is immune or resists. One that is already there starts afresh."""
    kind = world.catalogue.conditions[key]
    if not is_alive(world, creature) or is_immune(world, creature, key):
        return
    if world.has(creature, Hero):
        at_peace = not (world.fight or world.clock.blow_struck)
        if at_peace and kind.rounds and not kind.escape:
            _outlast(world, creature, kind)
            return
        if kind.resist and _resists(world, creature, kind.resist):
            return
    _begin(world, creature, kind, while_worn)


def is_immune(world: World, creature: int, key: str) -> bool:
    kind = world.catalogue.conditions[key]
    present = [other.key for other in conditions_on(world, creature).values()]
    # If a condition that leads to another could start afresh, the other would never come.
    if kind.then and (kind.key in present or kind.then in present):
        return True
    if kind.quenched and world.has(creature, Position) and is_quenched(world, kind, world.where(creature)):
        return True
    return not fighter(world, creature).tags.isdisjoint(kind.spares)


def is_quenched(world: World, kind: ConditionKind, at: Point) -> bool:
    """Says whether water on this tile puts an end to a condition."""
    return kind.quenched and surfaces.is_wet(world, at)


def _begin(world: World, creature: int, kind: ConditionKind, while_worn: int | None) -> None:
    for entity, other in conditions_on(world, creature).items():
        if other is kind:
            world.delete(entity)
    must_get_free = kind.escape and world.has(creature, Hero)
    rounds = kind.rounds if kind.rounds and not must_get_free else None
    ends_at_turn = world.clock.turn + 1 + kind.turns if kind.turns else None
    world.create(Condition(creature, kind.key, rounds, ends_at_turn, while_worn))
    budget = world.get(creature, Budget)
    if Trait.HELD in kind.traits or Trait.STUNNED in kind.traits:
        budget.steps = 0
    if Trait.STUNNED in kind.traits:
        budget.action = False
    _announce(world, creature, kind, began=True)


def _outlast(world: World, hero: int, kind: ConditionKind) -> None:
    """Outside a fight a few rounds are nothing, but the party must wait for a hero who cannot move."""
    if Trait.STUNNED in kind.traits and not world.clock.turns_owed:
        world.emit(Message(f"{name_of(world, hero)} is {kind.name}, and ten minutes are lost.", "warning"))
        clock.spend_turn(world)


def _resists(world: World, hero: int, purpose: Purpose) -> bool:
    antidote = granted(world, hero).get(Trait.POISON_PROOF)
    if purpose is Purpose.POISON and antidote:
        world.emit(Message(f"The {antidote} keeps {name_of(world, hero)} from poison.", "good"))
        return True
    return checks.passes(world, hero, purpose)


def lift(world: World, entity: int) -> None:
    """Ends the condition that this entity is, and starts any that follows it."""
    condition = world.find(entity, Condition)
    if not condition:  # When several end together, one that follows an earlier may have replaced this one.
        return
    kind = world.catalogue.conditions[condition.kind]
    world.delete(entity)
    _announce(world, condition.on, kind, began=False)
    if kind.then and (world.fight or world.has(condition.on, Monster)):
        inflict(world, condition.on, kind.then)


def lift_expired(world: World) -> None:
    """Ends the heroes' conditions whose last round is over."""
    for entity, _ in world.each(Condition):
        lift_if_expired(world, entity)


def lift_if_expired(world: World, entity: int) -> None:
    condition = world.find(entity, Condition)
    if condition and condition.rounds_left == 0:
        lift(world, entity)


def lift_where(world: World, creature: int, applies: Callable[[ConditionKind], object]) -> None:
    """Ends each of a creature's conditions that `applies` picks."""
    for entity, kind in conditions_on(world, creature).items():
        if applies(kind):
            lift(world, entity)


def forget(world: World, creature: int) -> None:
    """Removes, unannounced, the conditions of a creature that is leaving the game."""
    for entity in conditions_on(world, creature):
        world.delete(entity)


def absorbs_spell(world: World, creature: int) -> bool:
    """Spends a creature's ward on a spell, and says whether it had one."""
    if Trait.WARDED not in granted(world, creature):
        return False
    world.emit(Message(f"{name_of(world, creature)}’s ward absorbs the spell.", "good"))
    lift_where(world, creature, lambda kind: Trait.WARDED in kind.traits)
    return True


def _announce(world: World, creature: int, kind: ConditionKind, *, began: bool) -> None:
    if is_alive(world, creature) and vision.is_watched(world, creature):
        world.emit(ConditionChanged(who(world, creature), kind.name, kind.harmful, began))
