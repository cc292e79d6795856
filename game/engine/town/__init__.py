"""Runs the town. Everything done there is a deal, listed with its price before it is struck."""

import dataclasses
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.engine.town import inn, road, selling, shops, upgrades, workshops
from game.engine.town.deal import Deal, Shop
from game.model.commands import Trade

Shelf: TypeAlias = Callable[[World], Iterator[Deal]]

_SHOPS: dict[Shop, tuple[Shelf, ...]] = {
    "gate": (road.gate,),
    "inn": (inn.lodging, inn.hiring),
    "store": (shops.store, selling.selling, selling.buying_back),
    "smithy": (upgrades.upgrades, shops.weapons, shops.armoury, partial(workshops.crafts, brewing=False)),
    "tower": (shops.tower, workshops.enchantments, partial(workshops.crafts, brewing=True)),
}


def _shelves(world: World, shop: Shop) -> tuple[Shelf, ...]:
    """After the last dungeon nothing is open but the choice at the gate, until the party has made it."""
    town = world.campaign.town
    if not town:
        return ()
    if town.triumph:
        return (road.crossroads,) if shop == "gate" else ()
    return _SHOPS[shop]


def _against_the_purse(world: World, deal: Deal) -> Deal:
    short = deal.price - world.campaign.coins
    if short > 0 and not deal.lacks:
        return dataclasses.replace(deal, lacks=f"You are {short} gp short.")
    return deal


def deals(world: World, shop: Shop) -> Iterator[Deal]:
    """Yields all that a shop offers, whether the party can have it or not."""
    for shelf in _shelves(world, shop):
        for deal in shelf(world):
            yield _against_the_purse(world, deal)


def _find_deal(world: World, key: str) -> Deal | None:
    shelves = [shelf for shop in _SHOPS for shelf in _shelves(world, shop)]
    # All that the party could sell is by far the longest list, so it is searched last.
    shelves.sort(key=lambda shelf: shelf is selling.selling)
    for shelf in shelves:
        for deal in shelf(world):
            if deal.key == key:
                return _against_the_purse(world, deal)
    return None


def trade(world: World, command: Trade) -> None:
    """Pays for a deal, and carries it out."""
    deal = _find_deal(world, command.deal)
    if not deal:
        raise Refused("That is not on offer.")
    if deal.lacks:
        raise Refused(deal.lacks)
    world.campaign.coins -= deal.price
    deal.do()
