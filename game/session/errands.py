"""Jobs of many commands: travel and auto-explore. They know only what the view holds."""

from collections.abc import Callable, Generator
from typing import TypeAlias

from msgspec import Struct

from game.model import events as e
from game.model.commands import Attack, Command, EndTurn, Operate, Refusal, Walk
from game.model.geometry import Point, grown
from game.model.words import capital, tally
from game.session import offers
from game.session.routes import Routes
from game.session.session import Session
from game.session.view import HeroView, ThingView, View


class Halt(Struct, frozen=True):
    """An errand was cut short. It needs no reason when the screen shows one, as at the start of a fight."""

    reason: str = ""


Errand: TypeAlias = Generator[Command, list[e.Event], Halt | None]
"""Yields commands and is sent their events. Returns None when it simply finished."""


class Runner:
    """Takes an errand one command at a time, so that each can be shown before the next."""

    def __init__(self, session: Session, errand: Errand) -> None:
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


def once(*commands: Command) -> Errand:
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
            case e.Told(text, answer=True):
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


def follow(session: Session, hero: int, route: list[Point], then: Command | None = None) -> Errand:
    """Walks a route, stopping for anything new. In a fight only a new enemy counts as new."""
    hop: list[Point] = []
    for at in route:
        view = session.view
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


def _same_go(before: View, after: View) -> bool:
    return (before.fight and before.fight.round) == (after.fight and after.fight.round) and not after.ending


def move(session: Session, hero: int, route: list[Point], then: Command | None = None) -> Errand:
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


def explore(session: Session) -> Errand:
    while not session.view.fight:
        view = session.view
        if not (plan := next_sight(view, view.leader)):
            return Halt(_why_done(view))
        route, then, still_worth_it = plan
        for at in route:
            events = yield Walk(view.leader.who.id, (at,))
            if news := news_in(_worth_a_stop(session.view, events)):
                return news
            if not still_worth_it(session.view):
                break
        else:
            if then and (news := _after_opening((yield then))):
                return news
    return Halt("There is a fight to finish first.")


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


def next_sight(view: View, leader: HeroView) -> tuple[list[Point], Command | None, Callable[[View], bool]] | None:
    """Loot and chests first, then the rest of this room, then the nearest edge of the known map."""
    routes, chart = Routes(view, leader), view.chart

    def steps_to(thing: ThingView) -> int:
        """True distances, or two goals could take turns at being the nearest."""
        return routes.steps_beside(thing.at) if thing.role == "chest" else routes.distances[thing.at]

    for thing in sorted((thing for thing in view.things if thing.wanted), key=steps_to):
        if thing.role != "chest" and (route := routes.to(thing.at)):
            return route, None, lambda _: True
        if thing.role == "chest" and (way := routes.beside(thing.at)) is not None:
            return way, Operate(leader.who.id, thing.id), lambda _: True
    edge = grown(~chart.explored) & chart.passable
    here = edge & (chart.room_map == view.room) & (view.room in view.rooms)
    goal = routes.distances.nearest(here)
    # A part of the room that is reached only from outside must wait, or the party could shuttle to and fro.
    if not goal or any(chart.room_map[at] != view.room for at in routes.to(goal)):
        goal = routes.distances.nearest(edge)
    if not goal:
        return None
    return (
        routes.to(goal),
        None,
        lambda now: not now.chart.explored[goal.x - 1 : goal.x + 2, goal.y - 1 : goal.y + 2].all(),
    )


def _why_done(view: View) -> str:
    routes = Routes(view, view.leader)
    if barring := next(
        (
            m
            for m in view.monsters
            if routes.beside(m.who.at) is not None and (grown(~view.chart.explored) & view.chart.passable).any()
        ),
        None,
    ):
        return f"The way on is barred by {barring.who.name}."
    if all(routes.beside(thing.at) is None for thing in view.things if thing.role in ("entrance", "stairs")):
        return "The party is cut off. Skills has a way back."
    left = [
        thing.name
        for thing in view.things
        if thing.role in ("chest", "door") and not thing.open and (thing.role == "chest" or thing.needs_work)
    ]
    untried = f" Untried: {tally(left)}." if left else ""
    stairs = " The stairs await." * any(thing.role == "stairs" for thing in view.things)
    return f"All explored, unless a search finds more.{stairs}{untried}"
