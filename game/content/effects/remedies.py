"""Effects that heal."""

from typing import Literal

from game.engine import clock, combat
from game.engine.creatures import fighter, name_of
from game.engine.world import World
from game.model.catalogue import ItemKind
from game.model.components import Health
from game.model.words import capital


class HealingDraught:
    verb: Literal["drink", "use"] = "drink"

    def describe(self, numbers: str) -> str:
        return f"{capital(numbers)}."

    def refusal(self, world: World, hero: int, kind: ItemKind) -> str | None:
        return None if world.get(hero, Health).wounds else f"{name_of(world, hero)} is not hurt."

    def apply(self, world: World, hero: int, kind: ItemKind) -> None:
        healed = world.rules.heal(world.dice, fighter(world, hero), kind.numbers)
        combat.heal(world, hero, healed, f"the {kind.name}")


class Bandage(HealingDraught):
    verb = "use"

    def describe(self, numbers: str) -> str:
        return f"{capital(numbers)}. Takes 10 minutes; once for each hero between fights."

    def refusal(self, world: World, hero: int, kind: ItemKind) -> str | None:
        if world.delve.fight:
            return "There is no time for bandages during a fight."
        if world.get(hero, Health).bandaged:
            return f"{name_of(world, hero)} has been bandaged since the last fight."
        return super().refusal(world, hero, kind)

    def apply(self, world: World, hero: int, kind: ItemKind) -> None:
        super().apply(world, hero, kind)
        world.get(hero, Health).bandaged = True
        clock.spend_turn(world)
