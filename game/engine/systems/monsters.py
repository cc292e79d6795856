"""Wakes monsters, and gives them their go."""

from operator import attrgetter

from game.engine.ai.alerts import rouse
from game.engine.ai.go import take_go
from game.engine.ai.hunt import Hunt
from game.engine.ai.masters import has_strayed
from game.engine.ai.movement import MonsterTurn
from game.engine.core.creatures import is_alive, party, party_tiles, party_traits, who
from game.engine.core.world import World
from game.engine.map.vision import SIGHT_RADIUS, is_noticed
from game.engine.systems.base import System
from game.model.components import Mind
from game.model.events import Stirred
from game.model.traits import Trait

FOOTSTEPS_RANGE = 2
BATTLE_NOISE_RANGE = 6


class Alertness(System):
    """Monsters see in the dark. Sleepers wake to footsteps close by, to a fight farther off, or to a blow."""

    def run(self, world: World) -> None:
        heroes = party_tiles(world)
        earshot = _earshot(world)
        for monster in world.near(heroes, SIGHT_RADIUS, Mind):
            at = world.where(monster)
            mind = world.get(monster, Mind)
            if not mind.given_away:
                if not world.floor.in_line[at] or mind.mood == "lurking":
                    continue
                if mind.mood == "asleep" and min(map(at.distance, heroes)) > earshot:
                    continue
            if mind.mood == "asleep" and is_noticed(world, monster):
                world.emit(Stirred(who(world, monster), "wakes"))
            rouse(world, monster)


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
            _give_goes(world, _astir(world))
        elif not world.fight and world.clock.monster_moves and not world.clock.turns_owed:
            _play_owed_move(world)


def _play_owed_move(world: World) -> None:
    astir = _astir(world)
    if not astir:
        world.clock.monster_moves = 0
        return
    world.clock.monster_moves -= 1
    world.unsettled = True
    _give_goes(world, astir)


def _astir(world: World) -> list[int]:
    """Returns the monsters that have something to do."""
    astir = []
    for monster, mind in world.each(Mind):
        match mind.mood:
            case "hunting" | "fleeing":
                astir.append(monster)
            case "lurking" if world.floor.in_line[world.where(monster)]:
                astir.append(monster)
            case "idle" if has_strayed(world, monster):
                astir.append(monster)
    return astir


def _give_goes(world: World, monsters: list[int]) -> None:
    if not monsters or not party(world):
        return
    hunt = Hunt(world)
    if not hunt.prey:
        return
    turns = [MonsterTurn(hunt, monster) for monster in monsters]
    # The nearest go first, and so clear the way for those behind.
    turns.sort(key=attrgetter("steps_to_party"))
    for turn in turns:
        if hunt.prey and not world.clock.blow_struck and is_alive(world, turn.id):
            take_go(turn)
