"""Takes back a move in a fight, if it rolled nothing and revealed nothing.

The session notes how things stand before each command, and asks afterwards whether only the hero's place and budget
changed. So anything that a step may set off makes the move final, with no need to be listed here.
"""

from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

from game.engine.core.creatures import name_of, who
from game.engine.core.refusal import Refused
from game.engine.core.state import Footprint, Trail
from game.engine.core.world import World
from game.model.commands import Command, EndTurn, TakeBack, Walk
from game.model.components import Budget, Condition, Door, Mind, Seen, WindingUp
from game.model.events import Event, Message, Moved


class _Facts(NamedTuple):
    """Holds what a move must leave alone, if it is to be taken back."""

    go: object
    doors: object
    discoveries: object
    foes: object
    conditions: object
    things: object


_WHY_FINAL = {
    "go": "The foes have had their go since the last move.",
    "doors": "A move that opened a door cannot be taken back.",
    "discoveries": "A move that showed something new cannot be taken back.",
    "foes": "A move that the foes have answered cannot be taken back.",
    "conditions": "A move that changed a hero’s state cannot be taken back.",
    "things": "A move that changed the ground cannot be taken back.",
}


class Before(NamedTuple):
    """Holds how things stood before a command that might be taken back."""

    footprint: Footprint
    facts: _Facts


def _facts_of(world: World) -> _Facts:
    fight = world.fight
    minds = [(mind.mood, mind.engaged, mind.given_away, mind.patience) for _, mind in world.each(Mind)]
    return _Facts(
        go=fight.round if fight else None,
        doors=[door for _, door in world.each(Door)],
        discoveries=(int(world.floor.explored.sum()), len(world.each(Seen))),
        foes=(minds, len(world.each(WindingUp)), (fight.disturbed, fight.last_contact) if fight else None),
        conditions=[entity for entity, _ in world.each(Condition)],
        things=world.last_id,
    )


def note_before(world: World, command: Command) -> Before | None:
    """Returns what is needed to take a command back, or None if it is of a kind that never can be."""
    if not (world.fight and isinstance(command, Walk | EndTurn) and world.has(command.hero, Budget)):
        return None
    footprint = Footprint(
        command.hero,
        [world.where(command.hero)],
        deepcopy(world.get(command.hero, Budget)),
        deepcopy(world.clock),
        world.floor.trodden.copy(),
        list(world.exploration.in_sight),
    )
    return Before(footprint, _facts_of(world))


def note_after(world: World, command: Command, before: Before | None, events: Sequence[Event]) -> None:
    """Adds a harmless move to the trail. Anything else makes all the moves before it final."""
    if isinstance(command, TakeBack):
        return
    if not before:
        world.trail = Trail()
        return
    if reason := _why_final(world, before, events):
        world.trail = Trail(why_empty=reason)
        return
    footprint = before.footprint
    footprints = world.trail.footprints
    # A walk comes as a command for each step, and all of one hero's steps in a row are one move.
    if not footprints or footprints[-1].hero != footprint.hero:
        footprints.append(footprint)
    for event in events:
        if isinstance(event, Moved):
            footprints[-1].path += event.path[1:]


def _why_final(world: World, before: Before, events: Sequence[Event]) -> str:
    now = _facts_of(world)
    for name, reason in _WHY_FINAL.items():
        if getattr(now, name) != getattr(before.facts, name):
            return reason
    if not set(world.exploration.in_sight).issubset(before.footprint.in_sight):
        return _WHY_FINAL["discoveries"]
    hero = before.footprint.hero
    if not all(isinstance(event, Moved) and event.who.id == hero for event in events):
        return "Something came of the last move, so it cannot be taken back."
    return ""


def last_move(world: World) -> Footprint:
    """Returns the move that would be taken back, or raises Refused."""
    if not world.fight:
        raise Refused("Moves are taken back only in a fight.")
    if not world.trail.footprints:
        raise Refused(world.trail.why_empty)
    return world.trail.footprints[-1]


def take_back(world: World, command: TakeBack) -> None:
    footprint = last_move(world)
    world.trail.footprints.pop()
    hero = footprint.hero
    world.place(hero, footprint.path[0])
    world.add(hero, footprint.budget)
    world.clock = footprint.clock
    world.floor.trodden = footprint.trodden
    world.exploration.in_sight = footprint.in_sight
    if len(footprint.path) > 1:
        world.emit(Moved(who(world, hero), tuple(reversed(footprint.path))))
    world.emit(Message(f"{name_of(world, hero)}’s move is taken back.", "quiet"))
