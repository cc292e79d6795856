"""Says what a hero's go offers: a foe to attack, or a gear move that would bear on the fight."""

from collections.abc import Iterator

from game.engine.combat.attacks import reaches
from game.model.geometry import Point
from game.model.moves import MovePlan
from game.model.traits import Trait
from game.session.queries import moves
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.snapshots import HeroView, View


def useful_moves(session: Session, hero: HeroView, origin: Point | None = None) -> Iterator[MovePlan]:
    """Yields the moves that would affect a waking foe, or guard a threatened friend. None uses anything up."""
    for offer in moves.moves_of(session, hero.who.id, origin):
        if offer.spends or offer.refusal:
            continue
        for plan in moves.plans_for(session, hero.who.id, offer.key, origin).values():
            yield from (way for way in plan.ways if _is_useful(session, way))


def _is_useful(session: Session, plan: MovePlan) -> bool:
    if plan.guards:
        return any(hit.by for hit in session.outlook.hits.get(plan.guards, ()))
    if plan.braces:
        return any(at in plan.tiles for shown in session.outlook.intents for at in shown.intent.route)
    return any(monster.who.id in plan.targets and not monster.is_at_rest for monster in session.view.monsters)


def is_idle(session: Session, hero: HeroView) -> bool:
    """Says whether a go offers nothing, even after any walk that would leave the hero their action."""
    view = session.view
    if any(monster.who.id in hero.targets and not monster.is_at_rest for monster in view.monsters):
        return False
    routes = Routes(view, hero)
    tiles = [at for at in routes.distances.between(1, hero.steps) if at not in routes.allies]
    if any(_could_attack_after_walking(view, hero, at) for at in tiles):
        return False
    origins = [hero.who.at] if hero.one_thing_only else [hero.who.at, *tiles]
    return not any(any(useful_moves(session, hero, origin)) for origin in origins)


def _could_attack_after_walking(view: View, hero: HeroView, at: Point) -> bool:
    arms = hero.wielded
    is_pressed = any(monster.who.at.distance(at) <= 1 for monster in view.monsters)
    # An archer with a foe at their elbow has only fists.
    reach = 1 if arms.missile and is_pressed and Trait.POINT_BLANK not in hero.traits else arms.reach
    for monster in view.monsters:
        is_caught_up = monster.who.id in hero.escapees and not arms.missile
        if monster.is_at_rest or (hero.one_thing_only and not is_caught_up):
            continue
        if reaches(view.chart.clear, reach, at, monster.who.at):
            return True
    return False
