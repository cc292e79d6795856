"""When it pays to spend something in a fight, or to give ground. The bot and the arena play by these."""

from collections.abc import Iterator
from fractions import Fraction

from game.model.commands import Command, Use, Walk
from game.session.queries import advice, targeting
from game.session.queries.danger import chances_of_dying
from game.session.queries.routes import Routes
from game.session.queries.targeting import Preview
from game.session.session import Session
from game.session.view.snapshots import HeroView, View

PERIL = Fraction(1, 5)
WORTH_A_CHARGE, WORTH_A_SCROLL = 0.9, 1.6
"""In foes dealt with."""
TONICS = "might", "stoneskin", "quickness", "haste"
TRICKY = "swap", "gust"


def careful_choices(session: Session, hero: HeroView) -> Iterator[Command]:
    """The best first. With none, a plain go is as good."""
    yield from _step_aside(session.view, hero)
    if hero.has_action and session.view.monsters:
        yield from _save_self(session, hero)
        yield from _use_magic(session, hero)


def _step_aside(view: View, hero: HeroView) -> Iterator[Command]:
    if hero.who.at not in view.marked or not hero.steps:
        return
    routes = Routes(view, hero)
    safe = [at for at in routes.distances.between(1, hero.steps) if at not in view.marked and at not in routes.allies]
    nearest = min(
        safe,
        key=lambda at: (min(at.distance(monster.who.at) for monster in view.monsters), routes.distances[at]),
        default=None,
    )
    if nearest:
        yield Walk(hero.who.id, tuple(routes.to(nearest)))


def _save_self(session: Session, hero: HeroView) -> Iterator[Command]:
    if 2 * hero.who.health > hero.who.max_health or chances_of_dying(session)[hero.who.id] < PERIL:
        return
    if remedy := advice.best_remedy(session, [hero.who.id]):
        yield remedy[0]


def _use_magic(session: Session, hero: HeroView) -> Iterator[Command]:
    view = session.view
    awake = [monster for monster in view.monsters if monster.mood != "asleep"]
    master = any(monster.kind.master for monster in awake)
    if not master and sum(monster.who.health for monster in awake) < 1.5 * hero.who.max_health:
        return
    for way in targeting.usables(session, hero):
        power = way.item.kind.power
        if way.refusal or not power or (way.chance is not None and way.chance < Fraction(1, 4)):
            continue
        if not power.harmful:
            if master and power.key in TONICS:
                yield Use(hero.who.id, way.item.id)
        elif power.key not in TRICKY:
            spots = targeting.likely_spots(session, way) if way.aim.needs_target else [hero.who.at]
            shot = targeting.preview(session, way, spots[0]) if spots else None
            bar = WORTH_A_CHARGE if way.item.uses_left or way.thrown or master else WORTH_A_SCROLL
            if shot and shot.command and not shot.self_harm and _gain(view, shot) >= bar:
                yield shot.command


def _gain(view: View, shot: Preview) -> float:
    fresh = [
        (monster, odds) for who, odds in shot.caught if (monster := view.monster(who.id)) and not monster.conditions
    ]
    return sum(
        (1 + monster.kind.master) * (float(odds.wound + odds.kill) / 2 if odds else 0.7) for monster, odds in fresh
    )
