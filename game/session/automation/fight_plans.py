"""Decides which hero goes next in a fight, where they move, and whom they strike. Nothing is spent."""

from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from game.dungeon.paths import FAR, Distances
from game.model.commands import Work
from game.model.geometry import Point
from game.session.automation import standoff
from game.session.automation.cautions import note_shooters, noted_shooters
from game.session.queries.forecast import chances
from game.session.queries.routes import Routes, hopeful_distances
from game.session.session import Session
from game.session.view.snapshots import HeroView, MonsterView, View


class GoPlan(NamedTuple):
    """A go is planned as a move, after which the hero strikes whatever is in reach."""

    way: list[Point]
    winch: Work | None = None
    """The hero does this job at the end of the way."""
    hiding_from: tuple[MonsterView, ...] = ()
    """The way leads out of the sight of these foes."""


def next_up(view: View) -> HeroView:
    """Picks the hero to go next: those who can strike, then the fittest to stand in front, and archers last."""

    def lateness(hero: HeroView) -> tuple[bool, bool, int]:
        if hero.targets or _must_shoot_back(view, hero):
            return False, False, 0
        return True, bool(hero.wielded.missile), -hero.who.health

    waiting = [hero for hero in view.heroes if not hero.done]
    return min(waiting, key=lateness)


def best_target(view: View, hero: HeroView) -> MonsterView | None:
    """Picks the waking foe in reach that the hero is likeliest to kill, or else to wound."""

    def promise(monster: MonsterView) -> tuple[Fraction, Fraction]:
        defender = monster.fighter_in_cover if monster.who.id in hero.covered else monster.fighter
        odds = chances(view.rules, hero.fighter, hero.usable, defender)
        return odds.kill, odds.wound

    targets = [monster for monster in view.monsters if monster.who.id in hero.targets and not monster.is_at_rest]
    return max(targets, key=promise, default=None)


def plan_go(session: Session, hero: HeroView) -> GoPlan:
    """Plans a hero's move. Any shooters that it finds to be out of reach are noted for later."""
    view = session.view
    foes = _waking_foes(view, hero)
    way_off = way_off_marked_ground(view, hero)
    if best_target(view, hero):
        return GoPlan(way_off or _way_to_the_rear(view, hero, foes))
    if not foes:
        # The shooters that the party has only just hidden from are still the business of this fight.
        foes = [sighting.monster for sighting in noted_shooters(session) if sighting.turn == view.turn]
    if not foes:
        return GoPlan(way_off)
    routes = Routes(view, hero)
    # A standoff is looked for first, or a step off marked ground could hide the shooter before it has been noted.
    plan = _plan_for_a_standoff(session, routes, foes)
    if not plan:
        return GoPlan(way_off or _way_to_the_fray(routes, foes))
    ends_at = plan.way[-1] if plan.way else hero.who.at
    if way_off and ends_at in view.unsafe:
        return GoPlan(way_off, hiding_from=plan.hiding_from)
    return plan


def way_off_marked_ground(view: View, hero: HeroView) -> list[Point]:
    """Leads a hero from under a wind-up, or out of a fire, to the nearest safe tile from which they can fight."""
    if hero.who.at not in view.unsafe or not hero.steps:
        return []
    routes = Routes(view, hero)
    safe = routes.safe_tiles()

    def remoteness(at: Point) -> tuple[int, bool, int]:
        to_nearest_foe = min((at.distance(monster.who.at) for monster in view.monsters), default=FAR)
        is_pressed_archer = hero.wielded.missile and to_nearest_foe <= 1
        out_of_range_by = 1 if is_pressed_archer else max(0, to_nearest_foe - hero.wielded.reach)
        can_strike = any(routes.can_strike_at(monster.who.at, at) for monster in view.monsters)
        return out_of_range_by, not can_strike, routes.distances[at]

    return routes.to(min(safe, key=remoteness)) if safe else []


def _waking_foes(view: View, hero: HeroView) -> list[MonsterView]:
    """Lists the foes that are awake, the nearest first. One that is seen only through a wall is left out."""
    return [monster for monster in view.monsters_by_nearness(hero) if not monster.is_at_rest and monster.in_line]


def _is_closing_in(monster: MonsterView) -> bool:
    return monster.mood == "hunting" and not monster.wielded.missile


def _must_shoot_back(view: View, hero: HeroView) -> bool:
    """An archer takes aim at a foe that nobody can walk to before the others hide, and it is lost to sight."""
    if not hero.wielded.missile:
        return False
    foes = _waking_foes(view, hero)
    if not any(standoff.strikes_from_afar(foe) for foe in foes):
        return False
    routes = Routes(view, hero)
    if any(routes.may_walk_to(foe) for foe in foes):
        return False
    return any(routes.can_get_at(foe) for foe in foes)


