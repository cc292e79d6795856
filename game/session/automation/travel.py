"""Runs auto-actions, and walks routes for them. A walk knows only what the view holds."""

from collections.abc import Generator
from enum import IntEnum, auto
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.engine.ai.alerts import FOOTSTEPS_RANGE
from game.engine.combat.attacks import reaches
from game.engine.combat.budgets import full_move
from game.engine.map.vision import SIGHT_RADIUS
from game.model import events as e
from game.model.commands import Attack, Command, EndTurn, Refusal, Walk
from game.model.geometry import Point
from game.model.words import capital, indefinite, tally
from game.session.automation.sightings import without_idle_sightings
from game.session.automation.thresholds import warning_before
from game.session.queries import offers
from game.session.queries.routes import hopeful_sight
from game.session.session import Session
from game.session.view.snapshots import View


class Halt(Struct, frozen=True):
    """An auto-action was cut short. It needs no reason when the screen shows one, as at the start of a fight."""

    reason: str = ""
    is_a_mishap: bool = False
    """Something has befallen the party, and no warning of what lies ahead may take the place of this reason."""


AutoAction: TypeAlias = Generator[Command, list[e.Event], Halt | None]
"""An auto-action yields commands and is sent their events. It returns None if it simply finished."""


class Runner:
    """Takes an auto-action one command at a time, so that each can be shown before the next."""

    def __init__(self, session: Session, action: AutoAction) -> None:
        self._session = session
        self._action = action
        self._events: list[e.Event] | None = None
        self.halt: Halt | None = None

    def step(self) -> list[e.Event] | None:
        """Carries out the next command, and returns its events. Returns None once the action is over."""
        try:
            command = next(self._action) if self._events is None else self._action.send(self._events)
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
        """Carries out all the commands that are left, and returns their events."""
        happened = []
        while (events := self.step()) is not None:
            happened += events
        return happened


def once(*commands: Command) -> AutoAction:
    """Makes an auto-action of fixed commands."""
    for command in commands:  # noqa: UP028 - a tuple's iterator cannot be sent events
        yield command
    return None


class _Urgency(IntEnum):
    """Ranks the reasons to stop walking, the most pressing first."""

    MISHAP = auto()
    UPHEAVAL = auto()
    SIGHTING = auto()
    SHORTAGE = auto()
    MESSAGE = auto()
    OMEN = auto()
    THINGS = auto()


def news_in(events: list[e.Event]) -> Halt | None:
    """Returns the most pressing reason to stop walking, if there is any."""
    reasons = [reason for event in events if (reason := _reason_to_stop(event))]
    if not reasons:
        return None
    urgency, words = min(reasons)
    return Halt(words, is_a_mishap=urgency is _Urgency.MISHAP)


def _reason_to_stop(event: e.Event) -> tuple[_Urgency, str] | None:
    match event:
        case e.TrapSprung(who, name) if who.hero:
            return _Urgency.MISHAP, f"Stopped: {who.name} set off {indefinite(name)}."
        case e.Attacked() | e.FightBegan() | e.DelveEnded() | e.TownReached() | e.TrapSprung() | e.Displaced():
            return _Urgency.UPHEAVAL, ""
        case e.MonstersSighted():
            return _Urgency.SIGHTING, f"Stopped: you see {_sighted(event)}."
        case e.Revealed(by, found=found):
            return _Urgency.SIGHTING, f"Stopped: the {by} shows {tally(found)}."
        case e.TorchChanged("none left") | e.TorchChanged("lit", spare=0):
            return _Urgency.SHORTAGE, "Stopped: the light is running out."
        case e.MealTaken(unfed=unfed) if unfed:
            return _Urgency.SHORTAGE, "Stopped: there is not enough to eat."
        case e.Message(text, answer=True):
            return _Urgency.MESSAGE, capital(text)
        case e.NoRoom() | e.Recited():
            return _Urgency.MESSAGE, ""
        case e.Trembled(name):
            return _Urgency.OMEN, f"Stopped: the {name} trembles."
        case e.ThingsSighted(names):
            return _Urgency.THINGS, f"Stopped: you spot {tally(names)}."
    return None


