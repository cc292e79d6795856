"""Says what fleeing would come to, before the player chooses."""

from game.engine.core.refusal import Refused
from game.engine.core.state import Flight
from game.engine.party_orders.fleeing import plan_flight
from game.model.commands import Refusal
from game.session.session import Session


def flight_offer(session: Session) -> Flight | Refusal:
    """Returns the flight that an order would bring. The risk to each hero is that of `session.outlook`."""
    try:
        return plan_flight(session.world)
    except Refused as refusal:
        return Refusal(str(refusal))
