"""Takes back a move in a fight, if it rolled nothing and revealed nothing.

The session notes how things stand before each command, and compares them afterwards. Any event but the hero's steps
makes the move final, so whatever a step may set off need not be listed here. The map keeps the bare ground and the
scenery that the hero saw on the way.
"""

from collections.abc import Sequence
from copy import copy, deepcopy
from typing import NamedTuple

from game.engine.core.creatures import name_of, who
from game.engine.core.refusal import Refused
from game.engine.core.state import Footprint, Trail
from game.engine.core.world import World
from game.model.commands import Command, EndTurn, TakeBack, Walk
from game.model.components import (
    Budget,
    Chest,
    Coins,
    Condition,
    Door,
    Item,
    Mind,
    Monster,
    Seen,
    Stairs,
    Trap,
    WindingUp,
)
from game.model.events import Event, Message, MonstersSighted, Moved

_DISCOVERIES: dict[type, str] = {
    Monster: "a new foe",
    Trap: "a trap",
    Item: "loot",
    Coins: "loot",
    Chest: "loot",
    Door: "a new door",
    Stairs: "the stairs",
}
"""The first sight of a thing with one of these components makes a move final."""


class _Facts(NamedTuple):
    """Holds what a move must leave alone, if it is to be taken back."""

    round: int | None
    open_doors: set[int]
    rooms_entered: int
    seen: set[int]
    winding_up: set[int]
    conditions: set[int]
    last_id: int


class Before(NamedTuple):
    """Holds how things stood before a command that might be taken back."""

    footprint: Footprint
    facts: _Facts


def _facts_of(world: World) -> _Facts:
    return _Facts(
        round=world.fight.round if world.fight else None,
        open_doors={entity for entity, door in world.each(Door) if door.open},
        rooms_entered=len(world.exploration.visited_rooms),
        seen={entity for entity, _ in world.each(Seen)},
        winding_up={entity for entity, _ in world.each(WindingUp)},
        conditions={entity for entity, _ in world.each(Condition)},
        last_id=world.last_id,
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
        {monster: copy(mind) for monster, mind in world.each(Mind)},
        copy(world.fight),
    )
    return Before(footprint, _facts_of(world))


def note_after(world: World, command: Command, before: Before | None, events: Sequence[Event]) -> None:
    """Adds a harmless move to the trail. Anything else makes all the moves before it final."""
    if isinstance(command, TakeBack):
        return
    if not before:
        world.trail = Trail()
        return
    footprint = before.footprint
    now = _facts_of(world)
    if now.round != before.facts.round:
        world.trail = Trail(why_empty="The foes have had their go since the last move.")
    elif reason := _why_final(world, before, now, events):
        world.trail = Trail(why_empty=reason, final_mover=footprint.hero)
    elif not _finishes_a_final_move(world.trail, command):
        _extend(world.trail, footprint, events)


def _finishes_a_final_move(trail: Trail, command: Command) -> bool:
    """The rest of such a move is final too, or only a part of one order would be taken back."""
    match command:
        case Walk(hero, continues=True) | EndTurn(hero):
            return hero == trail.final_mover and not trail.footprints
    return False


def _extend(trail: Trail, footprint: Footprint, events: Sequence[Event]) -> None:
    """A walk comes as a command for each step, and all of one hero's steps in a row are one move."""
    footprints = trail.footprints
    if not footprints or footprints[-1].hero != footprint.hero:
        footprints.append(footprint)
    for event in events:
        if isinstance(event, Moved):
            footprints[-1].path += event.path[1:]


def _why_final(world: World, before: Before, now: _Facts, events: Sequence[Event]) -> str:
    if deed := _what_it_did(world, before, now):
        return f"A move that {deed} cannot be taken back."
    if not all(_is_mere_walking(event, before.footprint.hero) for event in events):
        return "Something came of the last move, so it cannot be taken back."
    return ""


def _what_it_did(world: World, before: Before, now: _Facts) -> str:
    """Names what a move did that cannot be undone, if it can be named."""
    then = before.facts
    if now.open_doors != then.open_doors:
        return "opened a door"
    if now.rooms_entered != then.rooms_entered:
        return "entered a new room"
    for component, name in _DISCOVERIES.items():
        if any(world.has(thing, component) for thing in now.seen - then.seen):
            return f"showed {name}"
    if _has_roused_a_foe(world, before.footprint):
        return "roused a foe"
    if now.winding_up != then.winding_up:
        return "broke a wind-up"
    if now.conditions != then.conditions:
        return "changed a hero’s state"
    if now.last_id != then.last_id:
        return "changed the ground"
    return ""


def _has_roused_a_foe(world: World, footprint: Footprint) -> bool:
    """One that is out of sight does not count, since the refusal would give it away. It is put back as it was."""
    watched = [monster for monster in world.exploration.in_sight if monster in footprint.minds]
    return any(world.get(monster, Mind).mood != footprint.minds[monster].mood for monster in watched)


def _is_mere_walking(event: Event, hero: int) -> bool:
    """A foe that comes back into view is no discovery."""
    return isinstance(event, MonstersSighted) or (isinstance(event, Moved) and event.who.id == hero)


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
    world.fight = footprint.fight
    for monster, mind in footprint.minds.items():
        world.add(monster, mind)
    name = name_of(world, hero)
    if len(footprint.path) > 1:
        world.emit(Moved(who(world, hero), tuple(reversed(footprint.path))))
        world.emit(Message(f"{name}’s move is taken back.", "quiet"))
    else:
        world.emit(Message(f"The end of {name}’s go is taken back.", "quiet"))
