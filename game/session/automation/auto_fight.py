"""Fights for the player, spending nothing, until a hero is in real danger."""

from fractions import Fraction
from itertools import product, takewhile
from typing import NamedTuple

from game.dungeon.paths import FAR, Distances
from game.model.commands import Attack, Defend, EndTurn, Walk, Work
from game.model.geometry import Point
from game.model.words import a_chance, capital, joined
from game.session.automation import standoff
from game.session.automation.cautions import note_shooters, noted_shooters
from game.session.automation.travel import AutoAction, Halt, follow
from game.session.queries import offers
from game.session.queries.danger import chances_of_dying
from game.session.queries.forecast import burst_area, burst_threat, chances
from game.session.queries.routes import Routes, hopeful_distances
from game.session.session import Session
from game.session.view.snapshots import HeroView, MonsterView, View

DANGER = Fraction(1, 10)
IDLE_ROUNDS = 5


class Go(NamedTuple):
    """A go is planned as a move, after which the hero strikes whatever is in reach."""

    way: list[Point]
    winch: Work | None = None
    """The job to do at the end of the way."""
    hiding_from: tuple[MonsterView, ...] = ()


def auto_fight(session: Session) -> AutoAction:
    """Plays the current round whatever the danger, so that a further press plays one more."""
    if not session.view.fight:
        return Halt("There is no fight.")
    masters = _masters(session.view)
    health = _health_of_all(session.view)
    idle_rounds = 0
    asked = True
    while _is_fighting(before := session.view):
        if halt := (yield from _one_round(session, masters, asked=asked)):
            return halt
        asked = False
        if not _is_fighting(session.view):
            break
        if reason := _reason_to_stop(session, before):
            return Halt(f"Over to you: {reason}")
        # Foes that are out of sight are kept in the count, or ducking in and out of cover would pass for progress.
        health_now = health | _health_of_all(session.view)
        is_idle = health_now == health and session.view.record.kills == before.record.kills
        idle_rounds = idle_rounds + 1 if is_idle else 0
        health = health_now
        if idle_rounds >= IDLE_ROUNDS:
            return Halt("Over to you: the fight is going nowhere.")
    return None if session.view.ending else _word_of_shooters(session, set(health))


def _is_fighting(view: View) -> bool:
    return bool(view.fight) and not view.ending


def _one_round(session: Session, masters: set[str], *, asked: bool) -> AutoAction:
    # One fight can end and another begin within a command, so the round's number alone does not tell.
    fight = session.world.fight
    assert fight
    number = fight.round
    while _is_fighting(view := session.view) and session.world.fight is fight and fight.round == number:
        hero = next_up(view)
        go = plan_go(session, hero)
        if not asked and (danger := _peril_of_moving(session, hero, go)):
            return Halt(f"Over to you: {danger}")
        yield from take_go(session, hero, go)
        if come := _masters(session.view) - masters:
            return Halt(f"Over to you: {min(come)} is here.")
    return None


def _reason_to_stop(session: Session, before: View) -> str:
    view = session.view
    if dead := [hero.who.name for hero in before.heroes if not view.hero(hero.who.id)]:
        return f"{joined(dead)} {'is' if len(dead) == 1 else 'are'} dead."
    if marked := [hero.who.name for hero in view.heroes if hero.who.at in view.marked]:
        return f"{joined(marked)} must get off the marked ground."
    return peril(session) or _without_cover(session)


def _without_cover(session: Session) -> str:
    """Speaks up when every hero would hide, and one of them has nowhere to."""
    view = session.view
    if not noted_shooters(session) or not all(plan_go(session, hero).hiding_from for hero in view.heroes):
        return ""
    for hero in view.heroes:
        shooters = list(plan_go(session, hero).hiding_from)
        if standoff.way_to_cover(Routes(view, hero), shooters) is None:
            return f"{shooters[0].who.name} cannot be reached, and {hero.who.name} has no cover."
    return ""


def _word_of_shooters(session: Session, met: set[int]) -> Halt | None:
    """Says why a fight was left unfinished."""
    shooters = [monster for monster in standoff.shooters_out_of_reach(session) if monster.who.id in met]
    if not shooters:
        return None
    names = joined(sorted({shooter.who.name for shooter in shooters}))
    hint = " The winch may open a way." if standoff.winches(session.view) else ""
    return Halt(f"{capital(names)} cannot be reached on foot, so the party has broken off.{hint}")


