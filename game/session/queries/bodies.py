"""Says where the party's dead lie."""

from game.session.log.game_log import Fate
from game.session.session import Session


def lies_here(session: Session, fate: Fate) -> bool:
    """Says whether a body is on this floor. It goes with its floor, when the party leaves that for good."""
    return session.world.exists(fate.hero.id)
