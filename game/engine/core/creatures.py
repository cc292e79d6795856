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
    """The living heroes, in marching order."""
    return [entity for entity, _ in sorted(world.each(Hero), key=lambda pair: pair[1].order)]


def party_tiles(world: World) -> list[Point]:
    return [world.where(hero) for hero in party(world)]


def require_hero(world: World, entity: int) -> None:
    if not world.has(entity, Hero):
        raise Refused("That is not one of your heroes.")


def foes_of(world: World, creature: int) -> list[int]:
    return [entity for entity, _ in world.each(Monster)] if world.has(creature, Hero) else party(world)


def monster_kind(world: World, monster: int) -> MonsterKind:
    return world.catalogue.monsters[world.get(monster, Monster).kind]


def living_master(world: World) -> int | None:
    return next((monster for monster, _ in world.each(Monster) if monster_kind(world, monster).master), None)


@derived(Item, Fitted)
def item_kind(world: World, item: int) -> ItemKind:
    """The truth. What the party takes it for is `lore.seen_kind`."""
    kind = world.catalogue.items[world.get(item, Item).kind]
    if not (fitted := world.find(item, Fitted)):
        return kind
    plus, extra = (
        f" +{sum(fitted.numbers.values())}" * bool(fitted.numbers),
        world.rules.stat_blocks.describe_item(fitted.numbers),
    )
    note = f"Fitted to {fitted.name} alone{f': {extra}' * bool(extra)}."
    return replace(kind, name=kind.name + plus, title=kind.heading + plus, text=f"{kind.text} {note}".strip())


@derived(*KIT)
def pack(world: World, hero: int) -> list[int]:
    return [item for item, carried in world.each(Carried) if carried.by == hero]


@derived(*KIT)
def worn(world: World, creature: int) -> tuple[int, ...]:
    return tuple(item for item in pack(world, creature) if world.get(item, Carried).worn)


@derived(*KIT)
def conditions_on(world: World, creature: int) -> dict[int, ConditionKind]:
    return {entity: world.catalogue.conditions[c.kind] for entity, c in world.each(Condition) if c.on == creature}


def name_of(world: World, creature: int) -> str:
    hero = world.find(creature, Hero)
    return hero.name if hero else f"the {monster_kind(world, creature).name}"


@derived(*KIT)
def passives(world: World, creature: int, gear: tuple[int, ...]) -> list[tuple[EffectKind, ItemKind]]:
    kinds = (item_kind(world, item) for item in gear)
    return [(effect, kind) for kind in kinds for effect in kind.magic if effect.family == "passive"]


@derived(*KIT)
def granted(world: World, creature: int) -> dict[Trait, str]:
    """The traits that gear and conditions give, each with its source."""
    lent = {trait: kind.name for kind in conditions_on(world, creature).values() for trait in kind.traits}
    return lent | {
        trait: kind.name for effect, kind in passives(world, creature, worn(world, creature)) for trait in effect.traits
    }


@derived(*KIT)
def traits(world: World, hero: int) -> frozenset[Trait]:
    steady = Fighter("", world.get(hero, Scores).values, _steady_bonuses(world, hero, worn(world, hero)))
    return world.rules.checks.traits(steady).union(granted(world, hero))


@derived(*KIT)
def party_traits(world: World) -> frozenset[Trait]:
    return frozenset[Trait]().union(*(traits(world, hero) for hero in party(world)))


def bonuses_of(numbers: Numbers, source: str, against: str = "") -> Iterator[Bonus]:
    return (Bonus(stat, amount, source, against) for stat, amount in numbers.items())


def fitted_to(world: World, hero: int, item: int) -> Numbers:
    return fitted.numbers if (fitted := world.find(item, Fitted)) and fitted.hero == hero else {}


def goes_with_blows(world: World, stat: str) -> bool:
    """An upgrade that fits only a weapon helps only that weapon."""
    return any(upgrade.stat == stat and upgrade.places == ("hand",) for upgrade in world.rules.economy.upgrades)


@derived(*KIT)
def _steady_bonuses(world: World, creature: int, gear: tuple[int, ...]) -> tuple[Bonus, ...]:
    """A weapon's own numbers go with its blows. A tool's count while it is carried."""
    kinds = [item_kind(world, item) for item in gear]
    tools = {kind.key: kind for item in pack(world, creature) if not (kind := item_kind(world, item)).place}
    sources: list[ItemKind | ConditionKind] = [
        *(kind for kind in kinds if kind.place != "hand"),
        *tools.values(),
        *conditions_on(world, creature).values(),
    ]
    steady = [
        (effect.numbers, kind.name)
        for effect, kind in passives(world, creature, gear)
        if not (effect.when or effect.aura)
    ]
    steady += [
        (
            {
                stat: amount
                for stat, amount in fitted_to(world, creature, item).items()
                if not goes_with_blows(world, stat)
            },
            kind.name,
        )
        for item, kind in zip(gear, kinds, strict=True)
    ]
    if world.has(creature, Monster):
        steady += [(world.catalogue.conditions["hardened"].numbers, "the deep")] * hardening(world)
    return tuple(
        bonus
        for numbers, name in (*((s.numbers, s.name) for s in sources), *steady)
        for bonus in bonuses_of(numbers, name)
    )


