"""A jailer goes to its captive, and kills them unless it is stopped. With no captive, it fights."""

from msgspec.structs import replace

from game.engine.ai.behaviour import Behaviour
from game.engine.ai.movement import MonsterTurn
from game.engine.core.world import World
from game.engine.exploration.spawning import remove_prop, spawn_prop
from game.model.components import Mind, Objective, Prop
from game.model.intent import Intent
from game.model.wind_ups import WindUpKind

CAPTIVE = "captive"
WALK_TO_CAPTIVE = 20
"""A jailer minds a captive in the room where it began, no more than this many tiles off."""


class Jailer(Behaviour):
    wind_ups = ("execution",)

    def wants_to_wind_up(self, me: MonsterTurn) -> bool:
        captive = captive_of(me.world, me.id)
        return captive is not None and me.world.where(captive).distance(me.at) <= 1

    def plan(self, me: MonsterTurn) -> Intent:
        captive = captive_of(me.world, me.id)
        if captive is None or not me.world.fight:
            return me.hunt_down()
        near = me.within_reach(WALK_TO_CAPTIVE)
        stake = me.world.where(captive)
        beside = [at for at in near.between(0, WALK_TO_CAPTIVE) if at.distance(stake) <= 1]
        if not beside:  # Heroes who ring the captive keep the axe off.
            return me.hunt_down()
        route = near.route_to(min(beside, key=near.__getitem__), me.at)[: me.steps]
        if not route:
            return me.strike(me.nearest_heroes()) or me.wait()
        return replace(me.move(route), words="Goes to the captive")

    def on_release(self, world: World, intent: Intent, kind: WindUpKind) -> None:
        captive = captive_of(world, intent.monster)
        if captive is not None:
            at = world.where(captive)
            remove_prop(world, captive)
            spawn_prop(world, "remains", at)


def captive_of(world: World, jailer: int) -> int | None:
    """Returns the jailer's one captive: the nearest to its post that no other jailer has taken."""
    for _, objective in world.each(Objective):
        if objective.foe == jailer and objective.captive:
            return objective.captive if world.exists(objective.captive) else None
    home = world.get(jailer, Mind).home
    rooms = world.floor.room_map
    props = world.near([home], WALK_TO_CAPTIVE, Prop)
    taken = {objective.captive for _, objective in world.each(Objective)}
    captives = [prop for prop in props if world.get(prop, Prop).kind == CAPTIVE and prop not in taken]
    in_its_room = [captive for captive in captives if rooms[world.where(captive)] == rooms[home]]
    return min(in_its_room, key=lambda captive: world.where(captive).distance_squared(home), default=None)


BEHAVIOUR = Jailer()
