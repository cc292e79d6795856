"""Says how each thing on the map looks to the party."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.dungeon.spots import door_sprite
from game.engine.core.creatures import party_traits
from game.engine.core.world import World, derived
from game.engine.exploration.chests import known_trap
from game.engine.exploration.things import is_last_floor, is_sealed, thing_name
from game.engine.items.identification import seen_kind
from game.engine.map import surfaces
from game.model import components as c
from game.model.catalogue import ChestKind
from game.model.components import KIT
from game.model.geometry import EAST, WEST, Mask, Point
from game.model.ruleset import Harm
from game.model.terrain import firm_ground
from game.model.traits import Trait
from game.model.words import counted
from game.session.view.snapshots import ThingView

_LOOKS = (*KIT, c.Door, c.Lock, c.Chest, c.Trap, c.Hidden, c.Discarded, c.Laid)
"""A change in one of these components may change how a thing looks."""


class _LockLook(NamedTuple):
    word: str
    overlay: str
    """This is added to the name of the sprite."""


_LOCK_LOOKS = {
    "locked": _LockLook("locked", "+padlock"),
    "stuck": _LockLook("stuck", "+jammed"),
    "portcullis": _LockLook("down", ""),
}


@derived(c.Seen, c.Position, c.Fallen, c.Fades, *_LOOKS)
def known_things(world: World) -> tuple[ThingView, ...]:
    """Lists all that the party has seen on this floor, apart from creatures."""
    things = []
    for thing, _ in world.each(c.Seen):
        if not world.has(thing, c.Position) or world.has(thing, c.Monster):
            continue
        if world.has(thing, c.Prop) and world.has(thing, c.Fades):
            things.append(_passing_surface(world, thing))
        elif world.has(thing, c.Prop):
            things.append(_prop(world, thing, world.where(thing)))
        else:
            things.append(_thing(world, thing, world.where(thing)))
    return tuple(things)


@derived(c.Fallen, c.Stairs)
def _prop(world: World, thing: int, at: Point) -> ThingView:
    kind = world.catalogue.props[world.get(thing, c.Prop).kind]
    return ThingView(
        thing,
        at,
        kind.stands,
        thing_name(world, thing),
        kind.sprite,
        text=kind.text,
        needs_work=kind.needs_work,
        blocks=kind.stands == "solid",
        opaque=kind.opaque,
        surface=kind.surface,
    )


def _passing_surface(world: World, thing: int) -> ThingView:
    view = _prop(world, thing, world.where(thing))
    text = view.text
    if harm := surfaces.kind_of(world, thing).harm:
        text += f" It deals {world.rules.combat.describe_harm(Harm(harm, piercing=True))}."
    rounds_left = world.get(thing, c.Fades).rounds_left
    return replace(view, state=f"{counted(rounds_left, 'round')} left", text=text)


@derived(*_LOOKS)
def _thing(world: World, thing: int, at: Point) -> ThingView:
    name = thing_name(world, thing)
    if door := world.find(thing, c.Door):
        return _door(world, thing, at, name, door)
    if chest := world.find(thing, c.Chest):
        return _chest(world, thing, at, name, chest)
    if trap := world.find(thing, c.Trap):
        return _trap(world, thing, at, name, trap)
    if stairs := world.find(thing, c.Stairs):
        return _stairs(world, thing, at, name, stairs)
    if world.has(thing, c.Coins):
        return ThingView(thing, at, "coins", name, "coins", wanted=True)
    if world.has(thing, c.Laid):
        banks = (at.plus(EAST), at.plus(WEST))
        lies_across = all(firm_ground(world.floor.known[bank]) for bank in banks)
        return ThingView(thing, at, "bridge", name, "ladder_across" if lies_across else "ladder_along")
    return ThingView(thing, at, "item", name, seen_kind(world, thing).sprite, wanted=not world.has(thing, c.Discarded))


def _stairs(world: World, thing: int, at: Point, name: str, stairs: c.Stairs) -> ThingView:
    if not stairs.onward:
        return ThingView(thing, at, "entrance", name, "stairs_up")
    if is_sealed(world):
        return ThingView(thing, at, "stairs", name, "stairs_out+seal", text="Sealed while the dungeon’s master lives.")
    return ThingView(thing, at, "stairs", name, "stairs_out" if is_last_floor(world) else "stairs_down")


def _door(world: World, thing: int, at: Point, name: str, door: c.Door) -> ThingView:
    sprite = door_sprite(world.floor.terrain, at, portcullis=door.portcullis)
    state = "shut"
    if door.looks_open:
        sprite += "_open"
        state = "open"
    lock = world.find(thing, c.Lock)
    if lock:
        sprite += _LOCK_LOOKS[lock.fastening].overlay
        state = _LOCK_LOOKS[lock.fastening].word
    is_fastened = lock is not None
    return ThingView(
        thing,
        at,
        "door",
        name,
        sprite,
        open=door.looks_open,
        fastened=is_fastened,
        state=state,
        needs_work=is_fastened,
        blocks=is_fastened,
        opaque=not (door.looks_open or door.portcullis),
        secret=door.secret,
    )


def _chest(world: World, thing: int, at: Point, name: str, chest: c.Chest) -> ThingView:
    kind = world.catalogue.chests[chest.kind]
    lock = world.find(thing, c.Lock)
    if chest.open:
        sprite = f"{kind.sprite}_open"
        state = "spent" if kind.effect else "empty"
        text = ""
        needs_work = False
    else:
        sprite = kind.sprite
        state = _LOCK_LOOKS[lock.fastening].word if lock else ""
        text = _chest_text(world, kind)
        needs_work = bool(lock or not kind.is_plain or known_trap(world, thing))
    if lock:
        sprite += _LOCK_LOOKS[lock.fastening].overlay
    return ThingView(
        thing,
        at,
        "chest",
        name,
        sprite,
        open=chest.open,
        heavy=kind.heavy,
        wanted=not (chest.open or kind.heavy or needs_work),
        state=state,
        text=text,
        verb=kind.verb,
        needs_work=needs_work,
        blocks=True,
        fastened=lock is not None,
        chest_kind=chest.kind,
    )


def _chest_text(world: World, kind: ChestKind) -> str:
    text = world.catalogue.effects[kind.effect].text if kind.effect else kind.text
    if kind.language and world.rules.checks.has_languages:
        return f"In {kind.language}. {text}"
    return text


def _trap(world: World, thing: int, at: Point, name: str, trap: c.Trap) -> ThingView:
    kind = world.catalogue.traps[trap.kind]
    sprite = kind.sprite
    if not trap.armed:
        return ThingView(thing, at, "trap", name, f"{sprite}_spent", state="harmless")
    text = kind.text
    if world.has(thing, c.Fades):  # A flag on each of so many tiles would hide them.
        return ThingView(thing, at, "trap", name, sprite, state="yours", text=text)
    if trap.ours:
        return ThingView(thing, at, "trap", name, f"{sprite}+trap_friendly", state="yours", text=text)
    is_in_the_way = Trait.LEVITATING not in party_traits(world)
    return ThingView(thing, at, "trap", name, sprite, state="armed", text=text, needs_work=True, blocks=is_in_the_way)


@derived(c.Seen, c.Position, *_LOOKS)
def obstacles(world: World) -> tuple[Mask, Mask, Mask, Mask]:
    """Marks the tiles that known things block, those that they bridge, those that they hide, and those in smoke."""
    blocked, bridged, opaque, smoky = np.zeros((4, *world.floor.known.shape), dtype=bool)
    for thing in known_things(world):
        if thing.blocks:
            blocked[thing.at] = True
        if thing.role == "bridge":
            bridged[thing.at] = True
        if thing.opaque:
            opaque[thing.at] = True
        if thing.surface == "smoke":
            smoky[thing.at] = True
    return blocked, bridged, opaque, smoky
