"""Wakes monsters, and gives them their go."""

from game.engine.ai import go, guards, wind_ups
from game.engine.ai.alerts import BATTLE_NOISE_RANGE, FOOTSTEPS_RANGE, rouse
from game.engine.ai.planning import plan_goes
from game.engine.core.creatures import party_tiles, party_traits, who
from game.engine.core.world import World
from game.engine.map.vision import SIGHT_RADIUS, is_noticed
from game.engine.systems.base import System
from game.model.components import Mind, WindingUp
from game.model.events import Stirred
from game.model.traits import Trait


class Alertness(System):
    """Monsters see in the dark. Sleepers wake to footsteps close by, to a fight farther off, or to a blow."""

    def run(self, world: World) -> None:
        heroes = party_tiles(world)
        earshot = _earshot(world)
        for monster in world.near(heroes, SIGHT_RADIUS, Mind):
            at = world.where(monster)
            mind = world.get(monster, Mind)
            if mind.mood == "meeting":
                continue
            if not mind.given_away:
                if not world.floor.in_line[at] or mind.mood in ("lurking", "guarding"):
                    continue
                if mind.mood == "asleep" and min(map(at.distance, heroes)) > earshot:
                    continue
            if mind.mood == "asleep" and is_noticed(world, monster):
                world.emit(Stirred(who(world, monster), "wakes"))
            rouse(world, monster)
        guards.watch(world)


class Interruptions(System):
    """Breaks the wind-up of a monster that has been moved, distracted or wounded at the wrong moment."""

    def run(self, world: World) -> None:
        for monster, _ in world.each(WindingUp):
            if wind_ups.is_broken(world, monster):
                wind_ups.break_off(world, monster)


def _earshot(world: World) -> int:
    """Returns how far off the party's noise wakes a sleeper."""
    if world.fight or world.clock.blow_struck:
        return BATTLE_NOISE_RANGE
    if Trait.SILENT in party_traits(world):
        return 0
    return FOOTSTEPS_RANGE


class Monsters(System):
    """Plays the monsters' half of a round or, outside a fight, one of the moves that they are owed."""

    def run(self, world: World) -> None:
        if world.fight and world.fight.phase == "monsters":
            world.fight.phase = "monsters done"
            world.unsettled = True
            go.carry_out(world, world.intents)
            world.intents = []
        elif not world.fight and world.clock.monster_moves and not world.clock.turns_owed:
            _play_owed_move(world)


def _play_owed_move(world: World) -> None:
    intents = plan_goes(world)
    if not intents:
        world.clock.monster_moves = 0
        return
    world.clock.monster_moves -= 1
    world.unsettled = True
    go.carry_out(world, intents)
