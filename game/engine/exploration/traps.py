"""Springs traps, and finds them."""

from game.engine.combat import attacks, checks, conditions
from game.engine.combat.aiming import covered
from game.engine.core.creatures import monster_kind, party_traits, who
from game.engine.core.effect import Cast, effect_named
from game.engine.core.world import World, derived
from game.engine.map import vision
from game.model.aim import Aim
from game.model.catalogue import TrapKind
from game.model.components import Door, Health, Hero, Hidden, Seen, Solid, Stairs, Trap
from game.model.events import Message, TrapSprung, Unleashed
from game.model.geometry import Point
from game.model.ruleset import Check, Harm, Purpose
from game.model.terrain import firm_ground
from game.model.traits import Trait


def trap_kind(world: World, trap: int) -> TrapKind:
    return world.catalogue.traps[world.get(trap, Trap).kind]


def armed_at(world: World, at: Point, *, ours: bool | None = None) -> int | None:
    for trap in world.on_tile(at, Trap):
        if (state := world.get(trap, Trap)).armed and ours in (None, state.ours):
            return trap
    return None


@derived(Trap)
def laid_by_party(world: World) -> dict[Point, int]:
    """Returns the party's armed traps, by tile."""
    return {world.where(trap): trap for trap, state in world.each(Trap) if state.ours and state.armed}


def underfoot(world: World, creature: int, at: Point) -> int | None:
    """The trap that a creature would set off by stepping on a tile."""
    if world.has(creature, Hero):
        return None if Trait.LEVITATING in party_traits(world) else armed_at(world, at, ours=False)
    trap = armed_at(world, at, ours=True)
    return None if trap and "flies" in monster_kind(world, creature).tags else trap


def dodge(world: World, hero: int, trap: int) -> Check | None:
    kind = trap_kind(world, trap)
    return (
        None
        if kind.unavoidable
        else checks.prepare(world, hero, kind.avoid, helped_by="forewarned" * (not world.has(trap, Hidden)))
    )


def spring(world: World, trap: int, victim: int) -> None:
    kind, at = trap_kind(world, trap), world.where(trap)
    tiles = covered(Aim("area", radius=kind.radius), world.floor.clear, at, at) if kind.radius else []
    in_the_way = dict.fromkeys((victim, *(creature for tile in tiles for creature in world.on_tile(tile, Health))))
    if vision.is_watched(world, victim):
        world.emit(TrapSprung(who(world, victim), kind.name, at))
        world.emit(Unleashed(at, at, tuple(tiles or [at]), kind.colour, kind.key))
        world.add(trap, Seen())
    else:
        world.emit(Message("Somewhere, a trap snaps shut.", "good"))
    caught = tuple(creature for creature in in_the_way if not _avoids(world, creature, trap))
    world.remove(trap, Hidden)
    world.amend(trap, Trap, armed=kind.lasting)
    source, sprite = f"the {kind.name}", kind.sprite
    for creature in caught:
        if kind.harm:
            attacks.hurt(world, creature, Harm(kind.harm), source, sprite)
        if kind.condition:
            conditions.inflict(world, creature, kind.condition)
    if kind.effect and caught:
        effect_named(world, kind.effect).apply(Cast(world, source, sprite, victim, at, caught))


def _avoids(world: World, creature: int, trap: int) -> bool:
    if not (world.has(creature, Hero) and (check := dodge(world, creature, trap))):
        return False
    absorbed = check.purpose is Purpose.MAGIC and conditions.absorbs_spell(world, creature)
    return absorbed or checks.roll(world, creature, check).success


def lay(world: World, kind: str, at: Point) -> None:
    world.create(Trap(kind, ours=True), Seen(), at=at)


def no_place_for_one(world: World, at: Point) -> str | None:
    """A hidden trap there is no bar, or the refusal would give it away."""
    taken = any(world.has(thing, Seen) for kind in (Trap, Stairs, Door, Solid) for thing in world.on_tile(at, kind))
    return "A trap needs a bare, firm floor." if taken or not firm_ground(world.floor.terrain[at]) else None