def _sighted(event: e.MonstersSighted) -> str:
    """Names the monsters, and says which of them are asleep or on guard."""
    groups: dict[str, list[str]] = {}
    for who, name in zip(event.monsters, event.names, strict=True):
        state = ""
        if who.id in event.asleep:
            state = ", asleep"
        elif who.id in event.on_guard:
            state = ", on guard"
        groups.setdefault(state, []).append(name)
    return "; ".join(tally(names) + state for state, names in groups.items())


def follow(
    session: Session, hero: int, route: list[Point], then: Command | None = None, *, for_player: bool = False
) -> AutoAction:
    """Walks a route, stopping for anything new, and gives the command `then` at its end.

    A walk `for_player` goes on past the sight of resting monsters, and relies on the stop at their threshold.
    """
    # A charge makes no stop at a threshold, so it must stop for whoever it sees.
    is_a_charge = isinstance(then, Attack)
    hop: list[Point] = []
    has_set_out = False
    for taken, at in enumerate(route):
        before = session.view
        if isinstance(then, Attack) and _must_rush(session, then, route[taken:]):
            events = yield replace(then, path=tuple(route[taken:]))
            return news_in(events)
        if not is_a_charge and (warning := warning_before(session, at, from_memory=for_player)):
            return Halt(warning)
        hop.append(at)
        if before.fight and before.hero_at(at):
            continue  # A walk cannot end on an ally, so this step goes with the next.
        events = yield Walk(hero, tuple(hop), continues=has_set_out)
        has_set_out = True
        hop = []
        if for_player and not is_a_charge:
            events = without_idle_sightings(session, before, events, route[taken + 1 :])
        if news := _news_of_a_step(events, in_a_fight=bool(before.fight), is_last=at == route[-1]):
            return news_at_threshold(session, news)
        if not _is_same_go(before, session.view):
            return Halt()
        walker = session.view.hero(hero)
        if walker and walker.who.at != at:
            return Halt("Something is in the way.")
    if then:
        yield then
    return None


def news_at_threshold(session: Session, news: Halt) -> Halt:
    """Makes one stop of two, when guards come into sight just as the leader reaches their threshold."""
    if not news.reason or news.is_a_mishap:
        return news
    for at in session.view.leader.who.at.neighbours():
        if warning := warning_before(session, at):
            return Halt(warning)
    return news


def _news_of_a_step(events: list[e.Event], *, in_a_fight: bool, is_last: bool) -> Halt | None:
    """In a fight only a new danger counts as news."""
    if in_a_fight:
        dangers = (e.MonstersSighted, e.Attacked, e.TrapSprung, e.Revealed)
        return news_in([event for event in events if isinstance(event, dangers)])
    if is_last:
        # Loot glimpsed on the last step is no reason to leave the job undone.
        return news_in([event for event in events if not isinstance(event, e.ThingsSighted)])
    return news_in(events)


def _must_rush(session: Session, attack: Attack, rest: list[Point]) -> bool:
    """Says whether the rest of a walk must go with the blow, because its next step would spoil the surprise."""
    view = session.view
    target = view.monster(attack.target)
    if view.fight or not target or not target.is_asleep:
        return False
    sleepers = [monster.who.at for monster in view.monsters if monster.is_at_rest]
    is_heard = any(rest[0].distance(sleeper) <= FOOTSTEPS_RANGE for sleeper in sleepers)
    # Round a corner the target could not be named, and the next sight of it might be within earshot.
    loses_sight = not reaches(hopeful_sight(view), SIGHT_RADIUS, rest[0], target.who.at)
    if not (is_heard or loses_sight):
        return False
    is_one_move = len(rest) <= full_move(session.world, attack.hero)
    return is_one_move and reaches(view.chart.clear, view.leader.wielded.reach, rest[-1], target.who.at)


def _is_same_go(before: View, after: View) -> bool:
    round_before = before.fight.round if before.fight else None
    round_after = after.fight.round if after.fight else None
    return round_before == round_after and not after.ending


def move(session: Session, hero: int, route: list[Point], then: Command | None = None) -> AutoAction:
    """Makes a hero's move in a fight. Their go ends with it, unless there is still something that they can do."""
    if halt := (yield from follow(session, hero, route, for_player=True)):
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
