"""Reads heroes and monsters out of their components."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.core.campaign import hardening
from game.engine.core.refusal import Refused
from game.engine.core.world import World, derived
from game.model.catalogue import ConditionKind, MonsterKind
from game.model.components import (
    KIT,
    Budget,
    Carried,
    Condition,
    Fitted,
    Health,
    Hero,
    Hunger,
    Item,
    Mind,
    Monster,
    Position,
    Scores,
)
from game.model.events import CreatureSnapshot
from game.model.geometry import Point
from game.model.items import EffectKind, ItemKind
from game.model.ruleset import Bonus, Fighter, Numbers
from game.model.traits import Trait
from game.model.triggers import Circumstance

_HELPLESS = frozenset({Trait.HELD, Trait.STUNNED})


@derived(Hero)
def party(world: World) -> list[int]:
    """Returns the living heroes, in marching order."""
    heroes = [entity for entity, _ in world.each(Hero)]
    return sorted(heroes, key=lambda hero: world.get(hero, Hero).order)


def party_tiles(world: World) -> list[Point]:
    return [world.where(hero) for hero in party(world)]


def require_hero(world: World, entity: int) -> None:
    if not world.has(entity, Hero):
        raise Refused("That is not one of your heroes.")


def foes_of(world: World, creature: int) -> list[int]:
    if world.has(creature, Hero):
        return [monster for monster, _ in world.each(Monster)]
    return party(world)


def monster_kind(world: World, monster: int) -> MonsterKind:
    return world.catalogue.monsters[world.get(monster, Monster).kind]


def living_master(world: World) -> int | None:
    for monster, _ in world.each(Monster):
        if monster_kind(world, monster).master:
            return monster
    return None


@derived(Item, Fitted)
def item_kind(world: World, item: int) -> ItemKind:
    """Returns what the item truly is. What the party takes it for is `identification.seen_kind`."""
    kind = world.catalogue.items[world.get(item, Item).kind]
    fitted = world.find(item, Fitted)
    if not fitted:
        return kind
    plus = f" +{sum(fitted.numbers.values())}" if fitted.numbers else ""
    note = f"Fitted to {fitted.name} alone"
    if upgrades := world.rules.stat_blocks.describe_item(fitted.numbers):
        note += f": {upgrades}"
    return replace(kind, name=kind.name + plus, title=kind.heading + plus, text=f"{kind.text} {note}.".strip())


@derived(*KIT)
def pack(world: World, hero: int) -> list[int]:
    """Returns all that a hero carries, including what is worn."""
    return [item for item, carried in world.each(Carried) if carried.by == hero]


@derived(*KIT)
def worn(world: World, creature: int) -> tuple[int, ...]:
    """Returns what a creature wears and wields. A parameter named `gear` takes this, or a trial set in its place."""
    return tuple(item for item in pack(world, creature) if world.get(item, Carried).worn)


@derived(*KIT)
def conditions_on(world: World, creature: int) -> dict[int, ConditionKind]:
    """Maps the entity of each condition on a creature to its kind."""
    kinds = world.catalogue.conditions
    return {entity: kinds[condition.kind] for entity, condition in world.each(Condition) if condition.on == creature}


def name_of(world: World, creature: int) -> str:
    hero = world.find(creature, Hero)
    return hero.name if hero else f"the {monster_kind(world, creature).name}"


@derived(*KIT)
def passives(world: World, creature: int, gear: tuple[int, ...]) -> list[tuple[EffectKind, ItemKind]]:
    """Returns the passive effects of this gear, each with the item that it is on."""
    found = []
    for item in gear:
        kind = item_kind(world, item)
        found += [(effect, kind) for effect in kind.magic if effect.family == "passive"]
    return found


@derived(*KIT)
def granted(world: World, creature: int) -> dict[Trait, str]:
    """Maps each trait that gear and conditions give to the name of its source."""
    sources = {}
    for condition in conditions_on(world, creature).values():
        for trait in condition.traits:
            sources[trait] = condition.name
    for effect, kind in passives(world, creature, worn(world, creature)):
        for trait in effect.traits:
            sources[trait] = kind.name
    return sources


@derived(*KIT)
def traits(world: World, hero: int) -> frozenset[Trait]:
    """Returns all of a hero's traits: those that come of their scores, and those that are granted."""
    steady = Fighter("", world.get(hero, Scores).values, _steady_bonuses(world, hero, worn(world, hero)))
    return world.rules.checks.traits(steady).union(granted(world, hero))


