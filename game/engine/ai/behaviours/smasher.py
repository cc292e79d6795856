"""A smasher marks the ground, smashes it, and swings its fist, in turn."""

from dataclasses import dataclass

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.combat import casting
from game.engine.core.creatures import name_of
from game.engine.core.effect import effect_named
from game.engine.core.world import World
from game.model.catalogue import Nature
from game.model.events import Message
from game.model.geometry import Point


@dataclass(slots=True)
class SmasherState:
    marked: Point | None = None
    has_smashed: bool = False


class Smasher(Behaviour):
    nature = Nature(keeps_post=True, marks_ground=True)
    requires = ("spell",)
    state = SmasherState

    def take_go(self, me: MonsterTurn) -> None:
        world = me.world
        state = me.state(SmasherState)
        slam = effect_named(world, me.kind.spell)
        assert slam.aim
        name = name_of(world, me.id)
        if state.marked:
            cast = casting.aimed(world, me.id, slam.aim, state.marked, f"{name}’s hammer", me.kind.sprite)
            state.marked = None
            state.has_smashed = True
            casting.unleash(slam, cast, magic=False)
            me.hunt.drop_the_slain()
        elif world.fight and not state.has_smashed and (goal := me.hero_within(slam.aim.range)):
            state.marked = goal
            me.mind.given_away = True
            world.emit(Message(f"{name} raises its hammer. Get off the marked ground!", "warning", answer=True))
        else:
            state.has_smashed = False
            me.hunt_down()

    def interrupt(self, world: World, monster: int) -> None:
        if state := world.find(monster, SmasherState):
            state.marked = None

    def marked_ground(self, world: World, monster: int) -> Point | None:
        state = world.find(monster, SmasherState)
        return state.marked if state else None


BEHAVIOUR = Smasher()
