"""Decides what the party needs most, for when several things arrive and not all of them fit."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto

from game.engine.core.creatures import item_kind, party
from game.engine.core.world import World
from game.engine.items import inventory
from game.engine.items.identification import seen_kind
from game.engine.items.prices import price_of
from game.model.items import RATION, TORCH
from game.model.procedure import RATIONS_PER_FLOOR, SMALL_PER_SLOT, TORCHES_PER_FLOOR


class Need(IntEnum):
    """The party takes things in this order."""

    BAG = auto()
    """A bag makes room for the rest."""
    KEY = auto()
    WEAPON_FOR_EMPTY_HAND = auto()
    SCARCE_SUPPLY = auto()
    HEALING = auto()
    POTION = auto()
    GEAR_TO_PUT_ON = auto()
    FURTHER_SUPPLY = auto()
    MAGIC = auto()
    MISSING_TOOL = auto()
    SPARE = auto()


def one_floors_supplies(world: World) -> dict[str, int]:
    return {TORCH: TORCHES_PER_FLOOR, RATION: RATIONS_PER_FLOOR * len(party(world))}


def is_scarce(world: World, key: str) -> bool:
    """Says whether this is a supply, and the packs hold too little of it for one floor."""
    return len(inventory.supplies(world, key)) < one_floors_supplies(world).get(key, 0)


def can_put_on(world: World, hero: int, item: int) -> bool:
    """Says whether the hero could use the item without taking anything off."""
    return not inventory.equip_refusal(world, hero, item) and not inventory.displaced_by(world, hero, item)


def need_for(world: World, item: int, heroes: Sequence[int]) -> Need:
    """An item is judged by what the party knows of it, so the order gives no potion away."""
    kind = seen_kind(world, item)
    if kind.slots_added:
        return Need.BAG
    if kind.key.endswith("_key"):
        return Need.KEY
    if kind.key in (TORCH, RATION):
        return Need.SCARCE_SUPPLY if is_scarce(world, kind.key) else Need.FURTHER_SUPPLY
    if kind.small and kind.power and kind.power.heals:
        return Need.HEALING
    if kind.carrier == "potion":
        return Need.POTION
    if kind.place and any(can_put_on(world, hero, item) for hero in heroes):
        return Need.WEAPON_FOR_EMPTY_HAND if kind.place == "hand" else Need.GEAR_TO_PUT_ON
    # The effect that every club has does not make a club worth a slot.
    if kind.magic and (kind.base or "+" in kind.key):
        return Need.MAGIC
    is_tool = bool(kind.found) and not kind.small
    if is_tool and not inventory.supplies(world, kind.key):
        return Need.MISSING_TOOL
    return Need.SPARE


def urgency(world: World, item: int, heroes: Sequence[int]) -> tuple[Need, int, str]:
    """The more an item is needed, the earlier this sorts."""
    kind = seen_kind(world, item)
    need = need_for(world, item, heroes)
    if kind.key in (TORCH, RATION):
        # The scarcer goes first, so that tight packs do not take all of one supply and none of the other.
        return need, len(inventory.supplies(world, kind.key)), kind.key
    value_of_slot = price_of(world, kind)
    if kind.small:
        value_of_slot *= SMALL_PER_SLOT
    return need, -value_of_slot, ""


def needs_first(world: World, items: Iterable[int], heroes: Sequence[int]) -> Iterator[int]:
    """Yields the most needed item each time. Pack each before asking for the next, since that changes the needs."""
    stacks: dict[str, deque[int]] = {}
    for item in items:
        stacks.setdefault(item_kind(world, item).key, deque()).append(item)
    while stacks:
        key = min(stacks, key=lambda key: urgency(world, stacks[key][0], heroes))
        yield stacks[key].popleft()
        if not stacks[key]:
            del stacks[key]
