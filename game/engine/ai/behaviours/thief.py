"""A thief snatches some of the party's coins, and is gone with them unless it is stopped in time."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn, remember
from game.engine.core.creatures import is_alive, name_of
from game.engine.core.world import World
from game.engine.map.terrain import nearest_footing
from game.model.components import Coins, Mind
from game.model.events import Message
from game.model.intent import Deed, Intent

THEFT_SHARE = 4
"""A thief takes one part in this many of the purse."""
GETAWAY_MOVES = 4
GETAWAY_STEPS = 2
STEPS_WITH_HOARD = 4


@dataclass(slots=True)
class ThiefState:
    stolen: int = 0
    moves_left: int = 0
    has_hoard: bool = False
    """What it has is the floor's gold, which the aim of its fight gives back, and not the party's."""


class Thief(Behaviour):
    state = ThiefState

    def wants_to_wind_up(self, me: MonsterTurn) -> bool:
        return not me.recall(ThiefState).stolen

    def plan(self, me: MonsterTurn) -> Intent:
        state = me.recall(ThiefState)
        if state.stolen and state.moves_left <= 1:
            return Intent(me.id, Deed.SPECIAL, icon="flee", words=f"Gets away with {state.stolen} gp")
        if state.stolen:
            flight = me.retreat(STEPS_WITH_HOARD, indoors=True) if state.has_hoard else me.retreat(GETAWAY_STEPS)
            words = f"Gets away with {state.stolen} gp in {state.moves_left} rounds"
            return replace(flight or me.wait(), icon="steal", words=words, countdown=state.moves_left)
        if not (me.world.campaign.coins and me.world.fight):
            return me.hunt_down()
        route = me.approach()
        end = route[-1] if route else me.at
        victims = [hero for hero in me.nearest_heroes() if me.hunt.prey[hero].distance(end) <= 1]
        if not victims:
            return me.move(route)
        return me.special("steal", f"Snatches {_takings(me.world)} gp", route, victims[:1])

    def carry_out(self, world: World, intent: Intent) -> None:
        thief = intent.monster
        state = remember(world, thief, ThiefState)
        if state.stolen and intent.deed is Deed.SPECIAL and is_alive(world, thief):
            if not state.has_hoard:
                world.emit(Message(f"{name_of(world, thief)} is gone, with your {state.stolen} gp.", "bad"))
            world.get(thief, Mind).gone = True
        elif state.stolen:
            state.moves_left -= 1
        elif intent.deed is Deed.SPECIAL and world.campaign.coins:
            _rob(world, thief, state)

    def on_death(self, world: World, monster: int) -> None:
        state = world.find(monster, ThiefState)
        if state and state.stolen and not state.has_hoard:
            world.create(Coins(state.stolen, stolen=True), at=nearest_footing(world, world.where(monster)))


def _takings(world: World) -> int:
    return max(1, world.campaign.coins // THEFT_SHARE)


def _rob(world: World, thief: int, state: ThiefState) -> None:
    state.stolen = _takings(world)
    state.moves_left = GETAWAY_MOVES
    world.get(thief, Mind).given_away = True
    world.campaign.coins -= state.stolen
    text = f"{name_of(world, thief)} snatches {state.stolen} gp! Stop it within {GETAWAY_MOVES} rounds."
    world.emit(Message(text, "bad", answer=True))


BEHAVIOUR = Thief()
