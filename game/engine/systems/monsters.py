"""Wakes monsters, and gives them their go."""

from operator import attrgetter

from game.engine.ai.alerts import rouse
from game.engine.ai.go import take_go
from game.engine.ai.masters import has_strayed
from game.engine.ai.movement import Hunt, MonsterTurn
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
        earshot = (
            BATTLE_NOISE_RANGE
            if world.fight or world.clock.blow_struck
            else FOOTSTEPS_RANGE * (Trait.SILENT not in party_traits(world))
        )
        for monster in world.near(heroes, SIGHT_RADIUS, Mind):
            at, mind = world.where(monster), world.get(monster, Mind)
            if not (world.floor.in_line[at] or mind.given_away):
                continue
            if mind.mood == "asleep":
                if not mind.given_away and min(map(at.distance, heroes)) > earshot:
                    continue
                if is_noticed(world, monster):
                    world.emit(Stirred(who(world, monster), "wakes"))
            if mind.mood != "lurking" or mind.given_away:
                rouse(world, monster)


class Monsters(System):
    def run(self, world: World) -> None:
        if world.fight and world.fight.phase == "monsters":
            world.fight.phase = "monsters done"
            world.unsettled = True
            _all_go(world)
        elif not world.fight and world.clock.monster_moves and not world.clock.turns_owed:
            world.clock.monster_moves -= 1
            if _all_go(world):
                world.unsettled = True
            else:
                world.clock.monster_moves = 0


def _all_go(world: World) -> bool:
    """False when no monster is astir."""
    astir = [
        monster
        for monster, mind in world.each(Mind)
        if mind.mood in ("hunting", "fleeing")
        or (mind.mood == "lurking" and world.floor.in_line[world.where(monster)])
        or (mind.mood == "idle" and has_strayed(world, monster))
    ]
    if not astir:
        return False
    if not (party(world) and (hunt := Hunt(world)).prey):
        return True
    # The nearest go first, and so clear the way for those behind.
    for prowler in sorted((MonsterTurn(hunt, monster) for monster in astir), key=attrgetter("steps_to_party")):
        if hunt.prey and not world.clock.blow_struck and is_alive(world, prowler.id):
            take_go(prowler)
    return True
