"""Every temper of monster is a subclass of Behaviour, in a module of its own under `behaviours`."""

from collections.abc import Mapping

from game.engine.ai.movement import MonsterTurn
from game.engine.core.world import World
from game.model.catalogue import Nature
from game.model.intent import Intent
from game.model.wind_ups import WindUpKind

CROWDING = 2
"""In choosing a hero, each monster that already follows them counts as this many tiles of distance."""


class Behaviour:
    """Holds one way of fighting. It keeps nothing itself: what a monster remembers is in its state component."""

    nature = Nature()
    requires: tuple[str, ...] = ()
    """A monster's entry must fill these fields, or the data files fail to load."""
    wind_ups: tuple[str, ...] = ()
    """A monster has these, unless its entry names its own."""
    state: type | None = None
    """This dataclass is the component that `remember` adds on first use, and that saves store."""

    def choose_quarry(self, me: MonsterTurn, followers: Mapping[int, int]) -> int:
        """Picks the hero whom its plain blows will follow this round. `followers` counts those who have picked."""

        def remoteness(hero: int) -> tuple[bool, int]:
            distance = me.hunt.prey[hero].distance(me.at)
            return distance > me.kind.reach, distance + CROWDING * followers[hero]

        return min(me.nearest_heroes(), key=remoteness)

    def wants_to_wind_up(self, me: MonsterTurn) -> bool:
        """Says whether a monster that has rested since its last wind-up begins another, as the heroes' go begins."""
        return True

    def plan(self, me: MonsterTurn) -> Intent:
        """Returns what the monster will do if it is not winding up. It is asked often, and must change nothing."""
        return me.hunt_down()

    def carry_out(self, world: World, intent: Intent) -> None:
        """Does any special deed, and updates what the monster remembers. It is called after every go."""

    def on_release(self, world: World, intent: Intent, kind: WindUpKind) -> None:
        """Does whatever a wind-up does beyond its blows, its spell and its condition."""

    def escape_death(self, world: World, monster: int) -> bool:
        """Brings a slain monster back if it can, and says whether it has."""
        return False

    def vessels(self, world: World, monster: int) -> list[int]:
        """Returns the monsters that must all be slain before this one can die."""
        return []

    def on_death(self, world: World, monster: int) -> None:
        """Acts as the monster dies, while it is still on the map."""
