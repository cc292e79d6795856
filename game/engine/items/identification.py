"""What the party knows of items, and what it can read."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache

from msgspec.structs import replace

from game.engine.core.creatures import fighter, item_kind, party_traits, traits
from game.engine.core.world import World, derived
from game.model.catalogue import Recipe
from game.model.components import KIT, Carried, Item, Spent
from game.model.dice import stream
from game.model.events import Message
from game.model.items import POTION_COLOURS, USES_PER_DAY, ItemKind, unknown_potion
from game.model.procedure import TURNS_PER_DAY
from game.model.traits import Trait
from game.model.words import indefinite, tally


@cache
def _colours(seed: int, potions: tuple[str, ...]) -> dict[str, str]:
    return dict(zip(potions, stream(seed, "potions").sample(POTION_COLOURS, len(potions)), strict=True))


@derived(*KIT)
def colour_of(world: World, potion: str) -> str:
    potions = tuple(key for key, kind in world.catalogue.items.items() if kind.carrier == "potion")
    return _colours(world.campaign.seed, potions)[potion]


def is_known(world: World, kind: ItemKind) -> bool:
    if kind.carrier != "potion" or kind.key in world.campaign.known_potions:
        return True
    heals, skills = bool(kind.power and kind.power.heals), party_traits(world)
    return Trait.KNOWS_POTIONS in skills or (heals and Trait.KNOWS_HEALING in skills)


def apparent(world: World, kind: ItemKind) -> ItemKind:
    """A potion keeps its colour once known, and gains its effect's emblem."""
    if kind.carrier != "potion":
        return kind
    bottle = unknown_potion(colour_of(world, kind.key))
    return replace(kind, sprite=f"{bottle.sprite}+mark_{kind.effects[0]}") if is_known(world, kind) else bottle


def seen_kind(world: World, item: int) -> ItemKind:
    return apparent(world, item_kind(world, item))


def item_name(world: World, item: int) -> str:
    return seen_kind(world, item).name


def unknown_potions(world: World) -> list[int]:
    """One of each kind in the packs."""
    carried = {item_kind(world, item).key: item for item, _ in world.each(Carried)}
    return [item for item in carried.values() if not is_known(world, item_kind(world, item))]


def learn(world: World, kind: ItemKind) -> None:
    if not is_known(world, kind):
        world.emit(Message(f"The {apparent(world, kind).name} is {indefinite(kind.name)}.", "loot", answer=True))
    if kind.carrier == "potion" and kind.key not in world.campaign.known_potions:
        world.campaign.known_potions.append(kind.key)
        world.outdate(Item)


def reads(world: World, hero: int, language: str) -> bool:
    return Trait.TONGUES in traits(world, hero) or world.rules.checks.reads(fighter(world, hero), language)


def speaks(world: World, hero: int, language: str) -> bool:
    return Trait.TONGUES in traits(world, hero) or world.rules.checks.speaks(fighter(world, hero), language)


def uses_left(world: World, item: int) -> int:
    spent = world.find(item, Spent)
    return USES_PER_DAY - spent.uses if spent and world.clock.turn < spent.fresh_at_turn else USES_PER_DAY


def spend_use(world: World, item: int) -> None:
    """The day is counted from its first use."""
    if uses_left(world, item) == USES_PER_DAY:
        world.add(item, Spent(0, world.clock.turn + TURNS_PER_DAY))
    world.amend(item, Spent, uses=world.get(item, Spent).uses + 1)


def icon_of(world: World, kind: ItemKind) -> str:
    """For what is only named, and so must not give its colour away."""
    return apparent(world, kind).sprite if is_known(world, kind) else kind.emblem


def ingredients(world: World, recipe: Recipe) -> str:
    return tally(world.catalogue.items[key].name for key in Counter(recipe.takes).elements())


def shortfall(world: World, needs: Mapping[str, int], to_hand: Callable[[str], list[int]]) -> str | None:
    short = [world.catalogue.items[key].name for key in Counter(needs).elements() if len(to_hand(key)) < needs[key]]
    return f"Needs {tally(short)}." if short else None
