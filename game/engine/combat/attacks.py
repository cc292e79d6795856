"""Says who can hit whom with what, and deals the blow, the harm or the healing."""

from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.sight import field_of_view
from game.engine.combat import conditions, cover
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
from game.engine.core.state import PATIENCE
from game.engine.core.world import World, derived
from game.engine.map import surfaces
from game.engine.map.vision import is_watched
from game.model.components import KIT, Budget, Condition, Guard, Health, Hero, Mind, Monster
from game.model.events import Attacked, Harmed, Healed
from game.model.geometry import Mask, Point
from game.model.items import ItemKind
from game.model.ruleset import Harm, Outcome, Weapon
from game.model.traits import Trait
from game.model.triggers import Trigger


class Arms(NamedTuple):
    """Holds a weapon as the rule set sees it, with what the map needs to know of it."""

    weapon: Weapon
    reach: int = 1
    missile: str = ""
    """This sprite flies to the target. A melee weapon has none."""
    effects: tuple[str, ...] = ()
    """These effects go with its blows."""


FISTS = Arms(Weapon("fists"))


def arms_of_item(kind: ItemKind) -> Arms:
    on_hit = [effect for effect in kind.magic if effect.family == "on-hit"]
    bonuses = list(bonuses_of(kind.numbers, kind.name))
    for effect in on_hit:
        bonuses += bonuses_of(effect.numbers, kind.name, effect.against)
    weapon = Weapon(kind.name, kind.numbers, bool(kind.missile), tuple(bonuses))
    return Arms(weapon, kind.reach, kind.missile, tuple(effect.key for effect in on_hit))


def _arms_in_hand(world: World, hero: int, item: int) -> Arms:
    """Returns an item's arms, with the upgrades that were fitted for this hero."""
    kind = item_kind(world, item)
    arms = arms_of_item(kind)
    upgrades = bonuses_of(fitted_to(world, hero, item), kind.name)
    for_blows = [upgrade for upgrade in upgrades if goes_with_blows(world, upgrade.stat)]
    weapon = replace(arms.weapon, bonuses=(*arms.weapon.bonuses, *for_blows))
    return arms._replace(weapon=weapon)


def thrown_arms(world: World, hero: int, item: int) -> Arms:
    kind = item_kind(world, item)
    held = _arms_in_hand(world, hero, item)
    weapon = replace(held.weapon, name=f"thrown {kind.name}", ranged=True)
    return Arms(weapon, kind.throw_range, kind.sprite, held.effects)


@derived(*KIT)
def _wielded(world: World, creature: int, gear: tuple[int, ...]) -> Arms:
    if world.has(creature, Monster):
        kind = monster_kind(world, creature)
        effects = (kind.on_hit,) if kind.on_hit else ()
        return Arms(Weapon(kind.weapon, kind.numbers, bool(kind.missile)), kind.reach, kind.missile, effects)
    for item in gear:
        if item_kind(world, item).place == "hand":
            return _arms_in_hand(world, creature, item)
    return FISTS


def wielded(world: World, creature: int, gear: tuple[int, ...] | None = None) -> Arms:
    """Returns what a creature has in hand, or would have with this gear."""
    return _wielded(world, creature, worn(world, creature) if gear is None else gear)


def is_pressed(world: World, creature: int, at: Point) -> bool:
    """Says whether a foe would be at the creature's elbow there. An undiscovered one does not count."""
    if world.has(creature, Hero):
        foes = [foe for foe in world.exploration.in_sight if world.has(foe, Monster)]
    else:
        foes = party(world)
    return any(world.where(foe).distance(at) <= 1 for foe in foes)


def usable_arms(world: World, creature: int, at: Point | None = None) -> Arms:
    """Returns what a creature would strike with, here or at `at`. Nobody can shoot with a foe beside them."""
    arms = wielded(world, creature)
    needs_room = arms.missile and Trait.POINT_BLANK not in granted(world, creature)
    if needs_room and is_pressed(world, creature, at or world.where(creature)):
        return FISTS
    return arms


def reaches(clear: Mask, reach: int, start: Point, target: Point) -> bool:
    """Says whether a blow or a shot gets to the target. Creatures never block it; walls and shut doors do."""
    gap = start.distance(target)
    if gap <= 1:
        return True
    return gap <= reach and target in field_of_view(clear, start, 2 * gap)


