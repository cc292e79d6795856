"""Says what the party knows of items, and what it can read."""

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
    colours = stream(seed, "potions").sample(POTION_COLOURS, len(potions))
    return dict(zip(potions, colours, strict=True))


@derived(*KIT)
def colour_of(world: World, potion: str) -> str:
    """Returns the colour that this kind of potion has throughout the campaign."""
    potions = tuple(key for key, kind in world.catalogue.items.items() if kind.carrier == "potion")
    return _colours(world.campaign.seed, potions)[potion]


def is_known(world: World, kind: ItemKind) -> bool:
    """Says whether the party knows a kind for what it is. Only a potion can be unknown."""
    if kind.carrier != "potion" or kind.key in world.campaign.known_potions:
        return True
    skills = party_traits(world)
    heals = bool(kind.power and kind.power.heals)
    return Trait.KNOWS_POTIONS in skills or (heals and Trait.KNOWS_HEALING in skills)


def apparent(world: World, kind: ItemKind) -> ItemKind:
    """Returns a kind as the party sees it. A potion keeps its colour once known, and gains its effect's emblem."""
    if kind.carrier != "potion":
        return kind
    bottle = unknown_potion(colour_of(world, kind.key))
    if not is_known(world, kind):
        return bottle
    return replace(kind, sprite=f"{bottle.sprite}+mark_{kind.effects[0]}")


def seen_kind(world: World, item: int) -> ItemKind:
    """Returns what the party takes an item for."""
    return apparent(world, item_kind(world, item))


def item_name(world: World, item: int) -> str:
    return seen_kind(world, item).name


def unknown_potions(world: World) -> list[int]:
    """Returns one potion of each unknown kind in the packs."""
    carried = {item_kind(world, item).key: item for item, _ in world.each(Carried)}
    return [item for item in carried.values() if not is_known(world, item_kind(world, item))]


def learn(world: World, kind: ItemKind) -> None:
    """Makes a kind known for good, and announces it if that is news."""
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
    """Returns how many more times an artifact can be used today."""
    spent = world.find(item, Spent)
    if spent and world.clock.turn < spent.fresh_at_turn:
        return USES_PER_DAY - spent.uses
    return USES_PER_DAY


def spend_use(world: World, item: int) -> None:
    """Counts one use of an artifact. Its day is counted from its first use."""
    if uses_left(world, item) == USES_PER_DAY:
        world.add(item, Spent(0, world.clock.turn + TURNS_PER_DAY))
    world.amend(item, Spent, uses=world.get(item, Spent).uses + 1)


def icon_of(world: World, kind: ItemKind) -> str:
    """Returns the sprite for a kind that is only named, and so must not give its colour away."""
    return apparent(world, kind).sprite if is_known(world, kind) else kind.emblem


def ingredients(world: World, recipe: Recipe) -> str:
    """Lists in words what a recipe takes."""
    names = []
    for key, count in recipe.takes.items():
        names += [world.catalogue.items[key].name] * count
    return tally(names)


def shortfall(world: World, needs: Mapping[str, int], to_hand: Callable[[str], list[int]]) -> str | None:
    """Names, in the full amount needed, each item that `to_hand` finds too few of."""
    names = []
    for key, count in needs.items():
        if len(to_hand(key)) < count:
            names += [world.catalogue.items[key].name] * count
    return f"Needs {tally(names)}." if names else None
