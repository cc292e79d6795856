"""Says where the formation posts each hero."""

from game.engine.party_orders.formation import posts_of
from game.model.formation import Formation
from game.model.geometry import Point
from game.session.session import Session


def formation_of(session: Session) -> tuple[Formation, dict[int, Point]]:
    """Returns the player's choice, and the post that it gives each hero."""
    return session.world.campaign.formation, posts_of(session.world)
