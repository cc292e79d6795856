"""An ambusher lies hidden until the party comes close, and then springs out."""

from msgspec.structs import replace

from game.engine.ai.alerts import rouse, show
from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.core.world import World
from game.model.catalogue import Nature
from game.model.components import Mind
from game.model.intent import Deed, Intent

AMBUSH_RANGE = 2


class Ambusher(Behaviour):
    nature = Nature(lurks=True)

    def plan(self, me: MonsterTurn) -> Intent:
        if me.mind.mood != "lurking":
            return me.hunt_down()
        if not me.sees_party or me.steps_to_party > AMBUSH_RANGE:
            return me.wait()
        return replace(me.move(me.approach()), deed=Deed.LOOM)

    def carry_out(self, world: World, intent: Intent) -> None:
        if intent.deed is Deed.LOOM and world.get(intent.monster, Mind).mood == "lurking":
            rouse(world, intent.monster)
            show(world, intent.monster, "springs")


BEHAVIOUR = Ambusher()
