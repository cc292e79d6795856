"""Jobs of many commands: travel and auto-explore. They know only what the view holds."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.engine.combat.attacks import reaches
from game.engine.combat.budgets import full_move
from game.engine.map.vision import SIGHT_RADIUS
from game.engine.systems.monsters import FOOTSTEPS_RANGE
from game.model import events as e
from game.model.commands import Attack, Command, EndTurn, Lead, Operate, Refusal, Walk
from game.model.geometry import Mask, Point, grown
from game.model.words import capital, joined, tally
from game.session.automation.cautions import cautions_of
from game.session.automation.leftovers import why_done
from game.session.automation.standoff import field_of_fire, shooters_out_of_reach
from game.session.queries import offers
from game.session.queries.routes import Routes, hopeful_sight
from game.session.session import Session
from game.session.view.snapshots import HeroView, ThingView, View


class Halt(Struct, frozen=True):
    """An errand was cut short. It needs no reason when the screen shows one, as at the start of a fight."""

    reason: str = ""


AutoAction: TypeAlias = Generator[Command, list[e.Event], Halt | None]
"""Yields commands and is sent their events. Returns None when it simply finished."""


class Runner:
    """Takes an errand one command at a time, so that each can be shown before the next."""

    def __init__(self, session: Session, errand: AutoAction) -> None:
        self._session, self._errand = session, errand
        self._events: list[e.Event] | None = None
        self.halt: Halt | None = None

    def step(self) -> list[e.Event] | None:
        """None once the errand is over."""
        try:
            command = next(self._errand) if self._events is None else self._errand.send(self._events)
        except StopIteration as stop:
            self.halt = stop.value
            return None
        result = self._session.submit(command)
        if isinstance(result, Refusal):
            self.halt = Halt(result.reason)
            return None
        self._events = result
        return result

    def finish(self) -> list[e.Event]:
        return [event for events in iter(self.step, None) for event in events]


def once(*commands: Command) -> AutoAction:
    for command in commands:  # noqa: UP028 - a tuple's iterator cannot be sent events
        yield command
    return None


def news_in(events: list[e.Event]) -> Halt | None:
    """The most pressing reason to stop walking."""
    reasons: list[tuple[int, str]] = []
    for event in events:
        match event:
            case e.Attacked() | e.FightBegan() | e.DelveEnded() | e.TownReached() | e.TrapSprung() | e.Displaced():
                reasons.append((0, ""))
            case e.MonstersSighted(names=names):
                reasons.append((1, f"Stopped: you see {tally(names)}."))
            case e.TorchChanged("none left") | e.TorchChanged("lit", 0):
                reasons.append((2, "Stopped: the light is running out."))
            case e.MealTaken(unfed=unfed) if unfed:
                reasons.append((2, "Stopped: there is not enough to eat."))
            case e.Revealed(by, found=found):
                reasons.append((1, f"Stopped: the {by} shows {tally(found)}."))
            case e.Message(text, answer=True):
                reasons.append((3, capital(text)))
            case e.Trembled(name):
                reasons.append((4, f"Stopped: the {name} trembles."))
            case e.NoRoom() | e.Recited():
                reasons.append((3, ""))
            case e.WanderersRolled(coming=True):
                reasons.append((4, "Stopped: wandering monsters are near."))
            case e.ThingsSighted(names):
                reasons.append((5, f"Stopped: you spot {tally(names)}."))
    return Halt(min(reasons)[1]) if reasons else None


def follow(session: Session, hero: int, route: list[Point], then: Command | None = None) -> AutoAction:
    """Walks a route, stopping for anything new. In a fight only a new enemy counts as new."""
    hop: list[Point] = []
    for taken, at in enumerate(route):
        view = session.view
        if isinstance(then, Attack) and _must_rush(session, then, route[taken:]):
            events = yield replace(then, path=tuple(route[taken:]))
            return news_in(events)
        hop.append(at)
        if view.fight and view.hero_at(at):
            continue
        events = yield Walk(hero, tuple(hop))
        hop = []
        news = news_in(
            [
                x
                for x in events
                if not view.fight or isinstance(x, e.MonstersSighted | e.Attacked | e.TrapSprung | e.Revealed)
            ]
        )
        # Loot glimpsed on the last step is no reason to leave the job undone.
        if at == route[-1] and not news_in([x for x in events if not isinstance(x, e.ThingsSighted)]):
            news = None
        if news or not _same_go(view, session.view):
            return news or Halt()
        if (arrived := session.view.hero(hero)) and arrived.who.at != at:
            return Halt("Something is in the way.")
    if then:
        yield then
    return None


def _must_rush(session: Session, attack: Attack, rest: list[Point]) -> bool:
    """Says whether the rest of a walk must go with the blow, because its next step would spoil the surprise."""
    view = session.view
    target = view.monster(attack.target)
    if view.fight or not target or target.mood != "asleep":
        return False
    sleepers = [monster.who.at for monster in view.monsters if monster.mood == "asleep"]
    is_heard = any(rest[0].distance(sleeper) <= FOOTSTEPS_RANGE for sleeper in sleepers)
    # Round a corner the target could not be named, and the next sight of it might be within earshot.
    loses_sight = not reaches(hopeful_sight(view), SIGHT_RADIUS, rest[0], target.who.at)
    return (
        (is_heard or loses_sight)
        and len(rest) <= full_move(session.world, attack.hero)
        and reaches(view.chart.clear, view.leader.wielded.reach, rest[-1], target.who.at)
    )


def _same_go(before: View, after: View) -> bool:
    return (before.fight and before.fight.round) == (after.fight and after.fight.round) and not after.ending


def move(session: Session, hero: int, route: list[Point], then: Command | None = None) -> AutoAction:
    """A hero's move in a fight. Their go ends with it, unless there is still something that they can do."""
    if halt := (yield from follow(session, hero, route)):
        return halt
    state = session.view.hero(hero)
    if not state or state.done:
        return None
    if isinstance(then, Attack) and then.target not in state.targets:
        # A charge that falls short has nothing left to do, unless another foe is at hand.
        then = None if state.targets else EndTurn(hero)
    if then:
        yield then
    elif not (state.has_action or state.targets or offers.free_beside(session, hero)):
        yield EndTurn(hero)
    return None