def can_hit(world: World, attacker: int, target: int) -> bool:
    """Says whether the target is in reach. One who is held aloft can only shoot."""
    arms = usable_arms(world, attacker)
    if not arms.missile and Trait.ALOFT in granted(world, attacker):
        return False
    return reaches(world.floor.clear, arms.reach, world.where(attacker), world.where(target))


def _give_away(world: World, monster: int) -> None:
    mind = world.get(monster, Mind)
    mind.given_away = True
    mind.engaged = True
    if mind.mood in ("asleep", "guarding", "idle") and not world.floor.in_line[world.where(monster)]:
        mind.mood = "hunting"
        mind.patience = PATIENCE


def challenge(world: World, monster: int) -> None:
    """Starts a fight for a monster that is about to strike, since none may before initiative is settled."""
    _give_away(world, monster)
    if not world.fight:
        world.clock.blow_struck = True


def provoke(world: World, attacker: int, target: int) -> None:
    """Gives both creatures away and starts a fight, as anything hostile does."""
    for creature in attacker, target:
        if world.has(creature, Mind):
            _give_away(world, creature)
            # The blow is its own introduction.
            if creature not in world.exploration.in_sight:
                world.exploration.in_sight.append(creature)
    if world.has(attacker, Hero) and world.has(target, Guard):
        _warn_guards(world, world.get(target, Guard).room, world.where(attacker))
    if world.fight:
        world.fight.disturbed = True
        world.fight.last_contact = world.fight.round
    else:
        world.clock.blow_struck = True
        world.get(attacker, Budget).struck_first = True


def _warn_guards(world: World, room: int, origin: Point) -> None:
    """An attack from outside a room brings all of its guards out, even if it kills the only one that it touches."""
    if world.floor.room_map[origin] == room:
        return
    for _, guard in world.each(Guard):
        if guard.room == room:
            guard.sallies = True


def wound(world: World, victim: int, amount: int) -> None:
    """Records damage that is already rolled, without announcing it."""
    health = world.get(victim, Health)
    health.wounds += amount
    if world.fight or world.clock.blow_struck:
        health.fresh_wounds += amount
    if world.fight and amount and world.has(victim, Monster):
        world.fight.bloodshed = True


def _jolt(world: World, victim: int, amount: int) -> None:
    """Lifts the conditions that damage ends."""
    if amount:
        conditions.lift_where(world, victim, lambda kind: kind.ends_when_hurt)


def is_spoilt(world: World, attacker: int, origin: Point, target: int, arms: Arms) -> bool:
    """Says whether cover spoils an attack from this tile. Only a missile is ever spoilt."""
    return bool(arms.missile) and cover.has_cover(world, origin, world.where(target), attacker)


def blow(world: World, attacker: int, target: int, arms: Arms, *, in_cover: bool | None = None) -> int:
    """Attacks and returns the damage. It sets off no effect, so a blow dealt by an effect cannot start a chain."""
    if not is_alive(world, target):  # An earlier effect of the same exchange may have killed it.
        return 0
    if in_cover is None:
        in_cover = is_spoilt(world, attacker, world.where(attacker), target, arms)
    defender = fighter(world, target)
    if in_cover:
        defender = cover.behind_cover(world.catalogue, defender)
    outcome = world.rules.combat.attack(world.dice, fighter(world, attacker), arms.weapon, defender)
    assert outcome.roll
    damage = outcome.amount
    provoke(world, attacker, target)
    wound(world, target, damage)
    world.emit(Attacked(who(world, attacker), who(world, target), arms.weapon.name, arms.missile, damage, outcome.roll))
    _jolt(world, target, damage)
    return damage


def strike(world: World, attacker: int, target: int, arms: Arms) -> None:
    """Makes a whole attack: the blow, then the weapon's effects, then the reactions of the target's gear."""
    has_hit = blow(world, attacker, target, arms) > 0
    follow_through(world, attacker, target, arms, has_hit=has_hit)


def follow_through(world: World, attacker: int, target: int, arms: Arms, *, has_hit: bool) -> None:
    """Sets off what comes of a blow: the weapon's effects, and the reactions of the target's gear."""
    if not is_alive(world, attacker):
        return
    in_melee = not arms.missile and world.where(attacker).distance(world.where(target)) <= 1
    _set_off_weapon(world, attacker, target, arms, has_hit=has_hit)
    if in_melee and is_alive(world, target):
        react(world, target, Trigger.HIT_IN_MELEE if has_hit else Trigger.MISSED_IN_MELEE, attacker)


