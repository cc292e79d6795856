"""A Foresight is an outlook together with where everyone stands in it, which is all that the board needs to draw it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from game.model.geometry import Point
from game.model.terrain import Tile
from game.session.view.outlook import Outlook, ShownIntent
from game.session.view.snapshots import View

_TELLING_GROUND = Tile.CHASM, Tile.LAVA, Tile.DEEP_WATER, Tile.WATER


@dataclass(frozen=True, eq=False)
class Foresight:
    """Holds what the foes will do, as things stand or after an order that the player is only pointing at."""

    view: View
    outlook: Outlook
    moved: Mapping[int, Point] = field(default_factory=dict)
    """It supposes that these creatures stand on these tiles, and not where the view has them."""

    def place_of(self, creature: int) -> Point | None:
        """Returns where a creature is as the foes' go begins, or None if the party cannot see it."""
        seen = self.view.hero(creature) or self.view.monster(creature)
        if not seen:
            return None
        return self.moved.get(creature, seen.who.at)

    def struck_at(self, creature: int) -> Point | None:
        """Returns where a blow will find a creature. A foe may have walked by then."""
        own = self.outlook.of(creature)
        if own and self.view.monster(creature):
            return own.end
        return self.place_of(creature)

    @property
    def tiles_of_note(self) -> set[Point]:
        """Gathers the tiles that have a ghost or hatching on them."""
        tiles = set(self.moved.values())
        for shown in self.outlook.intents:
            tiles.update(shown.intent.tiles)
            tiles.add(shown.end)
        return tiles

    @cached_property
    def telling_tiles(self) -> set[Point]:
        """Gathers the tiles that take part in a fight, which no mark should hide: edges, water, traps, oil and fire."""
        ground = np.argwhere(np.isin(self.view.chart.terrain, _TELLING_GROUND))
        tiles = {Point(x, y) for x, y in ground.tolist()}
        tiles.update(thing.at for thing in self.view.things if thing.surface or thing.role == "trap")
        tiles.update(objective.target_at for objective in self.view.objectives if objective.target_at)
        return tiles

    def name_of(self, creature: int) -> str:
        seen = self.view.hero(creature) or self.view.monster(creature)
        return seen.who.name if seen else "something unseen"

    def wind_ups_on(self, hero: int) -> list[ShownIntent]:
        """Returns the wind-ups that would catch a hero, in this round or a later one."""
        return [shown for shown in self.outlook.intents if shown.wind_up and hero in shown.intent.targets]

    def is_caught_on_marked_ground(self, hero: int) -> bool:
        """Says whether marked ground endangers a hero. A marked line does not, behind whoever would stop the blow."""
        return any(shown.wind_up and shown.wind_up.marks_ground for shown in self.wind_ups_on(hero))


def victims_of(shown: ShownIntent) -> list[int]:
    """Lists, once each, the creatures that an intent strikes or acts on."""
    struck = [blow.target for blow in shown.intent.blows]
    return list(dict.fromkeys([*struck, *shown.intent.targets]))


def catches_nobody(shown: ShownIntent) -> bool:
    """Says whether an intent is a wind-up that would be wasted, as things stand."""
    kind = shown.wind_up
    return bool(kind and kind.shape != "self" and not kind.leaves and not shown.intent.targets)
