"""Groups a shop's deals into rows, and keeps those rows steady as things are bought and sold."""

from collections.abc import Iterable
from typing import NamedTuple

from game.session.queries.market import Deal, Service
from game.ui.kit.picker_row import Row


class ShopRow(NamedTuple):
    """Holds a row of the list, with the first of the deals that it stands for."""

    row: Row
    deal: Deal


def row_key(deal: Deal) -> tuple[str, str, int]:
    """Deals that agree in this share a row."""
    price = 0 if deal.choice else deal.price
    return deal.shelf, deal.label, price


def is_ware(deal: Deal) -> bool:
    """Says whether a deal buys something new."""
    return deal.price > 0 and deal.service is not Service.BUY_BACK


def new_gear_in(deal: Deal) -> str:
    """Returns the kind of new gear on offer, if any. Gear once owned may be fitted, so its kind does not tell."""
    if deal.kind and deal.kind.place and is_ware(deal):
        return deal.kind.key
    return ""


def price_tag(price: int) -> str:
    """Writes a price, with a plus when the town pays. What is free has no tag."""
    if price < 0:
        return f"+{-price} gp"
    return f"{price} gp" if price else ""


def _shelves_of(deals: Iterable[Deal]) -> list[str]:
    return list(dict.fromkeys(deal.shelf for deal in deals))


def grouped(deals: list[Deal]) -> list[list[Deal]]:
    """Returns the deals of each row. On each shelf what fetches most comes first, and wares keep their places."""
    shelves = _shelves_of(deals)
    rows: dict[tuple[str, str, int], list[Deal]] = {}
    for deal in sorted(deals, key=lambda deal: (shelves.index(deal.shelf), min(0, deal.price))):
        rows.setdefault(row_key(deal), []).append(deal)
    return list(rows.values())


def with_places_held(old: list[ShopRow], new: list[ShopRow], struck: Deal) -> list[ShopRow]:
    """Returns the new rows, with dead rows in the places of some that have gone from the struck deal's shelf.

    Wares keep their numbers as they sell out. Other lists keep only the place that a second click would hit.
    """
    row_keys = {row_key(deal) for _, deal in new}
    deal_keys = {deal.key for _, deal in new}
    old_shelf = [listed for listed in old if listed.deal.shelf == struck.shelf]
    new_shelf = [listed for listed in new if listed.deal.shelf == struck.shelf]
    for place, (row, deal) in enumerate(old_shelf):
        has_gone = row_key(deal) not in row_keys and deal.key not in deal_keys
        keeps_its_place = is_ware(struck) or row_key(deal) == row_key(struck)
        if has_gone and keeps_its_place:
            dead_row = Row(row.icon, deal.label, "", None, lacks=_why_gone(struck), tab=struck.shelf)
            new_shelf.insert(place, ShopRow(dead_row, deal))
    other_shelves = [listed for listed in new if listed.deal.shelf != struck.shelf]
    shelves = _shelves_of(deal for _, deal in old + new)
    return sorted(new_shelf + other_shelves, key=lambda listed: shelves.index(listed.deal.shelf))


def _why_gone(struck: Deal) -> str:
    if is_ware(struck):
        return "Sold out."
    return "Sold." if struck.price < 0 else "Bought back."
