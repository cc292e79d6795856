"""Every temper of monster is a subclass of Behaviour, in a module of its own under `behaviours`."""

from game.engine.ai.movement import MonsterTurn
from game.engine.core.world import World
from game.model.catalogue import Nature
from game.model.geometry import Point


class Behaviour:
    """Holds one way of fighting. It keeps nothing itself: what a monster remembers is in its state component."""

    nature = Nature()
    requires: tuple[str, ...] = ()
    """A monster's entry must fill these fields, or the data files fail to load."""
    state: type | None = None
    """This dataclass is the component that `MonsterTurn.state` adds on first use, and that saves store."""

    def take_go(self, me: MonsterTurn) -> None:
        """Spends the monster's go."""
        raise NotImplementedError

    def interrupt(self, world: World, monster: int) -> None:
        """Drops whatever the monster was preparing, because it has lost its go or the fight is over."""

    def escape_death(self, world: World, monster: int) -> bool:
        """Is called when the monster is slain, and says whether it has come back."""
        return False

    def vessels(self, world: World, monster: int) -> list[int]:
        """Returns the monsters that must all be slain before this one can die."""
        return []

    def on_death(self, world: World, monster: int) -> None:
        """Acts as the monster dies, while it is still on the map."""

    def marked_ground(self, world: World, monster: int) -> Point | None:
        """Returns where the monster's spell will land in its next go, if it has shown that."""
        return None

    def spell_is_resting(self, world: World, monster: int) -> bool:
        """Says whether the monster must spend its next go without its spell."""
        return False
