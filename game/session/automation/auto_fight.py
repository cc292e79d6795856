"""Fights for the player, spending nothing, until a hero is in real danger."""

from fractions import Fraction
from itertools import product

from game.model.commands import Attack, Command, Defend, EndTurn, Walk
from game.model.words import a_chance, capital, joined
from game.session.automation import standoff
from game.session.automation.cautions import cautions_of, noted_shooters
from game.session.automation.fight_plans import GoPlan, best_target, next_up, plan_go
from game.session.automation.travel import AutoAction, Halt, follow
from game.session.queries import offers
from game.session.queries.forecast import burst_area, burst_threat
from game.session.queries.harmless import is_harmless
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.snapshots import HeroView, View

DANGER = Fraction(1, 10)
"""Auto-fight stops when a hero's chance of dying is greater than this."""
IDLE_ROUNDS = 5
"""It also stops after this many rounds in which nobody's health has changed."""


def auto_fight(session: Session) -> AutoAction:
    """Fights on while it is safe. It stops before a danger, and a second press accepts that danger for one round."""
    if not session.view.fight:
        return Halt("There is no fight.")
    known_masters = _masters_in_sight(session.view)
    health = _health_of_all(session.view)
    idle_rounds = 0
    accepted = _dangers_accepted(session)
    is_a_trifle = is_harmless(session)
    # A fight that begins as this one ends is the player's to look at.
    fight = session.world.fight
    while _is_fighting(session.view) and session.world.fight is fight:
        before = session.view
        halt = yield from _play_round(session, known_masters, accepted)
        if halt:
            return halt
        accepted = frozenset()
        if not _is_fighting(session.view):
            break
        if reason := _reason_to_stop(session, before, is_a_trifle=is_a_trifle):
            return _hand_over(reason)
        # Foes that are out of sight are kept in the count, or ducking in and out of cover would pass for progress.
        health_now = health | _health_of_all(session.view)
        is_idle = health_now == health and session.view.record.kills == before.record.kills
        idle_rounds = idle_rounds + 1 if is_idle else 0
        health = health_now
        if idle_rounds >= IDLE_ROUNDS:
            return _hand_over("the fight is going nowhere.")
    if session.view.ending:
        return None
    return _word_of_shooters(session, met=set(health))


def _play_round(session: Session, known_masters: dict[str, str], accepted: frozenset[int]) -> AutoAction:
    """Plays the rest of a round, unless a go would leave in danger a hero who is not among the `accepted`."""
    # One fight can end and another begin within a command, so the round's number alone does not tell.
    fight = session.world.fight
    assert fight
    number = fight.round
    while _is_fighting(session.view) and session.world.fight is fight and fight.round == number:
        hero = next_up(session.view)
        plan = plan_go(session, hero)
        if warning := _warn_of_dying(session, hero, plan, accepted):
            return _hand_over(warning)
        yield from take_go(session, hero, plan)
        newcomers = [name for key, name in _masters_in_sight(session.view).items() if key not in known_masters]
        if newcomers:
            return _hand_over(f"{min(newcomers)} is here.")
    return None


def one_go(session: Session, hero: HeroView, *, stepwise: bool = True) -> AutoAction:
    """Plans one hero's go, and takes it."""
    return (yield from take_go(session, hero, plan_go(session, hero), stepwise=stepwise))


def take_go(session: Session, hero: HeroView, plan: GoPlan, *, stepwise: bool = True) -> AutoAction:
    """Carries out a plan. A walk that is taken `stepwise` stops for a new enemy."""
    me = hero.who.id
    if plan.way and stepwise:
        halt = yield from follow(session, me, plan.way)
        if halt:
            return None
    elif plan.way:
        yield Walk(me, tuple(plan.way))
    if plan.winch and any(offer.command == plan.winch for offer in offers.free_beside(session, me)):
        # The go then ends as usual, so that the hero does not run through the gate alone.
        yield plan.winch
    after_moving = session.view.hero(me)
    if after_moving and not after_moving.done:
        yield _last_command(session, after_moving)
    return None


def _last_command(session: Session, hero: HeroView) -> Command:
    """Chooses how a hero who has moved ends their go."""
    view = session.view
    me = hero.who.id
    if target := best_target(view, hero):
        return Attack(me, target.who.id)
    if pressing := offers.pressing(session, me):
        return pressing[0].command
    if view.rules.combat.has_stance and hero.has_action and view.monsters:
        return Defend(me)
    return EndTurn(me)


def _hand_over(reason: str) -> Halt:
    return Halt(f"Over to you: {reason}")


def _reason_to_stop(session: Session, before: View, *, is_a_trifle: bool) -> str:
    """Says why the player should play the next round, if at all. Harmless wanderers' wind-ups are no reason."""
    view = session.view
    dead = [hero.who.name for hero in before.heroes if not view.hero(hero.who.id)]
    if dead:
        verb = "is" if len(dead) == 1 else "are"
        return f"{joined(dead)} {verb} dead."
    if not is_a_trifle and (threat := big_attack(session)):
        _note_warning(session, frozenset(_perils(session)))
        return threat
    if peril(session):
        hero = next_up(view)
        return _warn_of_dying(session, hero, plan_go(session, hero), frozenset())
    return _last_chance(view) or _lack_of_cover(session)


