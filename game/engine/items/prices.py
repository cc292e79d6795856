"""Says what things cost, as published. The rule set scales the prices of magic."""

from game.engine.core.world import World
from game.model.components import Item, Worth
from game.model.items import EffectKind, ItemKind

TOOL = 10
WEAPON = 20
PASSIVE = 500
ACTIVE = 400
SCROLL = 300
RECRUIT = 50
"""A recruit costs this much for each tier."""
NIGHT = 5
"""A night costs each hero this much for each tier."""
BUNDLE = 5
"""Torches and rations are sold this many at a time."""
SHOPS_PAY_ONE_IN = 5


def effect_price(world: World, effect: EffectKind) -> int:
    return (ACTIVE if effect.aim else PASSIVE) * world.rules.economy.treasure_scale


def effect_term(world: World, effect: EffectKind) -> tuple[int, str]:
    """Returns an effect's part of a price, with the words for it."""
    return effect_price(world, effect), f"{'an active' if effect.aim else 'a passive'} effect"


def price_terms(world: World, kind: ItemKind) -> list[tuple[int, str]]:
    """Lists the parts of a price, each with the words for it."""
    scale = world.rules.economy.treasure_scale
    if kind.carrier == "potion":
        # A Potion of Health is a tool. The others cost the same, so that a price gives none away.
        return [(TOOL, "a potion")]
    if kind.carrier == "scroll":
        return [(SCROLL * scale, "a scroll")]
    base_key = kind.base or kind.key.partition("+")[0]
    innate = world.catalogue.items[base_key].magic
    effects = [effect_term(world, effect) for effect in kind.magic if effect not in innate]
    if kind.price:
        usual = kind.price * scale if kind.precious else kind.price
        return [(usual, "its usual price"), *effects]
    if kind.place == "hand":
        return [(WEAPON, "an ordinary weapon"), *effects]
    if stats := world.rules.economy.worth(kind.numbers):
        return [(stats, "its stats"), *effects]
    # A wand or a ring is nothing but its magic.
    return effects or [(TOOL, "ordinary gear")]


def price_of(world: World, kind: ItemKind) -> int:
    return sum(amount for amount, _ in price_terms(world, kind))


def value_of(world: World, item: int) -> int:
    """Returns what a shop values an item at. What was added for one hero alone is worth nothing to it."""
    price = price_of(world, world.catalogue.items[world.get(item, Item).kind])
    worth = world.find(item, Worth)
    return min(price, worth.price) if worth else price
