"""Says whose move can be taken back."""

from game.engine.core.refusal import Refused
from game.engine.party_orders.take_back import last_move
from game.model.commands import Refusal
from game.session.session import Session


def mover_to_take_back(session: Session) -> int | Refusal:
    """Returns the hero whose move would be taken back."""
    try:
        return last_move(session.world).hero
    except Refused as refusal:
        return Refusal(str(refusal))
