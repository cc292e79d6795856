"""Who can hit whom with what, and the blow itself."""

from typing import NamedTuple

from game.engine.creatures import fighter, foes_of, item_kind, monster_kind, who, worn
from game.engine.sight import field_of_view, is_noticed
from game.engine.world import World
from game.model.catalogue import ItemKind
from game.model.components import Budget, Health, Mind, Monster
from game.model.events import Attacked, Healed
from game.model.geometry import Mask, Point
from game.model.ruleset import Outcome, Weapon


class Arms(NamedTuple):
    weapon: Weapon
    reach: int = 1
    missile: str = ""


FISTS = Arms(Weapon("fists"))


def arms_of_item(kind: ItemKind) -> Arms:
    return Arms(Weapon(kind.name, kind.numbers, bool(kind.missile)), kind.reach, kind.missile)


def thrown_arms(kind: ItemKind) -> Arms:
    return Arms(Weapon(f"thrown {kind.name}", kind.numbers, ranged=True), kind.throw_range, kind.key)


def wielded(world: World, creature: int, gear: list[int] | None = None) -> Arms:
    if world.has(creature, Monster):
        beast = monster_kind(world, creature)
        return Arms(Weapon(beast.weapon, beast.numbers, bool(beast.missile)), beast.reach, beast.missile)
    kinds = (item_kind(world, item) for item in (worn(world, creature) if gear is None else gear))
    return next((arms_of_item(kind) for kind in kinds if kind.place == "hand"), FISTS)


def is_pressed(world: World, creature: int, at: Point) -> bool:
    """Whether a foe would be at its elbow there. An undiscovered one does not count."""
    return any(
        world.where(foe).distance(at) <= 1 and (not world.has(foe, Monster) or foe in world.delve.in_sight)
        for foe in foes_of(world, creature)
    )


def usable_arms(world: World, creature: int, at: Point | None = None) -> Arms:
    """Nobody can shoot with a foe beside them."""
    arms = wielded(world, creature)
    return FISTS if arms.missile and is_pressed(world, creature, at or world.where(creature)) else arms


def reaches(clear: Mask, arms: Arms, start: Point, target: Point) -> bool:
    """Creatures never block a blow or a shot; walls and shut doors do."""
    gap = start.distance(target)
    return gap <= 1 or (gap <= arms.reach and target in field_of_view(clear, start, 2 * gap))


def can_hit(world: World, attacker: int, target: int) -> bool:
    return reaches(world.floor.clear, usable_arms(world, attacker), world.where(attacker), world.where(target))


def strike(world: World, attacker: int, target: int, arms: Arms) -> None:
    outcome = world.rules.attack(world.dice, fighter(world, attacker), arms.weapon, fighter(world, target))
    assert outcome.roll
    health = world.get(target, Health)
    health.wounds += outcome.amount
    health.fresh_wounds += outcome.amount
    for creature in attacker, target:
        if mind := world.find(creature, Mind):
            mind.given_away = mind.engaged = True
            # The blow is its own introduction.
            world.delve.in_sight += [creature] * (creature not in world.delve.in_sight)
    if not world.delve.fight:
        world.delve.blow_struck = world.get(attacker, Budget).struck_first = True
    world.emit(
        Attacked(who(world, attacker), who(world, target), arms.weapon.name, arms.missile, outcome.amount, outcome.roll)
    )


def heal(world: World, patient: int, outcome: Outcome, cause: str) -> None:
    health = world.get(patient, Health)
    health.wounds -= outcome.amount
    health.fresh_wounds = max(0, health.fresh_wounds - outcome.amount)
    if not world.has(patient, Monster) or is_noticed(world, patient):
        world.emit(Healed(who(world, patient), outcome.amount, cause, outcome.roll))
