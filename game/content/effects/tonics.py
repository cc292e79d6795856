"""Effects that lend an item's numbers to a hero for a while."""

from typing import Literal

from game.engine.creatures import boons, name_of
from game.engine.world import World
from game.model.catalogue import ItemKind
from game.model.components import Boon
from game.model.words import capital


class Tonic:
    verb: Literal["drink", "use"] = "drink"

    def describe(self, numbers: str) -> str:
        return f"{capital(numbers)}, until the end of the next 10-minute turn."

    def refusal(self, world: World, hero: int, kind: ItemKind) -> str | None:
        return f"{name_of(world, hero)}’s last one is still working." if kind in boons(world, hero) else None

    def apply(self, world: World, hero: int, kind: ItemKind) -> None:
        world.create(Boon(hero, kind.key, ends_at_turn=world.delve.turn + 2))