@derived(*KIT)
def party_traits(world: World) -> frozenset[Trait]:
    """Returns the traits that at least one hero has."""
    return frozenset(trait for hero in party(world) for trait in traits(world, hero))


def bonuses_of(numbers: Numbers, source: str, against: str = "") -> Iterator[Bonus]:
    return (Bonus(stat, amount, source, against) for stat, amount in numbers.items())


def fitted_to(world: World, hero: int, item: int) -> Numbers:
    """Returns the upgrades on an item that count for this hero."""
    fitted = world.find(item, Fitted)
    return fitted.numbers if fitted and fitted.hero == hero else {}


def goes_with_blows(world: World, stat: str) -> bool:
    """Says whether an upgrade to this stat fits only a weapon, and so helps only that weapon."""
    return any(upgrade.stat == stat and upgrade.places == ("hand",) for upgrade in world.rules.economy.upgrades)


@derived(*KIT)
def _steady_bonuses(world: World, creature: int, gear: tuple[int, ...]) -> tuple[Bonus, ...]:
    """Returns the bonuses that hold wherever the creature stands, and however hurt it is."""
    bonuses: list[Bonus] = []
    for kind in _items_that_count(world, creature, gear):
        bonuses += bonuses_of(kind.numbers, kind.name)
    for condition in conditions_on(world, creature).values():
        bonuses += bonuses_of(condition.numbers, condition.name)
    for effect, kind in passives(world, creature, gear):
        if not (effect.when or effect.aura):
            bonuses += bonuses_of(effect.numbers, kind.name)
    for item in gear:
        upgrades = bonuses_of(fitted_to(world, creature, item), item_kind(world, item).name)
        bonuses += [upgrade for upgrade in upgrades if not goes_with_blows(world, upgrade.stat)]
    if world.has(creature, Monster):
        for _ in range(hardening(world, monster_kind(world, creature))):
            bonuses += bonuses_of(world.catalogue.conditions["hardened"].numbers, "the deep")
    return tuple(bonuses)


def _items_that_count(world: World, creature: int, gear: tuple[int, ...]) -> list[ItemKind]:
    """A weapon's own numbers go with its blows instead. Each kind of tool counts once, while it is carried."""
    in_use = [item_kind(world, item) for item in gear]
    carried = [item_kind(world, item) for item in pack(world, creature)]
    clothing = [kind for kind in in_use if kind.place != "hand"]
    tools = {kind.key: kind for kind in carried if not kind.place}
    return [*clothing, *tools.values()]


@derived(*KIT)
def _auras(world: World) -> list[tuple[int, EffectKind, ItemKind]]:
    auras = []
    for hero in party(world):
        for effect, kind in passives(world, hero, worn(world, hero)):
            if effect.aura:
                auras.append((hero, effect, kind))
    return auras


def fighter(world: World, creature: int, gear: tuple[int, ...] | None = None) -> Fighter:
    """Returns the creature as a rule set sees it.

    Bonuses are summed here, on reading, so nothing has to be undone when an item comes off.
    """
    return fighter_if_wounded(world, creature, world.get(creature, Health).wounds, gear)


def fighter_if_wounded(world: World, creature: int, wounds: int, gear: tuple[int, ...] | None = None) -> Fighter:
    """Returns the creature as it would be with this many wounds."""
    if mind := world.find(creature, Mind):
        return _monster_fighter(world, creature, wounds, mind.mood == "asleep")
    if gear is None:
        gear = worn(world, creature)
    hours_unfed = world.get(creature, Hunger).hours_unfed
    defending = world.get(creature, Budget).defending
    state, varies = _hero_fighter(world, creature, gear, wounds, hours_unfed, defending)
    if varies and world.has(creature, Position):
        return replace(state, bonuses=(*state.bonuses, *_passing_bonuses(world, creature, gear, state)))
    return state


