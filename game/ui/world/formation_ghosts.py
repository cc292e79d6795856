"""Shows where the heroes would form up, while the party stands at a guarded room's threshold."""

from game.session.queries.entering import places_on_entering
from game.session.session import Session
from game.session.view.snapshots import View
from game.ui.kit import palette
from game.ui.world import underlay
from game.ui.world.props import Blit

GHOST_OPACITY = 150


class FormationGhosts:
    """Keeps the ghosts of one view, since every frame asks for them."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._ghosts: list[Blit] = []

    def floor_marks(self, session: Session) -> list[Blit]:
        """Returns a ghost of each hero, for the renderer to lay under the creatures."""
        view = session.view
        if view is not self._view:
            self._view = view
            places = places_on_entering(session)
            self._ghosts = [
                underlay.ghost(hero.who.sprite, places[hero.who.id], palette.GOLD, GHOST_OPACITY)
                for hero in view.heroes
                if hero.who.id in places
            ]
        return self._ghosts
