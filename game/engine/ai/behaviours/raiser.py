"""A raiser calls up one of its minions, unless its chant is broken."""

from game.engine.ai.alerts import rouse
from game.engine.ai.behaviour import Behaviour
from game.engine.core.creatures import is_alive, monster_kind, name_of
from game.engine.core.world import World
from game.engine.exploration.forced_movement import free_tile_near
from game.engine.exploration.spawning import spawn_monster
from game.model.catalogue import Nature
from game.model.events import Message
from game.model.intent import Intent
from game.model.wind_ups import WindUpKind
from game.model.words import indefinite


class Raiser(Behaviour):
    nature = Nature(keeps_post=True)
    requires = ("minion",)
    wind_ups = ("raising",)

    def on_release(self, world: World, intent: Intent, kind: WindUpKind) -> None:
        master = intent.monster
        if kind.shape != "self" or not is_alive(world, master):
            return
        minion = monster_kind(world, master).minion
        rouse(world, spawn_monster(world, minion, free_tile_near(world, world.where(master))))
        name = indefinite(world.catalogue.monsters[minion].name)
        world.emit(Message(f"{name_of(world, master)} raises {name}!", "warning"))


BEHAVIOUR = Raiser()
