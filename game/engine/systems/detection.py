"""What the party learns other than by its eyes."""

from game.engine.core.creatures import granted, item_kind, party, party_traits
from game.engine.core.world import World, derived
from game.engine.exploration import discovery
from game.engine.items import identification, inventory
from game.engine.map.vision import field_of_view
from game.engine.systems.base import System
from game.model.components import KIT, Carried, Hidden, Monster, Trap
from game.model.events import Trembled
from game.model.items import POLE, ItemKind
from game.model.traits import MONSTER_SENSE_RADIUS, TRAP_SENSE_RADIUS, Trait

POLE_REACH = 2


class Detection(System):
    def run(self, world: World) -> None:
        if Trait.SENSES_TRAPS in party_traits(world) or inventory.supplies(world, POLE):
            _probe_for_traps(world)
        if world.exploration.trembling or Trait.SENSES_MONSTERS in party_traits(world):
            _tremble(world)
        for kind in _newly_known(world):
            identification.learn(world, kind)
            world.statistics.found += [kind.key] * (kind.key not in world.statistics.found)


@derived(*KIT)
def _newly_known(world: World) -> list[ItemKind]:
    """For the journal, and so that what an alchemist has named stays named."""
    kinds = (item_kind(world, item) for item, _ in world.each(Carried))
    return [kind for kind in kinds if kind.key not in world.statistics.found and identification.is_known(world, kind)]


def _probe_for_traps(world: World) -> None:
    def near(hero: int, radius: int) -> list[int]:
        at = world.where(hero)
        close = [
            trap
            for trap in world.near([at], radius, Trap)
            if world.has(trap, Hidden) and world.where(trap).distance(at) <= radius
        ]
        return [trap for trap in close if world.where(trap) in field_of_view(world.floor.clear, at, 2 * radius)]

    for hero in party(world):
        if source := granted(world, hero).get(Trait.SENSES_TRAPS):
            discovery.reveal(world, near(hero, TRAP_SENSE_RADIUS), source)
    if not world.fight and inventory.supplies(world, POLE):
        on_the_floor = [trap for trap in near(party(world)[0], POLE_REACH) if not world.floor.solid[world.where(trap)]]
        discovery.reveal(world, on_the_floor, "pole")


def _tremble(world: World) -> None:
    sources = [
        source
        for hero in party(world)
        if (source := granted(world, hero).get(Trait.SENSES_MONSTERS))
        and any(
            world.where(monster).distance(world.where(hero)) <= MONSTER_SENSE_RADIUS
            for monster in world.near([world.where(hero)], MONSTER_SENSE_RADIUS, Monster)
        )
    ]
    if sources and not world.exploration.trembling:
        world.emit(Trembled(sources[0]))
    world.exploration.trembling = bool(sources)
