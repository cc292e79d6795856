"""Catch the thief: a thief that guards a room has the nearest of the floor's gold, and runs with it."""

from game.engine.ai.alerts import send_away
from game.engine.ai.behaviours.thief import GETAWAY_MOVES, ThiefState
from game.engine.ai.movement import remember
from game.engine.ai.registry import behaviour_of
from game.engine.core.creatures import granted, is_alive
from game.engine.core.world import World
from game.engine.exploration.spawning import rolled_potion
from game.engine.map.terrain import nearest_footing
from game.engine.objectives.kind import ObjectiveKind, drop_reward
from game.model.components import Coins, Inside, Mind, Objective, Position, Seen
from game.model.geometry import Point
from game.model.traits import Trait

CAUGHT_BY = frozenset({Trait.HELD, Trait.STUNNED})


class Thief(ObjectiveKind):
    temper = "thief"
    needs_a_guard = True
    title = "Catch the thief"
    foe_name = "thief"
    threat = "it gets away"
    answers = "Slay, pin or stun the thief, or collar it from beside it."
    force = "Slay, pin or stun"
    deed = "Collar it"
    icon = "coins"

    def begin(self, world: World, objective: Objective) -> None:
        """With no gold left on the floor, the thief goes for the party's purse as any other does."""
        hoard = _nearest_hoard(world, objective.at)
        if hoard is None or not is_alive(world, objective.foe):
            return
        state = remember(world, objective.foe, ThiefState)
        if state.stolen:
            return
        objective.gold = world.get(hoard, Coins).amount
        world.delete(hoard)
        state.stolen = objective.gold
        state.has_hoard = True
        state.moves_left = GETAWAY_MOVES

    def rounds_left(self, world: World, objective: Objective) -> int | None:
        state = world.find(objective.foe, ThiefState)
        return max(1, state.moves_left) if state and state.stolen else None

    def is_lost(self, world: World, objective: Objective) -> bool:
        return is_alive(world, objective.foe) and world.get(objective.foe, Mind).gone

    def is_won(self, world: World, objective: Objective) -> bool:
        return not is_alive(world, objective.foe) or not CAUGHT_BY.isdisjoint(granted(world, objective.foe))

    def reward(self, world: World, objective: Objective) -> str:
        thief = objective.foe
        if is_alive(world, thief):
            behaviour_of(world, thief).on_death(world, thief)  # It gives up what it took from the purse.
            send_away(world, thief, "yields")
        drop_reward(world, objective, [rolled_potion(world, f"thief {thief}")])
        if not objective.gold:
            return "The thief is caught! It drops a potion."
        world.create(Coins(objective.gold), at=nearest_footing(world, objective.at))
        return f"The thief is caught! It drops {objective.gold} gp and a potion."

    def penalty(self, world: World, objective: Objective) -> str:
        return f"The thief has got away, and {world.get(objective.foe, ThiefState).stolen} gp are lost for good."


def _nearest_hoard(world: World, at: Point) -> int | None:
    """Returns the nearest coins that the party has not set eyes on, loose or in a chest."""
    places = {}
    for pile, _ in world.each(Coins):
        inside = world.find(pile, Inside)
        holder = inside.chest if inside else pile
        if world.has(holder, Position) and not world.has(pile, Seen):
            places[pile] = world.where(holder)
    return min(places, key=lambda pile: places[pile].distance_squared(at), default=None)
