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
    """Returns an armed trap on a tile: one that the party laid, one that it did not, or by default either."""
    for trap in world.on_tile(at, Trap):
        state = world.get(trap, Trap)
        if state.armed and (ours is None or state.ours == ours):
            return trap
    return None


@derived(Trap)
def laid_by_party(world: World) -> dict[Point, int]:
    """Returns the party's armed traps, by tile."""
    return {world.where(trap): trap for trap, state in world.each(Trap) if state.ours and state.armed}


def underfoot(world: World, creature: int, at: Point) -> int | None:
    """Returns the trap that a creature would set off by stepping on a tile."""
    if world.has(creature, Hero):
        if Trait.LEVITATING in party_traits(world):
            return None
        return armed_at(world, at, ours=False)
    if "flies" in monster_kind(world, creature).tags:
        return None
    return armed_at(world, at, ours=True)


def dodge(world: World, hero: int, trap: int) -> Check | None:
    """Returns the check that a hero rolls to avoid a trap, if it can be avoided."""
    kind = trap_kind(world, trap)
    if kind.unavoidable:
        return None
    return checks.prepare(world, hero, kind.avoid, helped_by="" if world.has(trap, Hidden) else "forewarned")


def spring(world: World, trap: int, victim: int) -> None:
    """Sets a trap off on its victim, and on all others within its radius."""
    kind = trap_kind(world, trap)
    at = world.where(trap)
    tiles = covered(Aim("area", radius=kind.radius), world.floor.airy, at, at) if kind.radius else []
    in_the_way = [victim]
    for tile in tiles:
        in_the_way += [creature for creature in world.on_tile(tile, Health) if creature != victim]
    if vision.is_watched(world, victim):
        world.emit(TrapSprung(who(world, victim), kind.name, at))
        world.emit(Unleashed(at, at, tuple(tiles or [at]), kind.colour, kind.key))
        world.add(trap, Seen())
    else:
        world.emit(Message("Somewhere, a trap snaps shut.", "good"))
    caught = tuple(creature for creature in in_the_way if not _avoids(world, creature, trap))
    world.remove(trap, Hidden)
    world.amend(trap, Trap, armed=kind.lasting)
    source = f"the {kind.name}"
    for creature in caught:
        if kind.harm:
            attacks.hurt(world, creature, Harm(kind.harm), source, kind.sprite)
        if kind.condition:
            conditions.inflict(world, creature, kind.condition)
    if kind.effect and caught:
        effect_named(world, kind.effect).apply(Cast(world, source, kind.sprite, victim, at, caught))


def _avoids(world: World, creature: int, trap: int) -> bool:
    if not world.has(creature, Hero):
        return False
    check = dodge(world, creature, trap)
    if check is None:
        return False
    if check.purpose is Purpose.MAGIC and conditions.absorbs_spell(world, creature):
        return True
    return checks.roll(world, creature, check).success


def lay(world: World, kind: str, at: Point) -> None:
    """Sets a trap of the party's own, which catches only monsters."""
    world.create(Trap(kind, ours=True), Seen(), at=at)


def no_place_for_one(world: World, at: Point) -> str | None:
    """Says why no trap can be laid on a tile. A hidden trap there is no bar, or the refusal would give it away."""
    in_the_way = [thing for kind in (Trap, Stairs, Door, Solid) for thing in world.on_tile(at, kind)]
    is_taken = any(world.has(thing, Seen) for thing in in_the_way)
    if is_taken or not firm_ground(world.floor.terrain[at]):
        return "A trap needs a bare, firm floor."
    return None
