"""Lists a hero's moves, and previews each of them."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.engine.combat import budgets, conditions
from game.engine.core.creatures import health_left
from game.engine.core.refusal import refusal_of
from game.engine.core.world import World
from game.engine.exploration import traps
from game.engine.moves import performing, repertoire
from game.engine.moves.attempt import arms_for
from game.model.components import Trap
from game.model.geometry import Point
from game.model.moves import MovePlan
from game.model.ruleset import Harm
from game.session.session import Session
from game.session.view.hits import Hit, Risk, blow_hit, harm_hit, risk_from
from game.session.view.outlook import Outlook, foresee, supposing, take_stock


class MoveOffer(NamedTuple):
    key: str
    name: str
    text: str
    icon: str
    spends: bool
    """It uses something up."""
    refusal: str
    """This says why it cannot be made now. It is empty if it can."""


def moves_of(session: Session, hero: int, origin: Point | None = None) -> list[MoveOffer]:
    """Lists the moves of a hero's gear, and then those that the ground offers, here or after a walk to `origin`."""
    world = session.world
    offers = []
    with _standing(world, hero, origin):
        for kind in repertoire.moves_known(world, hero):
            refusal = refusal_of(partial(repertoire.require_a_use, world, hero, kind)) or ""
            offers.append(MoveOffer(kind.key, kind.name, kind.text, kind.icon, kind.spends, refusal))
    return offers


def plans_for(session: Session, hero: int, key: str, origin: Point | None = None) -> dict[Point, MovePlan]:
    """Maps each tile that a move can be aimed at to its plan. `origin` supposes that the hero has walked there.

    A move that needs no aim has one plan, at the hero's own tile. There is none if the move would be refused, as it
    is after any walk where moving is a hero's action.
    """
    world = session.world
    kind = world.catalogue.moves[key]
    if origin not in (None, world.where(hero)) and budgets.one_thing_only(world, hero):
        return {}
    with _standing(world, hero, origin):
        if refusal_of(partial(repertoire.require_ready, world, hero, kind)):
            return {}
        return {plan.command.at: plan for plan in repertoire.each_plan(world, hero, kind)}


def risks_of_move(session: Session, plan: MovePlan) -> dict[int, Risk]:
    """Returns the exact odds of what the move itself does to each foe that it may hurt."""
    world = session.world
    hero = plan.command.hero
    arms = arms_for(world, hero, world.catalogue.moves[plan.command.move])
    hits: dict[int, list[Hit]] = defaultdict(list)
    for blow in plan.blows:
        hits[blow.target].append(blow_hit(world, hero, blow.target, arms, in_cover=blow.in_cover))
    for hit in plan.harms:
        hits[hit.target].append(harm_hit(world, hero, hit.target, hit.harm))
    risks = {foe: risk_from(world, foe, its) for foe, its in hits.items()}
    for foe, trap in plan.springs:
        if power := traps.trap_kind(world, trap).harm:
            risks[foe] = risk_from(world, foe, [harm_hit(world, None, foe, Harm(power))])
    for foe in plan.falls:
        risks[foe] = Risk(Fraction(1), Fraction(1), Fraction(health_left(world, foe)))
    return risks


def outlook_after_move(session: Session, plan: MovePlan) -> Outlook:
    """Returns the outlook once the move is made, supposing that none of its own rolls wounds anybody."""
    with rehearsing(session.world, plan):
        return foresee(session.world)


@contextmanager
def rehearsing(world: World, plan: MovePlan) -> Iterator[None]:
    """Shows the world as it would be after all that is certain in a move, and after any walk that comes before it."""
    with supposing(world, _walk_to(world, plan.command.hero, plan.origin)):
        performing.provoke_targets(world, plan)
        performing.move_creatures(world, plan)
        performing.take_effect(world, plan)
        for foe, trap in plan.springs:
            kind = traps.trap_kind(world, trap)
            world.amend(trap, Trap, armed=kind.lasting)
            if kind.condition:
                conditions.inflict(world, foe, kind.condition)
        for foe in plan.falls:
            world.delete(foe)
        take_stock(world)
        yield


def _standing(world: World, hero: int, origin: Point | None) -> AbstractContextManager[None]:
    walk = _walk_to(world, hero, origin)
    return supposing(world, walk) if walk else nullcontext()


def _walk_to(world: World, hero: int, origin: Point | None) -> dict[int, Point]:
    return {hero: origin} if origin and origin != world.where(hero) else {}
