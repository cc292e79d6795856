"""Jobs: whatever a hero does with a skill, a stat or a tool. Each is planned first, so its chance can be shown."""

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
from game.engine.jobs import crafts, crossings, first_aid, fixtures, locks, parley, trapwork
from game.engine.jobs.plan import Plan
from game.model.commands import Subject, Work
from game.model.components import Carried, Chest, Fallen, Hero, Laid, Lock, Monster, Seen, Trap
from game.model.geometry import Point, inside


class Offer(NamedTuple):
    command: Work
    plan: Plan
    chance: Fraction | None
    """None when there is no roll."""
    lacks: str | None


def _plans(world: World, hero: int, subject: Subject) -> Iterator[Plan]:
    if subject is None:
        for plans in trapwork.escaping, crossings.way_back, crafts.recipes, trapwork.building, parley.map_making:
            yield from plans(world, hero)
    elif isinstance(subject, Point):
        if inside(world.floor.known.shape, subject):
            yield from crossings.at_the_edge(world, hero, subject)
    elif world.has(subject, Seen) or world.has(subject, Hero) or world.has(subject, Carried):
        for component, planner in _BY_COMPONENT:
            if world.has(subject, component) and (component is not Monster or subject in world.exploration.in_sight):
                yield from planner(world, hero, subject)


_BY_COMPONENT: tuple[tuple[type, Callable[[World, int, int], Iterator[Plan]]], ...] = (
    (Hero, first_aid.tending),
    (Fallen, first_aid.stabilising),
    (Monster, parley.parley),
    (Carried, crafts.on_item),
    (Lock, locks.locks),
    (Chest, fixtures.fixtures),
    (Trap, trapwork.on_trap),
    (Laid, crossings.on_ladder),
)


def _is_in_reach(world: World, hero: int, subject: Subject) -> bool:
    if subject is None or (
        not isinstance(subject, Point) and any(world.has(subject, kind) for kind in (Hero, Fallen, Monster, Carried))
    ):
        return True
    at = subject if isinstance(subject, Point) else world.where(subject)
    return any(world.where(hand).distance(at) <= 1 for hand in carriers_for(world, hero))


def _obstacle(world: World, hero: int, plan: Plan) -> str | None:
    if plan.lacks or not world.fight:
        return plan.lacks
    if plan.cost == "10 minutes" or plan.group == "First Aid":
        return "There is no time for that until the fight is over."
    return refusal_of(partial(budgets.require_action if plan.cost == "an action" else budgets.require_go, world, hero))


def offers(world: World, subject: Subject, heroes: Sequence[int]) -> list[Offer]:
    """Each job once, for whichever of these heroes has the best chance. Distance is no bar here."""
    by_job: dict[tuple[str, str], list[Offer]] = {}
    for hero in heroes:
        for plan in _plans(world, hero, subject):
            chance = checks.odds(world, hero, plan.check) if plan.check else None
            by_job.setdefault((plan.job, plan.label), []).append(
                Offer(
                    Work(hero, plan.job, subject),
                    plan,
                    chance,
                    _obstacle(world, hero, plan)
                    or ("Nobody has any chance at it." if chance == 0 and not plan.done_either_way else None),
                )
            )

    def merit(offer: Offer) -> tuple[bool, Fraction, int]:
        return (
            not offer.lacks,
            Fraction(2) if offer.chance is None else offer.chance,
            health_left(world, offer.command.hero),
        )

    return [max(rivals, key=merit) for rivals in by_job.values()]


def subjects_at_hand(world: World, hero: int) -> list[Subject]:
    """All that the party could work on without taking a step."""
    tiles = dict.fromkeys(
        at for hand in carriers_for(world, hero) for at in (world.where(hand), *world.where(hand).neighbours())
    )
    things = [
        thing
        for at in tiles
        for thing in world.on_tile(at, Seen)
        if not (world.has(thing, Fallen) or world.has(thing, Monster))
    ]
    gear = [item for ally in party(world) for item in worn(world, ally)]
    bodies = [body for body, _ in world.each(Fallen)]
    return [
        *bodies,
        *party(world),
        *things,
        *tiles,
        *world.exploration.in_sight,
        *identification.unknown_potions(world),
        None,
        *gear,
    ]


def work(world: World, command: Work) -> None:
    hero = command.hero
    plan = next((plan for plan in _plans(world, hero, command.subject) if plan.job == command.job), None)
    if not plan:
        raise Refused("There is no such job to do.")
    if reason := _obstacle(world, hero, plan):
        raise Refused(reason)
    if not _is_in_reach(world, hero, command.subject):
        raise Refused("That is not within reach.")
    if plan.cost == "10 minutes":
        clock.spend_turn(world)
    success = not plan.check or checks.roll(world, hero, plan.check).success
    (plan.succeed if success else plan.fail)()
    if plan.cost == "an action":
        budgets.spend_action(world, hero, keep_moving=True)
