"""Buys the party's things, and sells them back until it leaves town."""

from collections.abc import Iterator
from functools import partial

from game.engine.core.creatures import name_of
from game.engine.core.refusal import refusal_of
from game.engine.core.world import World
from game.engine.items import inventory
from game.engine.items.identification import item_name, seen_kind
from game.engine.items.prices import SHOPS_PAY_ONE_IN, value_of
from game.engine.town.deal import Deal, Service
from game.engine.town.delivery import deliver
from game.model.components import Carried, Fitted, Sold, Stashed
from game.model.events import Message


def selling(world: World) -> Iterator[Deal]:
    """Offers a price for all that has one: the stash first, then spare things, then gear in use."""
    stashed = [item for item, _ in world.each(Stashed)]
    spare = [item for item, carried in world.each(Carried) if not carried.worn]
    in_use = [item for item, carried in world.each(Carried) if carried.worn]
    for item in stashed + spare + in_use:
        value = value_of(world, item)
        if value >= SHOPS_PAY_ONE_IN:
            yield _sale(world, item, value)


def _sale(world: World, item: int, value: int) -> Deal:
    kind = seen_kind(world, item)
    paid = value // SHOPS_PAY_ONE_IN
    carried = world.find(item, Carried)
    terms = f"a fifth of {value}"
    if world.has(item, Fitted):
        terms += "; upgrades add nothing"
    lacks = None
    if carried:
        lacks = refusal_of(partial(inventory.require_spared, world, carried.by, item))
    return Deal(
        f"sell {item}",
        f"{kind.heading} ({_where_kept(world, carried)})",
        kind.sprite,
        -paid,
        partial(_sell, world, item, paid),
        service=Service.SELL,
        shelf="Sell gear in use" if carried and carried.worn else "Sell",
        sum=terms,
        lacks=lacks,
        kind=kind,
        item=item,
    )


def _where_kept(world: World, carried: Carried | None) -> str:
    if not carried:
        return "in the stash"
    return f"{name_of(world, carried.by)}’s, in use" if carried.worn else "packed"


def _sell(world: World, item: int, paid: int) -> None:
    world.emit(Message(f"You sell the {item_name(world, item)} for {paid} gp.", "loot"))
    world.remove(item, Carried, Stashed)
    world.add(item, Sold(paid))


def buying_back(world: World) -> Iterator[Deal]:
    """Offers each thing that was sold during this stay, at what was paid for it."""
    for item, sold in world.each(Sold):
        kind = seen_kind(world, item)
        yield Deal(
            f"buy back {item}",
            kind.heading,
            kind.sprite,
            sold.paid,
            partial(_buy_back, world, item),
            service=Service.BUY_BACK,
            shelf="Buy back",
            sum="what you were paid",
            kind=kind,
        )


def _buy_back(world: World, item: int) -> None:
    world.emit(Message(f"You buy back the {item_name(world, item)}."))
    deliver(world, [item])