@derived(*KIT)
def _monster_fighter(world: World, monster: int, wounds: int, asleep: bool) -> Fighter:
    kind = monster_kind(world, monster)
    tags = set(kind.tags)
    if wounds:
        tags.add("wounded")
    if asleep or _HELPLESS.intersection(granted(world, monster)):
        tags.add("helpless")
    bonuses = _steady_bonuses(world, monster, ())
    return Fighter(name_of(world, monster), kind.numbers, bonuses, wounds, tags=frozenset(tags))


@derived(*KIT)
def _hero_fighter(
    world: World, hero: int, gear: tuple[int, ...], wounds: int, hours_unfed: int, defending: bool
) -> tuple[Fighter, bool]:
    """Returns the hero with their steady bonuses, and whether any other depends on their place or their wounds."""
    scores = world.get(hero, Scores).values
    state = Fighter(name_of(world, hero), scores, _steady_bonuses(world, hero, gear), wounds, hours_unfed, defending)
    varies = bool(_auras(world)) or any(effect.when for effect, _ in passives(world, hero, gear))
    return state, varies


def _passing_bonuses(world: World, hero: int, gear: tuple[int, ...], state: Fighter) -> Iterator[Bonus]:
    """Yields the bonuses that depend on where the hero stands, or on how hurt they are."""
    at = world.where(hero)
    for effect, kind in passives(world, hero, gear):
        if _holds_now(world, effect, state, at):
            yield from bonuses_of(effect.numbers, kind.name)
    for ally, effect, kind in _auras(world):
        if ally != hero and world.has(ally, Position) and world.where(ally).distance(at) <= 1:
            yield from bonuses_of(effect.numbers, f"{name_of(world, ally)}’s {kind.name}")


def _holds_now(world: World, effect: EffectKind, state: Fighter, at: Point) -> bool:
    if effect.when is Circumstance.BLOODIED:
        return 2 * state.wounds >= world.rules.combat.max_health(state)
    if effect.when is Circumstance.IN_THE_DARK:
        return not world.floor.lit[at]
    return False


@derived(*KIT)
def _max_health(world: World, creature: int, gear: tuple[int, ...] | None) -> int:
    return world.rules.combat.max_health(fighter(world, creature, gear))


def health_left(world: World, creature: int, gear: tuple[int, ...] | None = None) -> int:
    return _max_health(world, creature, gear) - world.get(creature, Health).wounds


def is_alive(world: World, creature: int) -> bool:
    """Says whether a creature has health left. The slain stay in the world until the processors next run."""
    health = world.find(creature, Health)
    if health is None:
        return False
    return not health.wounds or health_left(world, creature) > 0


def who(world: World, creature: int) -> CreatureSnapshot:
    """Returns a creature as it is at this moment, for an event or the view."""
    name, sprite, max_health, conditions = _identity(world, creature)
    health = max(0, max_health - world.get(creature, Health).wounds)
    hunger = world.find(creature, Hunger)
    is_hungry = hunger is not None and hunger.hours_unfed > 0
    is_hero = world.has(creature, Hero)
    at = world.where(creature)
    return CreatureSnapshot(creature, name, sprite, at, is_hero, health, max_health, is_hungry, conditions)


@derived(*KIT)
def _identity(world: World, creature: int) -> tuple[str, str, int, tuple[str, ...]]:
    """Returns the parts of a snapshot that seldom change."""
    hero = world.find(creature, Hero)
    sprite = hero.look if hero else monster_kind(world, creature).sprite
    conditions = tuple(kind.key for kind in conditions_on(world, creature).values())
    return name_of(world, creature), sprite, _max_health(world, creature, None), conditions
