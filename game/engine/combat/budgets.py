"""What a round allows. Heroes and monsters spend from the same kind of budget."""

from collections.abc import Iterable

from game.engine.combat.attacks import reaches, wielded
from game.engine.core.creatures import fighter, granted, monster_kind, name_of, party
from game.engine.core.refusal import Refused
from game.engine.core.world import World, derived
from game.engine.map.vision import SIGHT_RADIUS
from game.model.components import KIT, Budget, Hero, Monster
from game.model.geometry import Point
from game.model.traits import Trait


def refill(world: World, creature: int) -> None:
    budget = world.get(creature, Budget)
    budget.steps = full_move(world, creature)
    budget.action, budget.moved, budget.defending, budget.encore = True, False, False, "unearned"
    if budget.struck_first or Trait.STUNNED in granted(world, creature):
        budget.struck_first = False
        finish(world, creature)


@derived(*KIT)
def full_move(world: World, creature: int) -> int:
    pace = monster_kind(world, creature).pace if world.has(creature, Monster) else 100
    hindrances = granted(world, creature)
    steps = (
        world.rules.combat.allowance(fighter(world, creature)).steps
        * pace
        // (300 if Trait.SLOW in hindrances else 100)
    )
    return 0 if Trait.HELD in hindrances else max(1, steps)


@derived(*KIT)
def one_thing_only(world: World, creature: int) -> bool:
    return world.rules.combat.allowance(fighter(world, creature)).moving_is_the_action


def finish(world: World, creature: int) -> None:
    budget = world.get(creature, Budget)
    budget.steps, budget.action, budget.escapees = 0, False, []
    budget.moved &= bool(world.fight)


def spend_steps(world: World, creature: int, steps: int) -> None:
    budget = world.get(creature, Budget)
    budget.steps -= steps
    budget.moved = True
    if one_thing_only(world, creature):
        budget.action = False


def spend_action(world: World, creature: int, *, keep_moving: bool = False) -> None:
    budget = world.get(creature, Budget)
    if budget.encore == "earned":
        budget.encore, budget.action = "taken", True
        return
    steps = budget.steps if keep_moving and not one_thing_only(world, creature) else 0
    finish(world, creature)
    budget.steps = steps


def may_strike(world: World, creature: int, targets: Iterable[int]) -> list[int]:
    """Those that its round still lets it attack, in reach or not. Catching up allows no shot."""
    budget = world.get(creature, Budget)
    if budget.action or not (world.fight or budget.moved):
        return list(targets)
    return [] if wielded(world, creature).missile else [foe for foe in targets if foe in budget.escapees]


def require_go(world: World, hero: int) -> None:
    """Free deeds too belong to a hero's go."""
    if world.fight and is_done(world, hero):
        raise Refused(f"{name_of(world, hero)} has finished this round.")


def require_action(world: World, hero: int) -> None:
    if world.fight and not world.get(hero, Budget).action:
        did = "moved" if world.get(hero, Budget).moved and one_thing_only(world, hero) else "acted"
        raise Refused(f"{name_of(world, hero)} has already {did} this round.")


def is_done(world: World, hero: int) -> bool:
    budget = world.get(hero, Budget)
    within_reach = (foe for foe in budget.escapees if world.exists(foe) and _threatens(world, hero, world.where(foe)))
    return not (budget.action or budget.steps or any(within_reach))


def _threatens(world: World, creature: int, at: Point) -> bool:
    arms = wielded(world, creature)
    return (
        not arms.missile
        and Trait.ALOFT not in granted(world, creature)
        and reaches(world.floor.clear, arms.reach, world.where(creature), at)
    )


def move(world: World, mover: int, to: Point) -> None:
    """Moves a creature by its own legs, which in a fight may count as a retreat."""
    budget = world.get(mover, Budget)
    if world.fight and budget.began_at is None:
        budget.began_at = world.where(mover)
    world.place(mover, to)


def note_retreat(world: World, creature: int) -> None:
    """Ends a creature's go. A foe that it has now moved away from twice running may strike on catching it up."""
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
