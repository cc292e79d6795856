"""A job is whatever a hero does with a skill, a stat or a tool. Each is planned first, so its chance can be shown."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.engine.combat import budgets, checks
from game.engine.core import clock
from game.engine.core.creatures import health_left, party, worn
from game.engine.core.refusal import Refused, refusal_of
from game.engine.core.world import World
from game.engine.exploration.looting import carriers_for
from game.engine.items import identification
from game.engine.jobs import (
    crafts,
    crossings,
    dealing,
    first_aid,
    fixtures,
    foiling,
    locks,
    map_making,
    parley,
    trapwork,
)
from game.engine.jobs.plan import Cost, Group, Plan
from game.model.commands import Subject, Work
from game.model.components import Carried, Chest, Fallen, Hero, Laid, Lock, Monster, Prop, Seen, Trap
from game.model.geometry import Point, inside

CERTAIN = Fraction(2)
"""A job with no roll ranks as if it had this chance, which beats any roll."""

_PLANNERS_WITH_NO_SUBJECT: tuple[Callable[[World, int], Iterator[Plan]], ...] = (
    trapwork.escaping,
    crossings.way_back,
    crafts.recipes,
    trapwork.building,
    map_making.questions,
)

_PLANNERS_BY_COMPONENT: tuple[tuple[type, Callable[[World, int, int], Iterator[Plan]]], ...] = (
    (Hero, first_aid.tending),
    (Fallen, first_aid.stabilising),
    (Monster, parley.parley),
    (Monster, foiling.on_monster),
    (Monster, dealing.choices),
    (Prop, foiling.on_captive),
    (Carried, crafts.on_item),
    (Lock, locks.locks),
    (Chest, fixtures.fixtures),
    (Trap, trapwork.on_trap),
    (Laid, crossings.on_ladder),
)


class Offer(NamedTuple):
    """Holds a job as the player is shown it, with the command that does it."""

    command: Work
    plan: Plan
    chance: Fraction | None
    """This is None when there is no roll."""
    lacks: str | None
    """This says why it cannot be tried."""


def _plans(world: World, hero: int, subject: Subject) -> Iterator[Plan]:
    if subject is None:
        for plans in _PLANNERS_WITH_NO_SUBJECT:
            yield from plans(world, hero)
    elif isinstance(subject, Point):
        if inside(world.floor.known.shape, subject):
            yield from crossings.at_the_edge(world, hero, subject)
    elif _is_known(world, subject):
        for component, planner in _PLANNERS_BY_COMPONENT:
            if world.has(subject, component):
                yield from planner(world, hero, subject)


def _is_known(world: World, entity: int) -> bool:
    if world.has(entity, Monster) and entity not in world.exploration.in_sight:
        return False
    return world.has(entity, Seen) or world.has(entity, Hero) or world.has(entity, Carried)


def _is_in_reach(world: World, hero: int, subject: Subject) -> bool:
    if subject is None:
        return True
    if isinstance(subject, Point):
        at = subject
    elif any(world.has(subject, kind) for kind in (Hero, Fallen, Monster, Carried)):
        return True
    else:
        at = world.where(subject)
    return any(world.where(helper).distance(at) <= 1 for helper in carriers_for(world, hero))


def _obstacle(world: World, hero: int, plan: Plan) -> str | None:
    """Returns what the plan lacks or, in a fight, why the hero has no time for it."""
    if plan.lacks or not world.fight:
        return plan.lacks
    if plan.cost is Cost.TURN or plan.group is Group.FIRST_AID:
        return "There is no time for that until the fight is over."
    require = budgets.require_action if plan.cost is Cost.ACTION else budgets.require_go
    return refusal_of(partial(require, world, hero))


def _offer(world: World, hero: int, subject: Subject, plan: Plan) -> Offer:
    chance = checks.odds(world, hero, plan.check) if plan.check else None
    lacks = _obstacle(world, hero, plan)
    if not lacks and chance == 0 and not plan.done_either_way:
        lacks = "Nobody has any chance at it."
    return Offer(Work(hero, plan.job, subject), plan, chance, lacks or None)


def _merit(world: World, offer: Offer) -> tuple[bool, Fraction, int]:
    """Ranks the heroes for one job: those who can try it, then the likeliest, then the healthiest."""
    chance = CERTAIN if offer.chance is None else offer.chance
    return not offer.lacks, chance, health_left(world, offer.command.hero)


def offers(world: World, subject: Subject, heroes: Sequence[int]) -> list[Offer]:
    """Returns each job once, for whichever of these heroes has the best chance. Distance is no bar here."""
    rivals: dict[tuple[str, int | None], list[Offer]] = {}
    for hero in heroes:
        for plan in _plans(world, hero, subject):
            owner = hero if plan.personal else None
            rivals.setdefault((plan.job, owner), []).append(_offer(world, hero, subject, plan))
    return [max(for_one_job, key=partial(_merit, world)) for for_one_job in rivals.values()]


def subjects_at_hand(world: World, hero: int) -> list[Subject]:
    """Returns all that the party could work on without taking a step."""
    within_a_step = []
    for helper in carriers_for(world, hero):
        at = world.where(helper)
        within_a_step += [at, *at.neighbours()]
    tiles = list(dict.fromkeys(within_a_step))
    seen = [thing for at in tiles for thing in world.on_tile(at, Seen)]
    things = [thing for thing in seen if not (world.has(thing, Fallen) or world.has(thing, Monster))]
    bodies = [body for body, _ in world.each(Fallen)]
    potions = identification.unknown_potions(world)
    gear = [item for ally in party(world) for item in worn(world, ally)]
    return [*bodies, *party(world), *things, *tiles, *world.exploration.in_sight, *potions, None, *gear]


def work(world: World, command: Work) -> None:
    """Plans the job again, charges its cost, rolls its check if it has one, and carries out what comes of that."""
    hero = command.hero
    plans = _plans(world, hero, command.subject)
    plan = next((plan for plan in plans if plan.job == command.job), None)
    if not plan:
        raise Refused("There is no such job to do.")
    if reason := _obstacle(world, hero, plan):
        raise Refused(reason)
    if not _is_in_reach(world, hero, command.subject):
        raise Refused("That is not within reach.")
    if plan.cost is Cost.TURN:
        clock.spend_turn(world)
    if plan.check is None or checks.roll(world, hero, plan.check).success:
        plan.succeed()
    else:
        plan.fail()
    if plan.cost is Cost.ACTION:
        budgets.spend_action(world, hero, keep_moving=True)
