"""A shooter shoots from afar, and backs off when a hero comes close."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn, remember
from game.engine.core.world import World
from game.model.intent import Deed, Intent

BACK_OFF_STEPS = 3


@dataclass(slots=True)
class ShooterState:
    backed_off: bool = False


class Shooter(Behaviour):
    state = ShooterState

    def choose_quarry(self, me: MonsterTurn, followers: Mapping[int, int]) -> int:
        def difficulty(hero: int) -> tuple[bool, bool, int]:
            return not me.can_hit_from(me.at, hero), me.blow_at(hero, me.at).in_cover, followers[hero]

        return min(me.nearest_heroes(), key=difficulty)

    def plan(self, me: MonsterTurn) -> Intent:
        # Backing off every round would only get it run down, so it does so every other.
        if me.is_pressed and not me.recall(ShooterState).backed_off:
            route = me.escape_route(BACK_OFF_STEPS, indoors=True)
            if route:
                return me.strike(me.nearest_heroes(), route) or me.move(route, Deed.RETREAT)
        return me.hunt_down()

    def carry_out(self, world: World, intent: Intent) -> None:
        remember(world, intent.monster, ShooterState).backed_off = bool(intent.route)


BEHAVIOUR = Shooter()
