"""Says when it pays to spend something in a fight, or to give ground. The bot and the arena play by these."""

from collections.abc import Iterator
from fractions import Fraction

from game.model.commands import Command, Use
from game.session.queries import advice, targeting
from game.session.queries.targeting import Preview, Usable
from game.session.session import Session
from game.session.view.snapshots import HeroView, View

RISK_WORTH_A_REMEDY = Fraction(1, 5)
"""A hero at half health or less takes a remedy at this chance of dying."""
FOES_WORTH_MAGIC = 1.5
"""Foes with no master among them call for magic once they have this many times the hero's full health."""
LEAST_CHANCE_TO_READ = Fraction(1, 4)
WORTH_A_CHARGE = 0.9
"""A charge or a throw must deal with this many foes, and so must anything that is used on a master."""
WORTH_A_SCROLL = 1.6
"""Anything else must deal with this many foes."""
WORTH_OF_A_CONDITION = 0.7
"""A spell that does no damage counts as dealing with this much of a foe."""
WORTH_OF_A_MASTER = 2
"""A master counts as this many foes."""

TONICS = ("might", "stoneskin", "quickness", "haste")
"""These effects are kept for a fight with a master."""
TRICKY = ("swap", "gust")
"""These effects are never used, since their worth depends on the ground."""


def careful_choices(session: Session, hero: HeroView) -> Iterator[Command]:
    """Yields the commands that are better than a plain go, the best first."""
    if hero.has_action and session.view.monsters:
        yield from _take_a_remedy(session, hero)
        yield from _use_magic(session, hero)


def _take_a_remedy(session: Session, hero: HeroView) -> Iterator[Command]:
    if 2 * hero.who.health > hero.who.max_health:
        return
    if session.outlook.risk(hero.who.id).fall < RISK_WORTH_A_REMEDY:
        return
    if remedy := advice.best_remedy(session, [hero.who.id]):
        command, _ = remedy
        yield command


def _use_magic(session: Session, hero: HeroView) -> Iterator[Command]:
    view = session.view
    awake = [monster for monster in view.monsters if not monster.is_at_rest]
    faces_master = any(monster.kind.master for monster in awake)
    health_of_foes = sum(monster.who.health for monster in awake)
    if not faces_master and health_of_foes < FOES_WORTH_MAGIC * hero.who.max_health:
        return
    for way in targeting.usables(session, hero):
        power = way.item.kind.power
        is_a_long_shot = way.chance is not None and way.chance < LEAST_CHANCE_TO_READ
        if way.refusal or not power or is_a_long_shot:
            continue
        if not power.harmful:
            if faces_master and power.key in TONICS:
                yield Use(hero.who.id, way.item.id)
        elif power.key not in TRICKY:
            is_cheap = way.item.uses_left or way.thrown
            least_worth = WORTH_A_CHARGE if is_cheap or faces_master else WORTH_A_SCROLL
            shot = _best_shot(session, way)
            if shot and shot.command and not shot.self_harm and _worth_of(view, shot) >= least_worth:
                yield shot.command


def _best_shot(session: Session, way: Usable) -> Preview | None:
    if not way.aim.needs_target:
        return targeting.preview(session, way, way.hero.who.at)
    spots = targeting.likely_spots(session, way)
    return targeting.preview(session, way, spots[0]) if spots else None


def _worth_of(view: View, shot: Preview) -> float:
    """Counts the foes that a shot would deal with. One that is under a condition already is left out."""
    worths = []
    for who, odds in shot.caught:
        monster = view.monster(who.id)
        if not monster or monster.conditions:
            continue
        worth = float(odds.wound + odds.kill) / 2 if odds else WORTH_OF_A_CONDITION
        if monster.kind.master:
            worth *= WORTH_OF_A_MASTER
        worths.append(worth)
    return sum(worths)
