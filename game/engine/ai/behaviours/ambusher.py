"""An ambusher lies hidden until the party comes close, and then springs out."""

from game.engine.ai.alerts import rouse
from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.model.catalogue import Nature

AMBUSH_RANGE = 2


class Ambusher(Behaviour):
    nature = Nature(lurks=True)

    def take_go(self, me: MonsterTurn) -> None:
        if me.mind.mood != "lurking":
            me.hunt_down()
        elif me.sees_party and me.steps_to_party <= AMBUSH_RANGE:
            rouse(me.world, me.id)
            me.mind.given_away = True
            me.show("springs")
            me.walk(me.plan_approach(steps=AMBUSH_RANGE), free=True)
            if not me.waits_for_initiative():
                me.attack()


BEHAVIOUR = Ambusher()
