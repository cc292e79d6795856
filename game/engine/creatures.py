"""Reads heroes and monsters out of their components."""

from game.engine.world import Refused, World
from game.model.catalogue import ItemKind, MonsterKind
from game.model.components import Boon, Budget, Carried, Health, Hero, Hunger, Item, Monster, Scores
from game.model.events import Who
from game.model.geometry import Point
from game.model.ruleset import Bonus, Fighter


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


def item_kind(world: World, item: int) -> ItemKind:
    return world.catalogue.items[world.get(item, Item).kind]


def worn(world: World, creature: int) -> list[int]:
    return [item for item, carried in world.each(Carried) if carried.by == creature and carried.worn]


def boons(world: World, creature: int) -> list[ItemKind]:
    return [world.catalogue.items[boon.item_kind] for _, boon in world.each(Boon) if boon.on == creature]


def name_of(world: World, creature: int) -> str:
    hero = world.find(creature, Hero)
    return hero.name if hero else f"the {monster_kind(world, creature).name}"


def fighter(world: World, creature: int, gear: list[int] | None = None) -> Fighter:
    """Bonuses are summed here, on reading, so nothing has to be undone when an item comes off."""
    name, wounds = name_of(world, creature), world.get(creature, Health).wounds
    defending = world.get(creature, Budget).defending
    if world.has(creature, Monster):
        return Fighter(name, monster_kind(world, creature).numbers, wounds=wounds, defending=defending)
    kinds = [item_kind(world, item) for item in (worn(world, creature) if gear is None else gear)]
    bonuses = tuple(
        Bonus(stat, amount, kind.name)
        for kind in (*kinds, *boons(world, creature))
        if kind.place != "hand"
        for stat, amount in kind.numbers.items()
    )
    scores, unfed = world.get(creature, Scores).values, world.get(creature, Hunger).hours_unfed
    return Fighter(name, scores, bonuses, wounds, unfed, defending)


def health_left(world: World, creature: int) -> int:
    state = fighter(world, creature)
    return world.rules.max_health(state) - state.wounds


def who(world: World, creature: int) -> Who:
    hero, state = world.find(creature, Hero), fighter(world, creature)
    sprite = hero.look if hero else world.get(creature, Monster).kind
    most = world.rules.max_health(state)
    return Who(
        creature,
        state.name,
        sprite,
        world.where(creature),
        bool(hero),
        max(0, most - state.wounds),
        most,
        bool(state.hunger),
    )