@derived(*KIT)
def _auras(world: World) -> list[tuple[int, EffectKind, ItemKind]]:
    return [
        (hero, effect, kind)
        for hero in party(world)
        for effect, kind in passives(world, hero, worn(world, hero))
        if effect.aura
    ]


def fighter(world: World, creature: int, gear: tuple[int, ...] | None = None) -> Fighter:
    """Bonuses are summed here, on reading, so nothing has to be undone when an item comes off."""
    wounds = world.get(creature, Health).wounds
    if mind := world.find(creature, Mind):
        return _monster_fighter(world, creature, wounds, mind.mood == "asleep")
    gear, unfed = worn(world, creature) if gear is None else gear, world.get(creature, Hunger).hours_unfed
    state, varies = _hero_fighter(world, creature, gear, wounds, unfed, world.get(creature, Budget).defending)
    if varies and world.has(creature, Position):
        return replace(state, bonuses=(*state.bonuses, *_passing_bonuses(world, creature, gear, state)))
    return state


@derived(*KIT)
def _monster_fighter(world: World, monster: int, wounds: int, asleep: bool) -> Fighter:
    kind, helpless = monster_kind(world, monster), asleep or not _HELPLESS.isdisjoint(granted(world, monster))
    tags = frozenset((*kind.tags, *["wounded"] * bool(wounds), *["helpless"] * helpless))
    return Fighter(name_of(world, monster), kind.numbers, _steady_bonuses(world, monster, ()), wounds, tags=tags)


@derived(*KIT)
def _hero_fighter(
    world: World, hero: int, gear: tuple[int, ...], wounds: int, unfed: int, defending: bool
) -> tuple[Fighter, bool]:
    """Also says whether any bonus depends on where the hero stands, or how hurt they are."""
    state = Fighter(
        name_of(world, hero),
        world.get(hero, Scores).values,
        _steady_bonuses(world, hero, gear),
        wounds,
        unfed,
        defending,
    )
    return state, bool(_auras(world)) or any(effect.when for effect, _ in passives(world, hero, gear))


def _passing_bonuses(world: World, hero: int, gear: tuple[int, ...], state: Fighter) -> Iterator[Bonus]:
    at = world.where(hero)
    for effect, kind in passives(world, hero, gear):
        bloodied = effect.when is Circumstance.BLOODIED and 2 * state.wounds >= world.rules.combat.max_health(state)
        if bloodied or (effect.when is Circumstance.IN_THE_DARK and not world.floor.lit[at]):
            yield from bonuses_of(effect.numbers, kind.name)
    for ally, effect, kind in _auras(world):
        if ally != hero and world.has(ally, Position) and world.where(ally).distance(at) <= 1:
            yield from bonuses_of(effect.numbers, f"{name_of(world, ally)}’s {kind.name}")


@derived(*KIT)
def _max_health(world: World, creature: int, gear: tuple[int, ...] | None) -> int:
    return world.rules.combat.max_health(fighter(world, creature, gear))


def health_left(world: World, creature: int, gear: tuple[int, ...] | None = None) -> int:
    return _max_health(world, creature, gear) - world.get(creature, Health).wounds


def is_alive(world: World, creature: int) -> bool:
    """The slain stay in the world until the processors next run."""
    health = world.find(creature, Health)
    return bool(health and (not health.wounds or health_left(world, creature) > 0))


def who(world: World, creature: int) -> CreatureSnapshot:
    (name, sprite, most, conditions), hunger = _identity(world, creature), world.find(creature, Hunger)
    health = max(0, most - world.get(creature, Health).wounds)
    return CreatureSnapshot(
        creature,
        name,
        sprite,
        world.where(creature),
        world.has(creature, Hero),
        health,
        most,
        bool(hunger and hunger.hours_unfed),
        conditions,
    )


@derived(*KIT)
def _identity(world: World, creature: int) -> tuple[str, str, int, tuple[str, ...]]:
    hero, conditions = world.find(creature, Hero), tuple(kind.key for kind in conditions_on(world, creature).values())
    return (
        name_of(world, creature),
        hero.look if hero else monster_kind(world, creature).sprite,
        _max_health(world, creature, None),
        conditions,
    )
