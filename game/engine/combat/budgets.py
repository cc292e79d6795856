"""Keeps count of what a round allows. Heroes and monsters spend from the same kind of budget."""

from collections.abc import Iterable

from game.engine.combat.attacks import reaches, wielded
from game.engine.core.creatures import fighter, granted, monster_kind, name_of, party
from game.engine.core.refusal import Refused
from game.engine.core.world import World, derived
from game.engine.map.vision import SIGHT_RADIUS
from game.model.components import KIT, Budget, Hero, Monster
from game.model.geometry import Point
from game.model.traits import Trait

FULL_PACE = 100
"""A monster's pace is a percentage of the rule set's move."""
SLOWED_BY = 3
"""A slowed creature's move is divided by this."""


def refill(world: World, creature: int) -> None:
    """Gives a creature its round, unless it is stunned or spent that on the blow which opened the fight."""
    budget = world.get(creature, Budget)
    budget.steps = full_move(world, creature)
    budget.action = True
    budget.moved = False
    budget.defending = False
    budget.guarding = None
    budget.braced = False
    budget.encore = "unearned"
    if budget.struck_first or Trait.STUNNED in granted(world, creature):
        budget.struck_first = False
        finish(world, creature)


@derived(*KIT)
def full_move(world: World, creature: int) -> int:
    """Returns how many steps a creature may take in a round."""
    hindrances = granted(world, creature)
    if Trait.HELD in hindrances:
        return 0
    steps = world.rules.combat.allowance(fighter(world, creature)).steps
    if world.has(creature, Monster):
        steps = steps * monster_kind(world, creature).pace // FULL_PACE
    if Trait.SLOW in hindrances:
        steps //= SLOWED_BY
    return max(1, steps)


@derived(*KIT)
def one_thing_only(world: World, creature: int) -> bool:
    """Says whether a creature must choose between moving and acting."""
    return world.rules.combat.allowance(fighter(world, creature)).moving_is_the_action


def finish(world: World, creature: int) -> None:
    """Gives up what is left of a creature's round."""
    budget = world.get(creature, Budget)
    budget.steps = 0
    budget.action = False
    budget.escapees = []
    if not world.fight:
        budget.moved = False


def spend_steps(world: World, creature: int, steps: int) -> None:
    budget = world.get(creature, Budget)
    budget.steps -= steps
    budget.moved = True
    if one_thing_only(world, creature):
        budget.action = False


def spend_action(world: World, creature: int, *, keep_moving: bool = False) -> None:
    """Ends a creature's round, unless it has earned a second action or may keep its steps."""
    budget = world.get(creature, Budget)
    if budget.encore == "earned":
        budget.encore = "taken"
        budget.action = True
        return
    steps_left = budget.steps
    finish(world, creature)
    if keep_moving and not one_thing_only(world, creature):
        budget.steps = steps_left


def may_strike(world: World, creature: int, targets: Iterable[int]) -> list[int]:
    """Returns the targets that a creature's round still lets it attack, in reach or not."""
    budget = world.get(creature, Budget)
    is_at_leisure = not world.fight and not budget.moved
    if budget.action or is_at_leisure:
        return list(targets)
    if wielded(world, creature).missile:  # Catching up allows no shot.
        return []
    return [foe for foe in targets if foe in budget.escapees]


def require_go(world: World, hero: int) -> None:
    """Refuses a hero who has finished the round, since free deeds too belong to a hero's go."""
    if world.fight and is_done(world, hero):
        raise Refused(f"{name_of(world, hero)} has finished this round.")


def require_action(world: World, hero: int) -> None:
    """Refuses a hero who has spent this round's action."""
    if not world.fight:
        return
    budget = world.get(hero, Budget)
    if not budget.action:
        deed = "moved" if budget.moved and one_thing_only(world, hero) else "acted"
        raise Refused(f"{name_of(world, hero)} has already {deed} this round.")


def is_done(world: World, hero: int) -> bool:
    """Says whether a hero has no action left, no steps, and no blow at a foe that they have caught up."""
    budget = world.get(hero, Budget)
    if budget.action or budget.steps:
        return False
    escapees = [foe for foe in budget.escapees if world.exists(foe)]
    return not any(_threatens(world, hero, world.where(foe)) for foe in escapees)


def _threatens(world: World, creature: int, at: Point) -> bool:
    """Says whether a creature could strike this tile in melee."""
    arms = wielded(world, creature)
    if arms.missile or Trait.ALOFT in granted(world, creature):
        return False
    return reaches(world.floor.clear, arms.reach, world.where(creature), at)


def move(world: World, mover: int, to: Point) -> None:
    """Moves a creature by its own legs, which in a fight may count as a retreat."""
    budget = world.get(mover, Budget)
    if world.fight and budget.began_at is None:
        budget.began_at = world.where(mover)
    world.place(mover, to)


def catches_up(world: World, monster: int, foe: int) -> bool:
    """Says whether a monster may strike at the end of a move: its foe has run from it twice, or knocked it back."""
    if wielded(world, monster).missile:
        return False
    if foe in world.get(monster, Budget).escapees:
        return True
    budget = world.get(foe, Budget)
    if budget.began_at is None or monster not in budget.retreated_from:
        return False
    at = world.where(monster)
    return at.distance(world.where(foe)) > at.distance(budget.began_at)


def note_retreat(world: World, creature: int) -> None:
    """Ends a creature's go. A foe that it has moved away from twice running may strike on catching it up."""
    budget = world.get(creature, Budget)
    began_at = budget.began_at
    last_round = budget.retreated_from
    budget.began_at = None
    budget.retreated_from = []
    if began_at is None:
        return
    at = world.where(creature)
    foes = world.near([began_at], SIGHT_RADIUS, Monster) if world.has(creature, Hero) else party(world)
    for foe in foes:
        foe_at = world.where(foe)
        if foe_at.distance(at) <= foe_at.distance(began_at):
            continue
        budget.retreated_from.append(foe)
        escapees = world.get(foe, Budget).escapees
        if foe in last_round and creature not in escapees:
            escapees.append(creature)
