"""What the town offers."""

from typing import NamedTuple

from game.engine import town
from game.engine.core.campaign import theme_at
from game.engine.town.deal import Deal as Deal
from game.engine.town.deal import Shop as Shop
from game.model.catalogue import Theme
from game.session.session import Session


class Road(NamedTuple):
    behind: Theme
    ahead: Theme
    dungeons: int
    """How many make a campaign."""


def road(session: Session) -> Road:
    """For a party that has finished a dungeon."""
    catalogue, cleared = session.world.catalogue, session.view.cleared
    return Road(theme_at(catalogue, cleared - 1), theme_at(catalogue, cleared), len(catalogue.themes))


def deals(session: Session, shop: Shop) -> list[Deal]:
    return list(town.deals(session.world, shop))


def deal(session: Session, shop: Shop, key: str) -> Deal | None:
    return next((deal for deal in town.deals(session.world, shop) if deal.key == key), None)
