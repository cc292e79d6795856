"""The town. Everything done there is a deal, listed with its price before it is struck."""

import dataclasses
from collections.abc import Callable, Iterator
from functools import partial

from game.engine.town import inn, road, shops, workshops
from game.engine.town.deal import Deal, Shop
from game.engine.world import Refused, World
from game.model.commands import Trade

_SHOPS: dict[Shop, tuple[Callable[[World], Iterator[Deal]], ...]] = {
    "gate": (road.gate,),
    "inn": (inn.lodging, inn.hiring),
    "store": (shops.store,),
    "smithy": (workshops.upgrades, shops.weapons, shops.armoury, partial(workshops.crafts, brewing=False)),
    "tower": (shops.tower, workshops.enchantments, partial(workshops.crafts, brewing=True)),
}


def deals(world: World, shop: Shop) -> Iterator[Deal]:
    if not (town := world.delve.town):
        return
    shelves = ((road.crossroads,) if shop == "gate" else ()) if town.triumph else _SHOPS[shop]
    for deal in (deal for shelf in shelves for deal in shelf(world)):
        short = deal.price - world.delve.coins
        yield dataclasses.replace(deal, lacks=f"You are {short} gp short.") if short > 0 and not deal.lacks else deal


def trade(world: World, command: Trade) -> None:
    deal = next((deal for shop in _SHOPS for deal in deals(world, shop) if deal.key == command.deal), None)
    if not deal:
        raise Refused("That is not on offer.")
    if deal.lacks:
        raise Refused(deal.lacks)
    world.delve.coins -= deal.price
    deal.do()
