"""What the party learns other than by its eyes."""

from game.engine import charting, lore, packs
from game.engine.creatures import granted, item_kind, party, party_traits
from game.engine.sight import field_of_view
from game.engine.systems.base import System
from game.engine.world import World, derived
from game.model.components import KIT, Carried, Hidden, Monster, Trap
from game.model.events import Trembled
from game.model.items import POLE, ItemKind
from game.model.traits import MONSTER_SENSE_RADIUS, TRAP_SENSE_RADIUS, Trait

POLE_REACH = 2


class Senses(System):
    def run(self, world: World) -> None:
        if Trait.SENSES_TRAPS in party_traits(world) or packs.supplies(world, POLE):
            _probe_for_traps(world)
        if world.delve.trembling or Trait.SENSES_MONSTERS in party_traits(world):
            _tremble(world)
        for kind in _newly_known(world):
            lore.learn(world, kind)
            world.delve.found += [kind.key] * (kind.key not in world.delve.found)


@derived(*KIT)
def _newly_known(world: World) -> list[ItemKind]:
    """For the journal, and so that what an alchemist has named stays named."""
    kinds = (item_kind(world, item) for item, _ in world.each(Carried))
    return [kind for kind in kinds if kind.key not in world.delve.found and lore.is_known(world, kind)]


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
            charting.reveal(world, near(hero, TRAP_SENSE_RADIUS), source)
    if not world.delve.fight and packs.supplies(world, POLE):
        on_the_floor = [trap for trap in near(party(world)[0], POLE_REACH) if not world.floor.solid[world.where(trap)]]
        charting.reveal(world, on_the_floor, "pole")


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
    if sources and not world.delve.trembling:
        world.emit(Trembled(sources[0]))
    world.delve.trembling = bool(sources)
