"""What a round allows. Heroes and monsters spend from the same kind of budget."""

from collections.abc import Iterable

from game.engine.combat import reaches, wielded
from game.engine.creatures import fighter, granted, monster_kind, name_of, party
from game.engine.sight import SIGHT_RADIUS
from game.engine.world import Refused, World, derived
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
    steps = world.rules.allowance(fighter(world, creature)).steps * pace // (300 if Trait.SLOW in hindrances else 100)
    return 0 if Trait.HELD in hindrances else max(1, steps)


@derived(*KIT)
def one_thing_only(world: World, creature: int) -> bool:
    return world.rules.allowance(fighter(world, creature)).moving_is_the_action


def finish(world: World, creature: int) -> None:
    budget = world.get(creature, Budget)
    budget.steps, budget.action, budget.escapees = 0, False, []
    budget.moved &= bool(world.delve.fight)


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
    if budget.action or not (world.delve.fight or budget.moved):
        return list(targets)
    return [] if wielded(world, creature).missile else [foe for foe in targets if foe in budget.escapees]


def require_go(world: World, hero: int) -> None:
    """Free deeds too belong to a hero's go."""
    if world.delve.fight and is_done(world, hero):
        raise Refused(f"{name_of(world, hero)} has finished this round.")


def require_action(world: World, hero: int) -> None:
    if world.delve.fight and not world.get(hero, Budget).action:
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


def move_in_view_of_foes(world: World, mover: int, to: Point) -> None:
    """In a fight, foes whose reach it leaves may strike as they catch it up."""
    close = []
    if world.delve.fight:
        start = world.where(mover)
        foes = world.near([start], SIGHT_RADIUS, Monster) if world.has(mover, Hero) else party(world)
        close = [foe for foe in foes if _threatens(world, foe, start)]
    world.place(mover, to)
    for foe in close:
        escapees = world.get(foe, Budget).escapees
        if mover not in escapees and not _threatens(world, foe, to):
            escapees.append(mover)
