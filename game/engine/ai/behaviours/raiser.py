"""A raiser calls up one of its minions every third round."""

from dataclasses import dataclass

from game.engine.ai.alerts import rouse
from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.core.creatures import name_of
from game.engine.exploration.forced_movement import free_tile_near
from game.engine.exploration.spawning import spawn_monster
from game.model.catalogue import Nature
from game.model.events import Message
from game.model.words import indefinite

RAISING_ROUNDS = 3


@dataclass(slots=True)
class RaiserState:
    rounds: int = 0
    """This many rounds have passed since it last raised one."""


class Raiser(Behaviour):
    nature = Nature(keeps_post=True)
    requires = ("minion",)
    state = RaiserState

    def take_go(self, me: MonsterTurn) -> None:
        world = me.world
        state = me.state(RaiserState)
        if world.fight:
            state.rounds += 1
        if state.rounds < RAISING_ROUNDS:
            me.hunt_down()
            return
        state.rounds = 0
        at = free_tile_near(world, me.at)
        rouse(world, spawn_monster(world, me.kind.minion, at))
        me.hunt.occupied.add(at)
        minion = indefinite(world.catalogue.monsters[me.kind.minion].name)
        world.emit(Message(f"{name_of(world, me.id)} raises {minion}!", "warning"))


BEHAVIOUR = Raiser()