def _set_off_weapon(world: World, attacker: int, target: int, arms: Arms, *, has_hit: bool) -> None:
    triggers: list[Trigger] = []
    if has_hit:
        triggers.append(Trigger.HIT)
    if not is_alive(world, target):
        triggers.append(Trigger.KILL)
    for key in arms.effects:
        effect = effect_named(world, key)
        if effect.trigger in triggers:
            source = f"{name_of(world, attacker)}’s {arms.weapon.name}"
            effect.apply(Cast(world, source, f"mark_{effect.key}", attacker, world.where(target), (target,)))


def react(world: World, bearer: int, trigger: Trigger, other: int) -> None:
    """Turns on `other` each effect that the bearer wears, and that has this trigger."""
    for worn_effect, kind in passives(world, bearer, worn(world, bearer)):
        effect = effect_named(world, worn_effect.key)
        if effect.trigger == trigger:
            source = f"{name_of(world, bearer)}’s {kind.name}"
            effect.apply(Cast(world, source, kind.sprite, bearer, world.where(other), (other,)))


def harm_by(world: World, user: int, victim: int, power: int, *, piercing: bool) -> Harm:
    """Returns the harm that one creature does to another.

    A hero's hunger weakens what they roll against a monster. It never spares the party, since it always hurts.
    """
    is_hero_on_monster = world.has(user, Hero) and world.has(victim, Monster)
    hunger = fighter(world, user).hunger if is_hero_on_monster else 0
    return Harm(power, piercing, hunger)


def hurt(world: World, victim: int, harm: Harm, source: str, sprite: str) -> None:
    """Rolls and deals damage that is no attack, such as a spell's or a trap's."""
    if not is_alive(world, victim):
        return
    outcome = world.rules.combat.harm(world.dice, source, harm, fighter(world, victim))
    wound(world, victim, outcome.amount)
    if is_watched(world, victim):
        world.emit(Harmed(who(world, victim), outcome.amount, source, sprite, outcome.roll))
    _jolt(world, victim, outcome.amount)


def heal(world: World, patient: int, outcome: Outcome, cause: str) -> None:
    """Mends the newest wounds first, so that First Aid or a rest cannot mend the same ones again."""
    health = world.get(patient, Health)
    health.wounds -= outcome.amount
    health.fresh_wounds = max(0, health.fresh_wounds - outcome.amount)
    health.treatable = max(0, health.treatable - outcome.amount)
    if is_watched(world, patient):
        world.emit(Healed(who(world, patient), outcome.amount, cause, outcome.roll))


class Toll(NamedTuple):
    """A creature takes this harm as its go ends."""

    harm: Harm
    source: str
    sprite: str


def tolls(world: World, creature: int, at: Point) -> list[Toll]:
    """Returns what a creature would suffer if its go ended on this tile."""
    due = []
    for kind in conditions_on(world, creature).values():
        if kind.harm and not conditions.is_quenched(world, kind, at):
            due.append(Toll(Harm(kind.harm, piercing=True), kind.name, f"cond_{kind.key}"))
    fire = surfaces.lying(world, surfaces.FIRE).get(at)
    if fire and "flies" not in fighter(world, creature).tags:
        flames = surfaces.kind_of(world, fire)
        due.append(Toll(Harm(flames.harm, piercing=True), f"the {flames.name}", flames.sprite))
    return due


def end_go(world: World, creature: int) -> None:
    """Takes a creature's tolls, and runs down its conditions that are counted in rounds.

    A hero's run out only after the monsters' blows, so that the hero meets those just as the forecast had it.
    """
    at = world.where(creature)
    for toll in tolls(world, creature, at):
        hurt(world, creature, *toll)
    conditions.lift_where(world, creature, lambda kind: conditions.is_quenched(world, kind, at))
    for entity in conditions_on(world, creature):
        condition = world.get(entity, Condition)
        if condition.rounds_left:
            condition.rounds_left -= 1
    if world.has(creature, Monster):
        for entity in conditions_on(world, creature):
            conditions.lift_if_expired(world, entity)