def _way_to_the_fray(routes: Routes, foes: list[MonsterView]) -> list[Point]:
    """Returns this round's part of the shortest way to a foe. It is empty if the hero had better wait."""
    view = routes.view
    on_foot = [foe for foe in foes if routes.may_walk_to(foe)]
    way = _shortest_way(routes, [foe for foe in foes if foe in on_foot or routes.can_get_at(foe)])
    # A caster with no known way between may never come, and would have free shots at those who wait.
    may_come = [foe for foe in on_foot if not foe.kind.spell or routes.can_get_at(foe)]
    if not way or _lets_them_come(view, routes.hero, may_come, way):
        return []
    way = routes.affordable(_behind_the_line(view, routes.hero, may_come, way))
    # A hero who cannot get off marked ground gains nothing by standing still on it.
    shunned = view.fires if routes.start in view.marked else view.unsafe
    while way and way[-1] in shunned:
        way = routes.affordable(way[:-1])
    return way


def _shortest_way(routes: Routes, foes: list[MonsterView]) -> list[Point]:
    ways = []
    for foe in foes:
        way = routes.affordable(routes.into_reach(foe) or [])
        if way:
            ways.append(way)
    return min(ways, key=len, default=[])


def _lets_them_come(view: View, hero: HeroView, foes: list[MonsterView], way: list[Point]) -> bool:
    """Says whether a hero should wait: whoever closes the distance, and cannot then strike, is struck first."""
    assert view.fight
    if view.fight.round != 1 or hero.wielded.missile:
        return False
    if not any(_is_closing_in(foe) for foe in foes):
        return False
    is_melee_joined = any(ally.in_reach and not ally.usable.missile for ally in view.heroes)
    ends_in_reach = any(way[-1].distance(foe.who.at) <= hero.wielded.reach for foe in foes)
    could_strike = ends_in_reach and not hero.one_thing_only
    return not (is_melee_joined or could_strike)


def _behind_the_line(view: View, hero: HeroView, foes: list[MonsterView], way: list[Point]) -> list[Point]:
    """Cuts an archer's way short, so that they stay behind some ally who can get at the foes that are closing in.

    One who is in front already has nothing to lose by shooting.
    """
    closing_in = [foe.who.at for foe in foes if _is_closing_in(foe)]
    if not hero.wielded.missile or not closing_in:
        return way
    from_foes = hopeful_distances(view, closing_in)
    front_line = _front_line(view, from_foes)
    if from_foes[hero.who.at] < front_line:
        return way
    part_behind = list(takewhile(lambda at: from_foes[at] > front_line, way))
    if part_behind == way or (view.fight and view.fight.round > 1):
        return part_behind
    # In the first round the others let the foes come, so there is nobody to follow yet.
    return []


def _way_to_the_rear(view: View, hero: HeroView, foes: list[MonsterView]) -> list[Point]:
    """Leads an archer with a foe at their elbow to the nearest tile behind an ally who can hold it off."""
    cannot_shoot = hero.wielded.missile and not hero.usable.missile
    at_elbow = [foe.who.at for foe in foes if foe.who.at.distance(hero.who.at) <= 1]
    if not (cannot_shoot and hero.steps and at_elbow):
        return []
    routes = Routes(view, hero)
    from_foes = hopeful_distances(view, at_elbow)
    front_line = _front_line(view, from_foes)
    unsafe = routes.allies | view.unsafe
    for foe in foes:
        unsafe.update(foe.who.at.neighbours())
    in_range = routes.distances.between(1, hero.steps)
    rear = [at for at in in_range if front_line < from_foes[at] < FAR and at not in unsafe]
    nearest = min(rear, key=lambda at: routes.distances[at], default=hero.who.at)
    return routes.to(nearest)


def _front_line(view: View, from_foes: Distances) -> int:
    """Returns the steps from the foes to the nearest hero who fights hand to hand."""
    return min((from_foes[ally.who.at] for ally in view.heroes if not ally.wielded.missile), default=FAR)


def _plan_for_a_standoff(session: Session, routes: Routes, foes: list[MonsterView]) -> GoPlan | None:
    """Sends a hero who is under fire, and can get at no foe, to the winch or into cover."""
    shooters = [foe for foe in foes if standoff.strikes_from_afar(foe)]
    if not shooters or any(routes.can_get_at(foe) for foe in foes):
        return None
    winch = standoff.winch_to_turn(session, routes, shooters)
    if not winch and any(routes.may_walk_to(foe) for foe in foes):
        return None
    note_shooters(session, shooters)
    if winch:
        at, job = winch
        whole_way = routes.beside(at)
        if whole_way is not None and standoff.winch_hand(routes.view, at) is routes.hero:
            way = routes.affordable(whole_way)
            return GoPlan(way, job if way == whole_way else None)
    way_to_cover = standoff.way_to_cover(routes, shooters) or []
    return GoPlan(routes.affordable(way_to_cover), hiding_from=tuple(shooters))
