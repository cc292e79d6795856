"""A lookout blows its horn the first time that it sees the party, and then fights."""

from dataclasses import dataclass

from game.engine.ai.alerts import raise_alarm
from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn


@dataclass(slots=True)
class LookoutState:
    has_sounded: bool = False


class Lookout(Behaviour):
    state = LookoutState

    def take_go(self, me: MonsterTurn) -> None:
        state = me.state(LookoutState)
        if state.has_sounded or not me.world.fight:
            me.hunt_down()
            return
        state.has_sounded = True
        me.mind.given_away = True
        me.show("sounds the alarm")
        raise_alarm(me.world, me.at)


BEHAVIOUR = Lookout()
