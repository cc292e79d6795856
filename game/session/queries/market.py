"""Says what the town offers."""

from typing import NamedTuple

from game.engine import town
from game.engine.core.campaign import theme_at
from game.engine.town.deal import Deal as Deal
from game.engine.town.deal import Service as Service
from game.engine.town.deal import Shop as Shop
from game.model.catalogue import Theme
from game.session.session import Session


class Road(NamedTuple):
    """Holds the dungeon that the party has finished, and the one that comes next."""

    behind: Theme
    ahead: Theme
    dungeons: int
    """This many dungeons make a campaign."""


def road(session: Session) -> Road:
    """Says where a party stands that has finished a dungeon."""
    catalogue = session.world.catalogue
    cleared = session.view.cleared
    return Road(theme_at(catalogue, cleared - 1), theme_at(catalogue, cleared), len(catalogue.themes))


def deals(session: Session, shop: Shop) -> list[Deal]:
    """Lists all that a shop offers, whether the party can have it or not."""
    return list(town.deals(session.world, shop))


def deal(session: Session, shop: Shop, key: str) -> Deal | None:
    """Finds a deal by its key, if the shop still offers it."""
    return next((deal for deal in town.deals(session.world, shop) if deal.key == key), None)