class Sighting(NamedTuple):
    """A sight is the next place that exploring heads for."""

    route: list[Point]
    then: Command | None = None
    still_worth_it: Callable[[View], bool] = lambda _: True


def explore(session: Session) -> AutoAction:
    """Explores for the player. It stops once before each known danger, and a further press goes on."""
    cautions = cautions_of(session)
    while not (view := session.view).fight:
        shooters = shooters_out_of_reach(session)
        sight = next_sight(view, view.leader, field_of_fire(view, shooters) if shooters else None)
        if shooters and not sight:
            sight = next_sight(view, view.leader)
            if sight and not cautions.warned_of_fire:
                cautions.warned_of_fire = True
                names = joined(sorted({shooter.who.name for shooter in shooters}))
                return Halt(f"Stopped: the rest is in sight of where you saw {names}. Explore again to risk it.")
        if not sight:
            return Halt(why_done(session))
        if halt := (yield from _spare_the_leader(session)):
            return halt
        if halt := (yield from _visit(session, sight)):
            return halt
    return Halt("There is a fight to finish first.")


def explore_unwarned(session: Session, avoid: Mask | None = None) -> AutoAction:
    """Explores for a bot, which weighs dangers for itself."""
    while not (view := session.view).fight and (sight := next_sight(view, view.leader, avoid)):
        if halt := (yield from _visit(session, sight)):
            return halt
    return None


def _is_badly_hurt(hero: HeroView) -> bool:
    """Says whether a hero is down to a third of their health, or to the last point of it."""
    health, most = hero.who.health, hero.who.max_health
    return health < most and (health == 1 or 3 * health <= most)


