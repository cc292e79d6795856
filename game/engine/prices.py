"""What things cost, as published. The rule set scales the prices of magic."""

from game.engine.world import World
from game.model.components import Item, Worth
from game.model.items import EffectKind, ItemKind

TOOL, WEAPON, PASSIVE, ACTIVE, SCROLL = 10, 20, 500, 400, 300
POTION = 40
RECRUIT, NIGHT = 50, 5
"""Each for one tier."""
BUNDLE = 5
SHOPS_PAY_ONE_IN = 5


def effect_price(world: World, effect: EffectKind) -> int:
    """One that only raises a stat or a skill is priced as that."""
    plain = not (effect.against or effect.when or effect.aura)
    return (plain and world.rules.worth(effect.numbers)) or (
        ACTIVE if effect.aim else PASSIVE
    ) * world.rules.treasure_scale


def effect_term(world: World, effect: EffectKind) -> tuple[int, str]:
    return effect_price(world, effect), f"{'an active' if effect.aim else 'a passive'} effect"


def price_terms(world: World, kind: ItemKind) -> list[tuple[int, str]]:
    """The parts of a price. Every potion costs the same, so that a price gives none away."""
    scale, items = world.rules.treasure_scale, world.catalogue.items
    if kind.carrier in ("scroll", "potion"):
        return [((SCROLL if kind.carrier == "scroll" else POTION) * scale, f"a {kind.carrier}")]
    innate = items[kind.base or kind.key.partition("+")[0]].magic
    effects = [effect_term(world, effect) for effect in kind.magic if effect not in innate]
    if kind.price:
        return [(kind.price * (scale if kind.precious else 1), "its usual price"), *effects]
    if kind.place == "hand":
        return [(WEAPON, "an ordinary weapon"), *effects]
    if stats := world.rules.worth(kind.numbers):
        return [(stats, "its stats"), *effects]
    # A wand or a ring is nothing but its magic.
    return effects or [(TOOL, "ordinary gear")]


def price_of(world: World, kind: ItemKind) -> int:
    return sum(amount for amount, _ in price_terms(world, kind))


def value_of(world: World, item: int) -> int:
    """What was added for one hero alone is worth nothing to a shop."""
    price, worth = price_of(world, world.catalogue.items[world.get(item, Item).kind]), world.find(item, Worth)
    return min(price, worth.price) if worth else price