def _peril_of_moving(session: Session, hero: HeroView, go: Go) -> str:
    """Warns of a move that would itself put a hero in danger."""
    if not go.way:
        return ""
    me = hero.who.id
    risk = chances_of_dying(session, {me: go.way[-1]})[me]
    if risk <= DANGER or risk <= chances_of_dying(session)[me]:
        return ""
    return f"{hero.who.name}’s next move brings {a_chance(risk)} of dying."


def peril(session: Session) -> str:
    """Says who is in more danger than auto-fight takes on unasked, if anyone is."""
    view = session.view
    risks = chances_of_dying(session)
    worst = max(view.heroes, key=lambda hero: risks[hero.who.id])
    if (risk := risks[worst.who.id]) > DANGER:
        return f"as things stand, {worst.who.name} has {a_chance(risk)} of dying before your next go."
    for monster, hero in product(view.monsters, view.heroes):
        burst = burst_threat(session, monster, hero)
        if burst and burst.chances.kill > DANGER and hero.who.at in burst_area(session, monster):
            odds = a_chance(burst.chances.kill)
            return f"if {monster.who.name} is slain, its burst has {odds} to kill {hero.who.name}."
    return ""


def _masters(view: View) -> set[str]:
    return {monster.who.name for monster in view.monsters if monster.kind.master}


def _health_of_all(view: View) -> dict[int, int]:
    everyone = [hero.who for hero in view.heroes] + [monster.who for monster in view.monsters]
    return {who.id: who.health for who in everyone}


def _best_target(view: View, hero: HeroView) -> MonsterView | None:
    targets = [m for m in view.monsters if m.who.id in hero.targets and m.mood != "asleep"]
    return max(targets, key=lambda m: chances(view.rules, hero.fighter, hero.usable, m.fighter)[::-1], default=None)


def _lets_them_come(view: View, hero: HeroView, awake: list[MonsterView], way: list[Point]) -> bool:
    """Whoever closes the distance, and cannot then strike, is struck first."""
    assert view.fight
    coming = any(m.mood == "hunting" and not m.wielded.missile for m in awake)
    engaged = any(other.in_reach and not other.usable.missile for other in view.heroes)
    strikes = not hero.one_thing_only and any(way[-1].distance(m.who.at) <= hero.wielded.reach for m in awake)
    return not strikes and view.fight.round == 1 and coming and not engaged and not hero.wielded.missile


def _behind_the_line(view: View, hero: HeroView, awake: list[MonsterView], way: list[Point]) -> list[Point]:
    """An archer in search of a shot stays behind some ally who can get at the foes that are closing in.

    One who is in front already has nothing to lose by shooting.
    """
    closing = [m.who.at for m in awake if m.mood == "hunting" and not m.wielded.missile]
    if not (hero.wielded.missile and closing):
        return way
    from_foes = hopeful_distances(view, closing)
    line = _line(view, from_foes)
    if from_foes[hero.who.at] < line:
        return way
    behind = list(takewhile(lambda at: from_foes[at] > line, way))
    # In the first round the others let the foes come, so there is nobody to follow yet.
    return behind if behind == way or (view.fight and view.fight.round > 1) else []


def _way_to_the_fray(routes: Routes, awake: list[MonsterView]) -> list[Point]:
    view, hero = routes.view, routes.hero
    afoot = [monster for monster in awake if routes.may_walk_to(monster)]
    quarry = [monster for monster in awake if monster in afoot or routes.can_get_at(monster)]
    ways = [route for monster in quarry if (route := routes.affordable(routes.into_reach(monster) or []))]
    # A caster with no known way between may never come, and would have free shots at those who wait.
    comers = [monster for monster in afoot if not monster.kind.spell or routes.can_get_at(monster)]
    if not ways or _lets_them_come(view, hero, comers, way := min(ways, key=len)):
        return []
    way = routes.affordable(_behind_the_line(view, hero, comers, way))
    while way and way[-1] in view.marked:
        way = routes.affordable(way[:-1])
    return way


