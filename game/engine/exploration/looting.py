"""Picks things up for the party."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from game.engine.combat import checks
from game.engine.core import experience
from game.engine.core.creatures import is_alive, item_kind, party, who
from game.engine.core.world import World
from game.engine.exploration.spawning import spawn_item
from game.engine.exploration.things import loot_at
from game.engine.items import inventory, needs
from game.engine.items.identification import item_name, reads, seen_kind
from game.engine.items.prices import price_of
from game.engine.map.terrain import nearest_footing
from game.model.catalogue import Recipe
from game.model.components import Coins, Discarded, Worth
from game.model.events import CoinsFound, Handled, NoRoom, PickedUp
from game.model.geometry import Point
from game.model.items import is_magical
from game.model.ruleset import Purpose


def carriers_for(world: World, finder: int) -> list[int]:
    """Returns the heroes who may take what one finds. In a fight there is no passing things down the line."""
    if world.fight:
        return [finder]
    living = [hero for hero in party(world) if is_alive(world, hero)]
    return living or [finder]


def collect(world: World, finder: int, at: Point | None = None) -> None:
    """Takes what fits of the loot underfoot, needs first. What does not is offered once, then left until it does."""
    at = at or world.where(finder)
    wanted = []
    for thing in loot_at(world, at):
        discarded = world.find(thing, Discarded)
        if world.has(thing, Coins):
            _pocket(world, thing, at)
        elif not (discarded and discarded.on_purpose):
            wanted.append(thing)
    if wanted:
        _share_out(world, wanted, carriers_for(world, finder))


def news_of_taking(world: World, hero: int, items: list[int]) -> PickedUp:
    """Names what a hero has picked up, and explains the magic of any gear among it."""
    lore = []
    for item in items:
        kind = seen_kind(world, item)
        if kind.place and is_magical(kind):
            powers = " ".join(effect.text for effect in kind.magic)
            lore.append(f"{kind.heading}. {powers}")
    names = tuple(item_name(world, item) for item in items)
    return PickedUp(who(world, hero), names, tuple(lore))


def _share_out(world: World, wanted: list[int], heroes: list[int]) -> None:
    taken: defaultdict[int, list[int]] = defaultdict(list)
    left = []
    put_on = []
    for thing in needs.needs_first(world, wanted, heroes):
        if carrier := carrier_for(world, thing, heroes):
            inventory.stow(world, thing, carrier)
            taken[carrier].append(thing)
            if inventory.wear_if_free(world, thing):
                put_on.append(Handled(who(world, carrier), "equips", item_name(world, thing)))
        elif not (world.fight or world.has(thing, Discarded)):
            world.add(thing, Discarded(on_purpose=False))
            left.append(thing)
    for carrier, items in taken.items():
        world.emit(news_of_taking(world, carrier, items))
    world.events += put_on
    if left:
        world.emit(NoRoom(tuple(left), tuple(item_name(world, item) for item in left)))


def _pocket(world: World, pile: int, at: Point) -> None:
    coins = world.get(pile, Coins)
    newly_found = 0 if coins.stolen else coins.amount
    world.campaign.coins += coins.amount
    world.statistics.coins_found += newly_found
    world.emit(CoinsFound(coins.amount, at))
    world.delete(pile)
    experience.reward(world, coins=newly_found)


def carrier_for(world: World, item: int, heroes: list[int]) -> int | None:
    """Picks who takes an item. Gear goes to the first with nothing in its place, and a scroll to its best reader."""
    if reader := _best_reader(world, item, heroes):
        return reader
    for hero in heroes:
        if needs.can_put_on(world, hero, item) and inventory.would_fit(world, hero, adding=[item]):
            return hero
    return inventory.best_carrier(world, item, heroes)


def _best_reader(world: World, item: int, heroes: list[int]) -> int | None:
    """Returns the hero likeliest to read a scroll, of those with room for it. Any other item has no reader."""
    kind = item_kind(world, item)
    if kind.carrier != "scroll" or not kind.power:
        return None

    def chance(hero: int) -> Fraction:
        return checks.odds(world, hero, checks.prepare(world, hero, Purpose.READ))

    readers = [hero for hero in heroes if reads(world, hero, kind.power.language)]
    with_room = [hero for hero in readers if inventory.would_fit(world, hero, adding=[item])]
    return max(with_room, key=chance, default=None)


def hand_over(world: World, finder: int, things: Iterable[int]) -> None:
    """Gives things to the party. What does not fit is left on the nearest firm ground."""
    at = nearest_footing(world, world.where(finder))
    for thing in things:
        inventory.set_down(world, thing, at)
    collect(world, finder, at)


def produce(world: World, hero: int, recipe: Recipe) -> None:
    """Makes what a recipe gives, which goes where any loot would."""
    world.emit(Handled(who(world, hero), "makes", world.catalogue.items[recipe.key].name))
    hand_over(world, party(world)[0], made_from(world, recipe))


def made_from(world: World, recipe: Recipe) -> list[int]:
    """Spawns what a recipe gives, which is worth no more than what went into it."""
    materials = sum(price_of(world, world.catalogue.items[key]) * count for key, count in recipe.takes.items())
    worth = min(materials // recipe.count, price_of(world, world.catalogue.items[recipe.key]))
    items = [spawn_item(world, recipe.key) for _ in range(recipe.count)]
    for item in items:
        world.add(item, Worth(worth))
    return items
