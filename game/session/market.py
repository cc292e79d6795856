"""What the town offers."""

from game.engine import town
from game.engine.town.deal import Deal as Deal
from game.engine.town.deal import Shop as Shop
from game.session.session import Session


def deals(session: Session, shop: Shop) -> list[Deal]:
    return list(town.deals(session.world, shop))


def deal(session: Session, shop: Shop, key: str) -> Deal | None:
    return next((deal for deal in town.deals(session.world, shop) if deal.key == key), None)