def _way_to_the_rear(view: View, hero: HeroView, awake: list[MonsterView]) -> list[Point]:
    """For an archer with a foe at their elbow: to the nearest tile behind an ally who can hold it off."""
    pressing = [monster.who.at for monster in awake if monster.who.at.distance(hero.who.at) <= 1]
    if not (hero.wielded.missile and not hero.usable.missile and hero.steps and pressing):
        return []
    routes, from_foes = Routes(view, hero), hopeful_distances(view, pressing)
    line, unsafe = (
        _line(view, from_foes),
        {*routes.allies, *view.marked, *(at for monster in awake for at in monster.who.at.neighbours())},
    )
    rear = (at for at in routes.distances.between(1, hero.steps) if line < from_foes[at] < FAR and at not in unsafe)
    return routes.to(min(rear, key=routes.distances.__getitem__, default=hero.who.at))


def _line(view: View, from_foes: Distances) -> int:
    return min((from_foes[ally.who.at] for ally in view.heroes if not ally.wielded.missile), default=FAR)


def _awake(view: View, hero: HeroView) -> list[MonsterView]:
    return [monster for monster in view.monsters_by_nearness(hero) if monster.mood != "asleep" and monster.in_line]


def next_up(view: View) -> HeroView:
    """Those who can strike go first. Then the fittest take the places in front, and archers come last."""

    def lateness(hero: HeroView) -> tuple[bool, bool, int]:
        if hero.targets or _must_shoot_back(view, hero):
            return False, False, 0
        return True, bool(hero.wielded.missile), -hero.who.health

    return min((hero for hero in view.heroes if not hero.done), key=lateness)


def _must_shoot_back(view: View, hero: HeroView) -> bool:
    """An archer takes aim at a foe that nobody can walk to before the others hide, and it is lost to sight."""
    if not hero.wielded.missile:
        return False
    awake = _awake(view, hero)
    if not any(map(standoff.strikes_from_afar, awake)):
        return False
    routes = Routes(view, hero)
    return not any(map(routes.may_walk_to, awake)) and any(map(routes.can_get_at, awake))


def plan_go(session: Session, hero: HeroView) -> Go:
    view = session.view
    awake = _awake(view, hero)
    if _best_target(view, hero):
        return Go(_way_to_the_rear(view, hero, awake))
    if not awake:
        # The shooters that the party has only just hidden from are still the business of this fight.
        awake = [sighting.monster for sighting in noted_shooters(session) if sighting.turn == view.turn]
    if not awake:
        return Go([])
    routes = Routes(view, hero)
    return _go_in_a_standoff(session, routes, awake) or Go(_way_to_the_fray(routes, awake))


def _go_in_a_standoff(session: Session, routes: Routes, awake: list[MonsterView]) -> Go | None:
    """Sends a hero who is under fire, and can get at no foe, to the winch or into cover."""
    shooters = [monster for monster in awake if standoff.strikes_from_afar(monster)]
    if not shooters or any(map(routes.can_get_at, awake)):
        return None
    winch = standoff.winch_to_turn(session, routes, shooters)
    if not winch and any(map(routes.may_walk_to, awake)):
        return None
    note_shooters(session, shooters)
    if winch:
        at, job = winch
        way = routes.beside(at)
        if way is not None and standoff.winch_hand(routes.view, at) is routes.hero:
            part = routes.affordable(way)
            return Go(part, job if part == way else None)
    cover = standoff.way_to_cover(routes, shooters) or []
    return Go(routes.affordable(cover), hiding_from=tuple(shooters))


def one_go(session: Session, hero: HeroView, *, stepwise: bool = True) -> AutoAction:
    return (yield from take_go(session, hero, plan_go(session, hero), stepwise=stepwise))


def take_go(session: Session, hero: HeroView, go: Go, *, stepwise: bool = True) -> AutoAction:
    """Step by step, a walk stops for a new enemy."""
    me = hero.who.id
    if go.way and not stepwise:
        yield Walk(me, tuple(go.way))
    elif go.way and (yield from follow(session, me, go.way)):
        return None
    if go.winch and go.winch in (offer.command for offer in offers.free_beside(session, me)):
        # The go then ends as usual, so that the hero does not run through the gate alone.
        yield go.winch
    view = session.view
    if not (now := view.hero(me)) or now.done:
        return None
    if target := _best_target(view, now):
        yield Attack(me, target.who.id)
    elif escape := next(iter(offers.pressing(session, me)), None):
        yield escape.command
    elif view.rules.combat.has_stance and now.has_action and view.monsters:
        yield Defend(me)
    else:
        yield EndTurn(me)
    return None