def _last_chance(view: View) -> str:
    for objective in view.objectives:
        if objective.rounds_left == 1:
            return f"{objective.threat} after this round."
    return ""


def big_attack(session: Session) -> str:
    """Says whom a wind-up threatens and how to answer it, if one threatens any hero."""
    view = session.view
    for shown in session.outlook.intents:
        monster = view.monster(shown.monster)
        heroes = [hero.who.name for hero in view.heroes if hero.who.id in shown.intent.targets]
        if shown.wind_up and heroes and monster:
            threat = f"{monster.who.name}’s {shown.wind_up.name} threatens {joined(heroes)}."
            return f"{threat} {shown.advice}"
    return ""


def peril(session: Session) -> str:
    """Says who is in more danger than auto-fight takes on unasked, if anyone is."""
    return next(iter(_perils(session).values()), "")


def _perils(session: Session) -> dict[int, str]:
    """Gives a warning for each hero who is in danger as things stand, the worst off first."""
    view = session.view
    risks = {hero.who.id: session.outlook.risk(hero.who.id).fall for hero in view.heroes}
    perils = {}
    for hero in sorted(view.heroes, key=lambda hero: -risks[hero.who.id]):
        if risks[hero.who.id] > DANGER:
            odds = a_chance(risks[hero.who.id])
            perils[hero.who.id] = f"as things stand, {hero.who.name} has {odds} of dying before your next go."
    for monster, hero in product(view.monsters, view.heroes):
        burst = burst_threat(session, monster, hero)
        if burst and burst.chances.kill > DANGER and hero.who.at in burst_area(session, monster):
            odds = a_chance(burst.chances.kill)
            warning = f"if {monster.who.name} is slain, its burst has {odds} to kill {hero.who.name}."
            perils.setdefault(hero.who.id, warning)
    return perils


def _perils_of_moving(session: Session, mover: HeroView, plan: GoPlan) -> dict[int, str]:
    """Gives a warning for each hero whom a move would put in danger, be it the mover or a friend."""
    if not plan.way:
        return {}
    outlook = session.outlook_after({mover.who.id: plan.way[-1]})
    perils = {}
    for hero in session.view.heroes:
        risk = outlook.risk(hero.who.id).fall
        if risk > DANGER >= session.outlook.risk(hero.who.id).fall:
            deed = "brings" if hero.who.id == mover.who.id else f"gives {hero.who.name}"
            perils[hero.who.id] = f"{mover.who.name}’s next move {deed} {a_chance(risk)} of dying."
    return perils


def _warn_of_dying(session: Session, hero: HeroView, plan: GoPlan, accepted: frozenset[int]) -> str:
    """Warns of the dangers before and after a hero's move together, so that one more press is enough to go on."""
    endangered = accepted
    warnings = []
    for perils in _perils(session), _perils_of_moving(session, hero, plan):
        new = [warning for victim, warning in perils.items() if victim not in accepted]
        warnings += new[:1]
        endangered = endangered.union(perils)
    if not warnings:
        return ""
    _note_warning(session, endangered)
    return " ".join([*warnings, "Give the order again to fight on."])


def _note_warning(session: Session, endangered: frozenset[int]) -> None:
    cautions_of(session).warned_of_dying = session.commands_taken, endangered


def _dangers_accepted(session: Session) -> frozenset[int]:
    """Returns the heroes whose danger the player was warned of, if nothing has been done since."""
    match cautions_of(session).warned_of_dying:
        case (commands_taken, endangered) if commands_taken == session.commands_taken:
            return endangered
    return frozenset()


def _lack_of_cover(session: Session) -> str:
    """Speaks up when every hero would hide, and one of them has nowhere to."""
    view = session.view
    if not noted_shooters(session):
        return ""
    if not all(plan_go(session, hero).hiding_from for hero in view.heroes):
        return ""
    for hero in view.heroes:
        shooters = list(plan_go(session, hero).hiding_from)
        if standoff.way_to_cover(Routes(view, hero), shooters) is None:
            return f"{shooters[0].who.name} cannot be reached, and {hero.who.name} has no cover."
    return ""


def _word_of_shooters(session: Session, met: set[int]) -> Halt | None:
    """Says why a fight was left unfinished, if it was. `met` holds everyone who took part in it."""
    shooters = [monster for monster in standoff.shooters_out_of_reach(session) if monster.who.id in met]
    if not shooters:
        return None
    names = joined(sorted({shooter.who.name for shooter in shooters}))
    reason = f"{capital(names)} cannot be reached on foot, so the party has broken off."
    if standoff.winches(session.view):
        reason += " The winch may open a way."
    return Halt(reason)


def _is_fighting(view: View) -> bool:
    return bool(view.fight) and not view.ending


def _masters_in_sight(view: View) -> dict[str, str]:
    """Gives the name of each under the key of its kind, since one that rises again is the same master."""
    return {monster.kind.key: monster.who.name for monster in view.monsters if monster.kind.master}


def _health_of_all(view: View) -> dict[int, int]:
    everyone = [hero.who for hero in view.heroes] + [monster.who for monster in view.monsters]
    return {who.id: who.health for who in everyone}