def _spare_the_leader(session: Session) -> AutoAction:
    """Puts a fitter hero in front of a badly hurt leader, or warns that there is none. It does so once a wound."""
    view = session.view
    leader = view.leader.who
    warned = cautions_of(session).warned_of_wounds
    warned.intersection_update((hero.who.id, hero.who.health) for hero in view.heroes)
    if not _is_badly_hurt(view.leader) or (leader.id, leader.health) in warned:
        return None
    fitter = [hero for hero in view.heroes if hero.who.health > leader.health and not _is_badly_hurt(hero)]
    if not fitter:
        warned.add((leader.id, leader.health))
        return Halt(f"Stopped: {leader.name} is badly hurt. Explore again to go on anyway.")
    # An archer cannot shoot a foe that they walk into.
    relief = max(fitter, key=lambda hero: (not hero.wielded.missile, hero.who.health)).who
    yield Lead(relief.id)
    warned.add((leader.id, leader.health))
    return Halt(f"Stopped: {leader.name} is badly hurt, so {relief.name} takes the lead.")


def _visit(session: Session, sight: Sighting) -> AutoAction:
    leader = session.view.leader.who.id
    for at in sight.route:
        events = yield Walk(leader, (at,))
        if news := news_in(_worth_a_stop(session.view, events)):
            return news
        if not sight.still_worth_it(session.view):
            return None
    if sight.then:
        return _after_opening((yield sight.then))
    return None


def _after_opening(events: list[e.Event]) -> Halt | None:
    """Herbs and timber are not worth a stop; a chest's contents are."""
    return news_in(events) or (
        Halt() if any(isinstance(event, e.CoinsFound) or _is_a_find(event) for event in events) else None
    )


def _is_a_find(event: e.Event) -> bool:
    """Magic has a proper name."""
    return isinstance(event, e.PickedUp) and any(name[0].isupper() for name in event.names)


def _worth_a_stop(view: View, events: list[e.Event]) -> list[e.Event]:
    """Exploring goes for loot by itself, so it stops only for things that leave the player a choice."""
    choices = (
        {thing.id for thing in view.things if not thing.wanted}
        if any(isinstance(x, e.ThingsSighted) for x in events)
        else set()
    )
    return [event for event in events if not isinstance(event, e.ThingsSighted) or choices.intersection(event.things)]


def next_sight(view: View, leader: HeroView, avoid: Mask | None = None) -> Sighting | None:
    """Loot and chests come first, and then unexplored ground."""
    routes = Routes(view, leader, avoid)
    return _next_loot(routes) or next_edge(routes)


def _next_loot(routes: Routes) -> Sighting | None:
    def steps_to(thing: ThingView) -> int:
        """True distances, or two goals could take turns at being the nearest."""
        return routes.steps_beside(thing.at) if thing.role == "chest" else routes.distances[thing.at]

    for thing in sorted((thing for thing in routes.view.things if thing.wanted), key=steps_to):
        if thing.role != "chest" and (route := routes.to(thing.at)):
            return Sighting(route)
        if thing.role == "chest" and (way := routes.beside(thing.at)) is not None:
            return Sighting(way, Operate(routes.hero.who.id, thing.id))
    return None


def next_edge(routes: Routes) -> Sighting | None:
    """The rest of this room comes first, and then the nearest edge of the known map."""
    view = routes.view
    chart = view.chart
    edge = grown(~chart.explored) & chart.passable
    here = edge & (chart.room_map == view.room) & (view.room in view.rooms)
    goal = routes.distances.nearest(here)
    # A part of the room that is reached only from outside must wait, or the party could shuttle to and fro.
    if not goal or any(chart.room_map[at] != view.room for at in routes.to(goal)):
        goal = routes.distances.nearest(edge)
    if not goal:
        return None
    around_goal = slice(goal.x - 1, goal.x + 2), slice(goal.y - 1, goal.y + 2)
    return Sighting(routes.to(goal), None, lambda now: not now.chart.explored[around_goal].all())
