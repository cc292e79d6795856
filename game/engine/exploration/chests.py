"""Opens chests, and uses up shrines, ore and inscriptions."""

from game.engine.combat import casting
from game.engine.core.creatures import name_of, traits
from game.engine.core.effect import Cast, Effect, effect_named
from game.engine.core.world import World
from game.engine.exploration import traps
from game.engine.exploration.looting import carriers_for, hand_over
from game.engine.exploration.things import thing_name
from game.model.aim import PARTY
from game.model.catalogue import ChestKind
from game.model.components import Chest, Inside, Seen
from game.model.events import Message, Opened
from game.model.traits import Trait
from game.model.words import indefinite


def chest_kind(world: World, chest: int) -> ChestKind:
    return world.catalogue.chests[world.get(chest, Chest).kind]


def blessing(world: World, hero: int, chest: int) -> tuple[Effect, Cast] | None:
    """Returns the effect that a shrine or the like would have, ready aimed, if it has one."""
    kind = chest_kind(world, chest)
    if not kind.effect:
        return None
    effect = effect_named(world, kind.effect)
    return effect, casting.aimed(world, hero, effect.aim or PARTY, None, f"the {kind.name}", kind.sprite)


def open_chest(world: World, hero: int, chest: int) -> None:
    """Springs or disables any trap, gives any blessing, and hands over the contents."""
    at = world.where(chest)
    kind = chest_kind(world, chest)
    world.amend(chest, Chest, open=True)
    if trap := traps.armed_at(world, at):
        _meet_trap(world, hero, trap)
    contents = [thing for thing, inside in world.each(Inside) if inside.chest == chest]
    gift = blessing(world, hero, chest)
    if gift:
        effect, cast = gift
        casting.unleash(effect, cast)
    if contents or not gift:
        world.emit(Opened(kind.name, at, tuple(thing_name(world, thing) for thing in contents)))
    hand_over(world, hero, contents)


def _meet_trap(world: World, opener: int, trap: int) -> None:
    engineers = [hero for hero in carriers_for(world, opener) if Trait.DISABLES_CHESTS in traits(world, hero)]
    if engineers:
        trap_name = indefinite(traps.trap_kind(world, trap).name)
        world.emit(Message(f"{name_of(world, engineers[0])} finds {trap_name}, and disables it.", "good"))
    else:
        traps.spring(world, trap, opener)
    world.delete(trap)


def known_trap(world: World, chest: int) -> int | None:
    """Returns the armed trap on a chest, if the party has found one."""
    trap = traps.armed_at(world, world.where(chest))
    return trap if trap and world.has(trap, Seen) else None
