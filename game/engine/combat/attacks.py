"""Who can hit whom with what, and the blow itself."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.combat import conditions
from game.engine.core.creatures import (
    bonuses_of,
    conditions_on,
    fighter,
    fitted_to,
    goes_with_blows,
    granted,
    is_alive,
    item_kind,
    monster_kind,
    name_of,
    party,
    passives,
    who,
    worn,
)
from game.engine.core.effect import Cast, effect_named
from game.engine.core.rolling import Blow
from game.engine.core.state import PATIENCE
from game.engine.core.world import World, derived
from game.engine.map.vision import field_of_view, is_watched
from game.model.components import KIT, Budget, Condition, Health, Hero, Mind, Monster
from game.model.events import Attacked, Harmed, Healed
from game.model.geometry import Mask, Point
from game.model.items import ItemKind
from game.model.ruleset import Harm, Outcome, Weapon
from game.model.traits import Trait
from game.model.triggers import Trigger


class Arms(NamedTuple):
    weapon: Weapon
    reach: int = 1
    missile: str = ""
    effects: tuple[str, ...] = ()


FISTS = Arms(Weapon("fists"))


def arms_of_item(kind: ItemKind) -> Arms:
    on_hit = [effect for effect in kind.magic if effect.family == "on-hit"]
    bonuses = tuple(bonus for effect in on_hit for bonus in bonuses_of(effect.numbers, kind.name, effect.against))
    return Arms(
        Weapon(kind.name, kind.numbers, bool(kind.missile), (*bonuses_of(kind.numbers, kind.name), *bonuses)),
        kind.reach,
        kind.missile,
        tuple(effect.key for effect in on_hit),
    )


def _arms_in_hand(world: World, hero: int, item: int) -> Arms:
    arms = arms_of_item(kind := item_kind(world, item))
    honed = {stat: amount for stat, amount in fitted_to(world, hero, item).items() if goes_with_blows(world, stat)}
    return arms._replace(weapon=replace(arms.weapon, bonuses=(*arms.weapon.bonuses, *bonuses_of(honed, kind.name))))


def thrown_arms(world: World, hero: int, item: int) -> Arms:
    kind, held = item_kind(world, item), _arms_in_hand(world, hero, item)
    return Arms(
        replace(held.weapon, name=f"thrown {kind.name}", ranged=True), kind.throw_range, kind.sprite, held.effects
    )


@derived(*KIT)
def _wielded(world: World, creature: int, gear: tuple[int, ...]) -> Arms:
    if world.has(creature, Monster):
        beast = monster_kind(world, creature)
        return Arms(
            Weapon(beast.weapon, beast.numbers, bool(beast.missile)),
            beast.reach,
            beast.missile,
            (beast.on_hit,) * bool(beast.on_hit),
        )
    return next(
        (_arms_in_hand(world, creature, item) for item in gear if item_kind(world, item).place == "hand"), FISTS
    )


def wielded(world: World, creature: int, gear: tuple[int, ...] | None = None) -> Arms:
    return _wielded(world, creature, worn(world, creature) if gear is None else gear)


def is_pressed(world: World, creature: int, at: Point) -> bool:
    """Whether a foe would be at its elbow there. An undiscovered one does not count."""
    foes = (
        (foe for foe in world.exploration.in_sight if world.has(foe, Monster))
        if world.has(creature, Hero)
        else party(world)
    )
    return any(world.where(foe).distance(at) <= 1 for foe in foes)


def usable_arms(world: World, creature: int, at: Point | None = None) -> Arms:
    """Nobody can shoot with a foe beside them."""
    arms = wielded(world, creature)
    return (
        FISTS
        if arms.missile
        and Trait.POINT_BLANK not in granted(world, creature)
        and is_pressed(world, creature, at or world.where(creature))
        else arms
    )


def reaches(clear: Mask, reach: int, start: Point, target: Point) -> bool:
    """Creatures never block a blow or a shot; walls and shut doors do."""
    gap = start.distance(target)
    return gap <= 1 or (gap <= reach and target in field_of_view(clear, start, 2 * gap))


def can_hit(world: World, attacker: int, target: int) -> bool:
    arms = usable_arms(world, attacker)
    grounded = bool(arms.missile) or Trait.ALOFT not in granted(world, attacker)
    return grounded and reaches(world.floor.clear, arms.reach, world.where(attacker), world.where(target))


def _give_away(world: World, monster: int) -> None:
    mind = world.get(monster, Mind)
    mind.given_away = True
    mind.engaged = True
    if mind.mood in ("asleep", "idle") and not world.floor.in_line[world.where(monster)]:
        mind.mood = "hunting"
        mind.patience = PATIENCE


def challenge(world: World, monster: int) -> None:
    """A monster that is about to strike starts a fight instead, since none may before initiative is settled."""
    _give_away(world, monster)
    world.clock.blow_struck = True


def provoke(world: World, attacker: int, target: int) -> None:
    """Anything hostile gives both away, and starts a fight."""
    for creature in attacker, target:
        if world.has(creature, Mind):
            _give_away(world, creature)
            # The blow is its own introduction.
            if creature not in world.exploration.in_sight:
                world.exploration.in_sight.append(creature)
    if world.fight:
        world.fight.disturbed, world.fight.last_contact = True, world.fight.round
    else:
        world.clock.blow_struck = world.get(attacker, Budget).struck_first = True


def wound(world: World, victim: int, amount: int) -> None:
    health = world.get(victim, Health)
    health.wounds += amount
    if world.fight or world.clock.blow_struck:
        health.fresh_wounds += amount
    if world.fight and amount and world.has(victim, Monster):
        world.fight.bloodshed = True


def _jolt(world: World, victim: int, amount: int) -> None:
    conditions.lift_where(world, victim, lambda kind: amount and kind.ends_when_hurt)


def blow(world: World, attacker: int, target: int, arms: Arms) -> int:
    """An attack that sets off no effect, so that a blow dealt by an effect cannot start a chain."""
    if not is_alive(world, target):  # An earlier effect of the same exchange may have killed it.
        return 0
    reactions = any(
        effect_named(world, effect.key).trigger for effect, _ in passives(world, target, worn(world, target))
    )
    attack = Blow(fighter(world, attacker), arms.weapon, has_effects=bool(arms.effects) or reactions)
    outcome = world.roller.attack(world.rules, world.dice, attack, target, fighter(world, target))
    assert outcome.roll
    provoke(world, attacker, target)
    wound(world, target, outcome.amount)
    world.emit(
        Attacked(who(world, attacker), who(world, target), arms.weapon.name, arms.missile, outcome.amount, outcome.roll)
    )
    _jolt(world, target, outcome.amount)
    return outcome.amount


def strike(world: World, attacker: int, target: int, arms: Arms) -> None:
    hit = blow(world, attacker, target, arms) > 0
    in_melee = world.where(attacker).distance(world.where(target)) <= 1 and not arms.missile
    fired: list[Trigger] = [Trigger.HIT] if hit else []
    if not is_alive(world, target):
        fired.append(Trigger.KILL)
    for effect in (effect_named(world, key) for key in arms.effects):
        if effect.trigger in fired:
            effect.apply(
                Cast(
                    world,
                    f"{name_of(world, attacker)}’s {arms.weapon.name}",
                    f"mark_{effect.key}",
                    attacker,
                    world.where(target),
                    (target,),
                )
            )
    if in_melee and is_alive(world, target):
        react(world, target, Trigger.HIT_IN_MELEE if hit else Trigger.MISSED_IN_MELEE, attacker)


def react(world: World, bearer: int, trigger: Trigger, other: int) -> None:
    for worn_effect, kind in passives(world, bearer, worn(world, bearer)):
        if (effect := effect_named(world, worn_effect.key)).trigger == trigger:
            effect.apply(
                Cast(
                    world, f"{name_of(world, bearer)}’s {kind.name}", kind.sprite, bearer, world.where(other), (other,)
                )
            )


def harm_by(world: World, user: int, victim: int, power: int, *, piercing: bool) -> Harm:
    """A hero's hunger weakens what they roll against a monster. It never spares the party, since it always hurts."""
    hunger = fighter(world, user).hunger if world.has(user, Hero) and world.has(victim, Monster) else 0
    return Harm(power, piercing, hunger)


