"""How each thing on the map looks to the party."""

import numpy as np

from game.dungeon.spots import door_sprite
from game.engine.core.creatures import party_traits
from game.engine.core.world import World, derived
from game.engine.exploration.chests import known_trap
from game.engine.exploration.things import is_last_floor, is_sealed, thing_name
from game.engine.items.identification import seen_kind
from game.model import components as c
from game.model.components import KIT
from game.model.geometry import EAST, WEST, Mask, Point
from game.model.terrain import firm_ground
from game.model.traits import Trait
from game.session.view.snapshots import ThingView

_LOOKS = (*KIT, c.Door, c.Lock, c.Chest, c.Trap, c.Hidden, c.Discarded, c.Laid)


@derived(c.Seen, c.Position, c.Fallen, *_LOOKS)
def known_things(world: World) -> tuple[ThingView, ...]:
    seen = (
        thing for thing, _ in world.each(c.Seen) if world.has(thing, c.Position) and not world.has(thing, c.Monster)
    )
    return tuple((_prop if world.has(thing, c.Prop) else _thing)(world, thing, world.where(thing)) for thing in seen)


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
        blocks=kind.stands == "solid",
        opaque=kind.opaque,
    )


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
        if not stairs.onward:
            return ThingView(thing, at, "entrance", name, "stairs_up")
        if is_sealed(world):
            return ThingView(
                thing, at, "stairs", name, "stairs_out+seal", text="Sealed while the dungeon’s master lives."
            )
        return ThingView(thing, at, "stairs", name, "stairs_out" if is_last_floor(world) else "stairs_down")
    if world.has(thing, c.Coins):
        return ThingView(thing, at, "coins", name, "coins", wanted=True)
    if world.has(thing, c.Laid):
        across = all(firm_ground(world.floor.known[bank]) for bank in (at.plus(EAST), at.plus(WEST)))
        return ThingView(thing, at, "bridge", name, "ladder_across" if across else "ladder_along")
    return ThingView(thing, at, "item", name, seen_kind(world, thing).sprite, wanted=not world.has(thing, c.Discarded))


def _fastening(world: World, thing: int) -> tuple[str, str]:
    """In words, and as an overlay."""
    if not (lock := world.find(thing, c.Lock)):
        return "", ""
    return {"locked": ("locked", "+padlock"), "stuck": ("stuck", "+jammed"), "portcullis": ("down", "")}[lock.fastening]


def _door(world: World, thing: int, at: Point, name: str, door: c.Door) -> ThingView:
    (fast, overlay), is_open = _fastening(world, thing), door.looks_open
    sprite = door_sprite(world.floor.terrain, at, portcullis=door.portcullis) + "_open" * is_open + overlay
    state = fast or ("open" if is_open else "shut")
    return ThingView(
        thing,
        at,
        "door",
        name,
        sprite,
        is_open,
        state=state,
        needs_work=bool(fast),
        blocks=bool(fast),
        opaque=not (is_open or door.portcullis),
    )


def _chest(world: World, thing: int, at: Point, name: str, chest: c.Chest) -> ThingView:
    kind, (fast, overlay) = world.catalogue.chests[chest.kind], _fastening(world, thing)
    needs_work = not chest.open and bool(fast or not kind.is_plain or known_trap(world, thing))
    told = world.catalogue.effects[kind.effect].text if kind.effect else kind.text
    text = (
        ""
        if chest.open
        else f"In {kind.language}. {told}"
        if kind.language and world.rules.checks.has_languages
        else told
    )
    return ThingView(
        thing,
        at,
        "chest",
        name,
        kind.sprite + "_open" * chest.open + overlay,
        chest.open,
        kind.heavy,
        wanted=not (chest.open or kind.heavy or needs_work),
        state=("spent" if kind.effect else "empty") if chest.open else fast,
        text=text,
        verb=kind.verb,
        needs_work=needs_work,
        blocks=True,
    )


def _trap(world: World, thing: int, at: Point, name: str, trap: c.Trap) -> ThingView:
    kind, hostile = world.catalogue.traps[trap.kind], trap.armed and not trap.ours
    sprite = kind.sprite + ("_spent" if not trap.armed else "+trap_friendly" * trap.ours)
    state = "armed" if hostile else "yours" if trap.armed else "harmless"
    in_the_way = hostile and Trait.LEVITATING not in party_traits(world)
    return ThingView(
        thing, at, "trap", name, sprite, state=state, text=kind.text * trap.armed, needs_work=hostile, blocks=in_the_way
    )


@derived(c.Seen, c.Position, *_LOOKS)
def obstacles(world: World) -> tuple[Mask, Mask, Mask]:
    """The tiles that known things block, bridge and hide."""
    blocked, bridged, opaque = np.zeros((3, *world.floor.known.shape), dtype=bool)
    for thing in known_things(world):
        if thing.blocks or thing.opaque or thing.role == "bridge":
            blocked[thing.at] |= thing.blocks
            bridged[thing.at] |= thing.role == "bridge"
            opaque[thing.at] |= thing.opaque
    return blocked, bridged, opaque
