"""The town. Everything done there is a deal, listed with its price before it is struck."""

import dataclasses
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.engine.town import inn, road, shops, upgrades, workshops
from game.engine.town.deal import Deal, Shop
from game.model.commands import Trade

Shelf: TypeAlias = Callable[[World], Iterator[Deal]]

_SHOPS: dict[Shop, tuple[Shelf, ...]] = {
    "gate": (road.gate,),
    "inn": (inn.lodging, inn.hiring),
    "store": (shops.store, shops.selling),
    "smithy": (upgrades.upgrades, shops.weapons, shops.armoury, partial(workshops.crafts, brewing=False)),
    "tower": (shops.tower, workshops.enchantments, partial(workshops.crafts, brewing=True)),
}


def _shelves(world: World, shop: Shop) -> tuple[Shelf, ...]:
    if not (town := world.campaign.town):
        return ()
    return ((road.crossroads,) if shop == "gate" else ()) if town.triumph else _SHOPS[shop]


def _against_the_purse(world: World, deal: Deal) -> Deal:
    short = deal.price - world.campaign.coins
    return dataclasses.replace(deal, lacks=f"You are {short} gp short.") if short > 0 and not deal.lacks else deal


def deals(world: World, shop: Shop) -> Iterator[Deal]:
    return (_against_the_purse(world, deal) for shelf in _shelves(world, shop) for deal in shelf(world))


def trade(world: World, command: Trade) -> None:
    # All that the party could sell is by far the longest list, so it is searched last.
    shelves = sorted(
        (shelf for shop in _SHOPS for shelf in _shelves(world, shop)), key=lambda shelf: shelf is shops.selling
    )
    deal = next(
        (_against_the_purse(world, deal) for shelf in shelves for deal in shelf(world) if deal.key == command.deal),
        None,
    )
    if not deal:
        raise Refused("That is not on offer.")
    if deal.lacks:
        raise Refused(deal.lacks)
    world.campaign.coins -= deal.price
    deal.do()