def hurt(world: World, victim: int, harm: Harm, source: str, sprite: str) -> None:
    if not is_alive(world, victim):
        return
    outcome = world.roller.harm(world.rules, world.dice, source, harm, victim, fighter(world, victim))
    wound(world, victim, outcome.amount)
    if is_watched(world, victim):
        world.emit(Harmed(who(world, victim), outcome.amount, source, sprite, outcome.roll))
    _jolt(world, victim, outcome.amount)


def heal(world: World, patient: int, outcome: Outcome, cause: str) -> None:
    health = world.get(patient, Health)
    health.wounds -= outcome.amount
    health.fresh_wounds = max(0, health.fresh_wounds - outcome.amount)
    health.treatable = max(0, health.treatable - outcome.amount)
    if is_watched(world, patient):
        world.emit(Healed(who(world, patient), outcome.amount, cause, outcome.roll))


def end_go(world: World, creature: int) -> None:
    """Conditions take their toll, and those counted in rounds run down."""
    for entity, kind in conditions_on(world, creature).items():
        if kind.harm:
            hurt(world, creature, Harm(kind.harm, piercing=True), kind.name, f"cond_{kind.key}")
        if (condition := world.find(entity, Condition)) and condition.rounds_left:
            condition.rounds_left -= 1
            if not condition.rounds_left:
                conditions.lift(world, entity)
