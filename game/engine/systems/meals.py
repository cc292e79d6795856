"""A ration each, every hour."""

from game.engine.core.creatures import granted, name_of, party
from game.engine.core.world import World
from game.engine.items import inventory
from game.engine.systems.base import System
from game.model.components import Carried, Hunger
from game.model.events import MealTaken
from game.model.items import RATION
from game.model.traits import Trait


class Meals(System):
    def run(self, world: World) -> None:
        mealtime = world.turn_passing and world.clock.turn % world.rules.house.meal_turns == 0
        hunger = {hero: world.get(hero, Hunger) for hero in party(world)}
        diners = [
            hero
            for hero in hunger
            if hunger[hero].hours_unfed or (mealtime and Trait.FASTING not in granted(world, hero))
        ]
        if not diners or world.fight:
            return
        rations = inventory.supplies(world, RATION).copy()
        fed, unfed = [], []
        for hero in sorted(diners, key=lambda hero: -hunger[hero].hours_unfed):
            if rations:
                ration = next((r for r in rations if world.get(r, Carried).by == hero), rations[0])
                rations.remove(ration)
                world.delete(ration)
                hunger[hero].hours_unfed = 0
                fed.append(name_of(world, hero))
            elif mealtime and Trait.FASTING not in granted(world, hero):
                hunger[hero].hours_unfed += 1
                unfed.append(name_of(world, hero))
        if fed or unfed:
            world.emit(
                MealTaken(
                    tuple(fed),
                    tuple(unfed),
                    len(rations),
                    sum(Trait.FASTING not in granted(world, hero) for hero in hunger),
                )
            )
