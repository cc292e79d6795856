"""Tells the party what it learns other than by its eyes."""

from game.dungeon.sight import field_of_view
from game.engine.core.creatures import granted, item_kind, party, party_traits
from game.engine.core.world import World, derived
from game.engine.exploration import discovery
from game.engine.items import identification, inventory
from game.engine.systems.base import System
from game.model.components import KIT, Carried, Hidden, Monster, Trap
from game.model.events import Trembled
from game.model.geometry import Point
from game.model.items import POLE, ItemKind
from game.model.traits import MONSTER_SENSE_RADIUS, TRAP_SENSE_RADIUS, Trait

POLE_REACH = 2


class Detection(System):
    """Finds traps by magic or with a pole, senses monsters, and notes each kind of item that the party knows."""

    def run(self, world: World) -> None:
        if Trait.SENSES_TRAPS in party_traits(world):
            _sense_traps(world)
        if not world.fight and inventory.supplies(world, POLE):
            _probe_with_pole(world)
        if world.exploration.trembling or Trait.SENSES_MONSTERS in party_traits(world):
            _sense_monsters(world)
        # This fills the journal, and makes sure that what an alchemist has named stays named.
        for kind in _newly_known(world):
            identification.learn(world, kind)
            if kind.key not in world.statistics.found:
                world.statistics.found.append(kind.key)


@derived(*KIT)
def _newly_known(world: World) -> list[ItemKind]:
    carried = [item_kind(world, item) for item, _ in world.each(Carried)]
    return [kind for kind in carried if kind.key not in world.statistics.found and identification.is_known(world, kind)]


def _hidden_traps_near(world: World, hero: int, radius: int) -> list[int]:
    at = world.where(hero)
    found = []
    for trap in world.near([at], radius, Trap):
        trap_at = world.where(trap)
        is_close = world.has(trap, Hidden) and trap_at.distance(at) <= radius
        if is_close and trap_at in field_of_view(world.floor.clear, at, 2 * radius):
            found.append(trap)
    return found


def _sense_traps(world: World) -> None:
    for hero in party(world):
        if source := granted(world, hero).get(Trait.SENSES_TRAPS):
            discovery.reveal(world, _hidden_traps_near(world, hero, TRAP_SENSE_RADIUS), source)


def _probe_with_pole(world: World) -> None:
    in_reach = _hidden_traps_near(world, party(world)[0], POLE_REACH)
    on_the_floor = [trap for trap in in_reach if not world.floor.solid[world.where(trap)]]
    discovery.reveal(world, on_the_floor, "pole")


def _sense_monsters(world: World) -> None:
    sources = []
    for hero in party(world):
        source = granted(world, hero).get(Trait.SENSES_MONSTERS)
        if source and _is_any_monster_near(world, world.where(hero)):
            sources.append(source)
    if sources and not world.exploration.trembling:
        world.emit(Trembled(sources[0]))
    world.exploration.trembling = bool(sources)


def _is_any_monster_near(world: World, at: Point) -> bool:
    monsters = world.near([at], MONSTER_SENSE_RADIUS, Monster)
    return any(world.where(monster).distance(at) <= MONSTER_SENSE_RADIUS for monster in monsters)
