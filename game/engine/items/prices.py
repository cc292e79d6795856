"""What things cost, as published. The rule set scales the prices of magic."""

from game.engine.core.world import World
from game.model.components import Item, Worth
from game.model.items import EffectKind, ItemKind

TOOL, WEAPON, PASSIVE, ACTIVE, SCROLL = 10, 20, 500, 400, 300
RECRUIT, NIGHT = 50, 5
"""Each for one tier."""
BUNDLE = 5
SHOPS_PAY_ONE_IN = 5


def effect_price(world: World, effect: EffectKind) -> int:
    return (ACTIVE if effect.aim else PASSIVE) * world.rules.economy.treasure_scale


def effect_term(world: World, effect: EffectKind) -> tuple[int, str]:
    return effect_price(world, effect), f"{'an active' if effect.aim else 'a passive'} effect"


def price_terms(world: World, kind: ItemKind) -> list[tuple[int, str]]:
    """Lists the parts of a price."""
    scale, items = world.rules.economy.treasure_scale, world.catalogue.items
    if kind.carrier == "potion":
        # A Potion of Health is a tool. The others cost the same, so that a price gives none away.
        return [(TOOL, "a potion")]
    if kind.carrier == "scroll":
        return [(SCROLL * scale, "a scroll")]
    innate = items[kind.base or kind.key.partition("+")[0]].magic
    effects = [effect_term(world, effect) for effect in kind.magic if effect not in innate]
    if kind.price:
        return [(kind.price * (scale if kind.precious else 1), "its usual price"), *effects]
    if kind.place == "hand":
        return [(WEAPON, "an ordinary weapon"), *effects]
    if stats := world.rules.economy.worth(kind.numbers):
        return [(stats, "its stats"), *effects]
    # A wand or a ring is nothing but its magic.
    return effects or [(TOOL, "ordinary gear")]


def price_of(world: World, kind: ItemKind) -> int:
    return sum(amount for amount, _ in price_terms(world, kind))


def value_of(world: World, item: int) -> int:
    """What was added for one hero alone is worth nothing to a shop."""
    price, worth = price_of(world, world.catalogue.items[world.get(item, Item).kind]), world.find(item, Worth)
    return min(price, worth.price) if worth else price
