"""Fights for the player, spending nothing, until a hero is in real danger."""

from fractions import Fraction
from itertools import takewhile

from game.dungeon.paths import FAR, Distances
from game.model.commands import Attack, Defend, EndTurn, Walk
from game.model.geometry import Point
from game.model.words import a_chance, joined
from game.session import offers
from game.session.errands import Errand, Halt, follow
from game.session.forecast import chance_of_dying, chances
from game.session.routes import Routes, hopeful_distances
from game.session.session import Session
from game.session.view import HeroView, MonsterView, View

DANGER = Fraction(1, 10)
IDLE_ROUNDS = 5


def auto_fight(session: Session) -> Errand:
    """Plays the current round whatever the danger, so that a further press plays one more."""
    if not session.view.fight:
        return Halt("There is no fight.")
    idle_rounds, met = 0, _masters(session.view)
    while (fight := session.view.fight) and not session.view.ending:
        health, living = _health_of_all(session.view), len(session.view.heroes)
        while (view := session.view).fight and view.fight.round == fight.round and not view.ending:
            yield from one_go(session, next_up(view))
            if come := _masters(session.view) - met:
                return Halt(f"Over to you: {min(come)} is here.")
        if not session.view.fight or session.view.ending:
            break
        idle_rounds = idle_rounds + 1 if health == _health_of_all(session.view) else 0
        if len(view.heroes) < living:
            return Halt(f"Over to you: {session.chronicle.fates[-1].hero.name} is dead.")
        if marked := [hero.who.name for hero in view.heroes if hero.who.at in view.marked]:
            return Halt(f"Over to you: {joined(marked)} must get off the marked ground.")
        if danger := peril(view):
            return Halt(f"Over to you: {danger}")
        if idle_rounds >= IDLE_ROUNDS:
            return Halt("Over to you: the fight is going nowhere.")
    return None


def peril(view: View) -> str:
    risk, name = max((chance_of_dying(view, hero), hero.who.name) for hero in view.heroes)
    return f"{name} has {a_chance(risk)} of dying next round." if risk > DANGER else ""


def _masters(view: View) -> set[str]:
    return {monster.who.name for monster in view.monsters if monster.kind.master}


def _health_of_all(view: View) -> list[int]:
    return [hero.who.health for hero in view.heroes] + [monster.who.health for monster in view.monsters]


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


def _way_to_the_fray(view: View, hero: HeroView, awake: list[MonsterView]) -> list[Point]:
    if not awake:
        return []
    routes = Routes(view, hero)
    ways = [route for monster in awake if (route := routes.affordable(routes.into_reach(monster) or []))]
    if not ways or _lets_them_come(view, hero, awake, way := min(ways, key=len)):
        return []
    way = routes.affordable(_behind_the_line(view, hero, awake, way))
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


def next_up(view: View) -> HeroView:
    """Those who can strike go first. Then the fittest take the places in front, and archers come last."""

    def lateness(hero: HeroView) -> tuple[bool, bool, int]:
        return (False, False, 0) if hero.targets else (True, bool(hero.wielded.missile), -hero.who.health)

    return min((hero for hero in view.heroes if not hero.done), key=lateness)


def one_go(session: Session, hero: HeroView, *, stepwise: bool = True) -> Errand:
    """Step by step, a walk stops for a new enemy."""
    view, me = session.view, hero.who.id
    awake = [monster for monster in view.monsters_by_nearness(hero) if monster.mood != "asleep" and monster.in_line]
    way = _way_to_the_rear(view, hero, awake) if _best_target(view, hero) else _way_to_the_fray(view, hero, awake)
    if way and not stepwise:
        yield Walk(me, tuple(way))
    elif way and (yield from follow(session, me, way)):
        return None
    view = session.view
    if not (now := view.hero(me)) or now.done:
        return None
    if target := _best_target(view, now):
        yield Attack(me, target.who.id)
    elif escape := next(iter(offers.pressing(session, me)), None):
        yield escape.command
    elif view.rules.has_stance and now.has_action and view.monsters:
        yield Defend(me)
    else:
        yield EndTurn(me)
    return None
