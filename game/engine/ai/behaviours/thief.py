"""A thief snatches some of the party's coins, and is gone with them unless it is stopped in time."""

from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.core.creatures import name_of
from game.engine.core.world import World
from game.engine.map.terrain import nearest_footing
from game.model.components import Coins
from game.model.events import Message

THEFT_SHARE = 4
"""A thief takes one part in this many of the purse."""
GETAWAY_MOVES = 4
GETAWAY_STEPS = 2


@dataclass(slots=True)
class ThiefState:
    stolen: int = 0
    moves_left: int = 0


class Thief(Behaviour):
    state = ThiefState

    def take_go(self, me: MonsterTurn) -> None:
        state = me.state(ThiefState)
        if state.stolen:
            _get_away(me, state)
        elif me.world.campaign.coins and me.world.fight:
            _rob(me, state)
        else:
            me.hunt_down()

    def on_death(self, world: World, monster: int) -> None:
        state = world.find(monster, ThiefState)
        if state and state.stolen:
            world.create(Coins(state.stolen, stolen=True), at=nearest_footing(world, world.where(monster)))


def _rob(me: MonsterTurn, state: ThiefState) -> None:
    world = me.world
    me.walk(me.plan_approach())
    is_beside_a_hero = any(me.at.distance(at) <= 1 for at in me.hunt.prey.values())
    if not (me.budget.action and is_beside_a_hero):
        return
    state.stolen = max(1, world.campaign.coins // THEFT_SHARE)
    state.moves_left = GETAWAY_MOVES
    me.mind.given_away = True
    world.campaign.coins -= state.stolen
    text = f"{name_of(world, me.id)} snatches {state.stolen} gp! Stop it within {GETAWAY_MOVES} rounds."
    world.emit(Message(text, "bad", answer=True))


def _get_away(me: MonsterTurn, state: ThiefState) -> None:
    state.moves_left -= 1
    if state.moves_left > 0:
        me.back_off(GETAWAY_STEPS)
    else:
        me.world.emit(Message(f"{name_of(me.world, me.id)} is gone, with your {state.stolen} gp.", "bad"))
        me.mind.gone = True


BEHAVIOUR = Thief()
