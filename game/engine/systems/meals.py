"""Feeds each hero a ration at every mealtime."""

from game.engine.core.creatures import granted, name_of, party
from game.engine.core.world import World
from game.engine.items import inventory
from game.engine.systems.base import System
from game.model.components import Carried, Hunger
from game.model.events import MealTaken
from game.model.items import RATION
from game.model.traits import Trait


class Meals(System):
    """Serves the hungriest first. A hero who has missed a meal eats as soon as there is food and no fight."""

    def run(self, world: World) -> None:
        if world.fight:
            return
        is_mealtime = world.turn_passing and world.clock.turn % world.rules.house.meal_turns == 0
        due_a_meal = _eaters(world) if is_mealtime else []
        diners = [hero for hero in party(world) if hero in due_a_meal or world.get(hero, Hunger).hours_unfed]
        if diners:
            _serve(world, diners, due_a_meal)


def _eaters(world: World) -> list[int]:
    return [hero for hero in party(world) if Trait.FASTING not in granted(world, hero)]


def _serve(world: World, diners: list[int], due_a_meal: list[int]) -> None:
    fed = []
    unfed = []
    for hero in sorted(diners, key=lambda hero: -world.get(hero, Hunger).hours_unfed):
        hunger = world.get(hero, Hunger)
        if ration := _ration_for(world, hero):
            world.delete(ration)
            hunger.hours_unfed = 0
            fed.append(name_of(world, hero))
        elif hero in due_a_meal:
            hunger.hours_unfed += 1
            unfed.append(name_of(world, hero))
    if fed or unfed:
        rations_left = len(inventory.supplies(world, RATION))
        world.emit(MealTaken(tuple(fed), tuple(unfed), rations_left, len(_eaters(world))))


def _ration_for(world: World, hero: int) -> int | None:
    """Returns a ration from the hero's own pack, or else from anybody's."""
    rations = inventory.supplies(world, RATION)
    for ration in rations:
        if world.get(ration, Carried).by == hero:
            return ration
    return rations[0] if rations else None
