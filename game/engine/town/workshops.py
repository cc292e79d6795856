"""Enchants what the party owns, and makes things from its materials."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product
from typing import get_args

from game.engine.core.creatures import item_kind, name_of, party, worn
from game.engine.core.world import World
from game.engine.exploration.looting import made_from
from game.engine.items import identification
from game.engine.items.identification import item_name
from game.engine.items.prices import TOOL, effect_price, effect_term, value_of
from game.engine.jobs.crafts import is_known
from game.engine.town.deal import Deal, Service, hand_in, shelf_stream, short_of, tier
from game.engine.town.delivery import deliver
from game.model.catalogue import Recipe
from game.model.components import Item, Worth
from game.model.events import Message
from game.model.items import SOUL_GEM, EffectKind, Place, can_take
from game.model.ruleset import Purpose
from game.model.words import indefinite, tally

EFFECTS_ON_OFFER = 5
MOST_EFFECTS = 2
"""The tower adds no effect to an item that has this many."""
WORN = frozenset({"melee", "missile", *get_args(Place)})
"""An effect that fits one of these can go on something that is worn or wielded."""


def enchantments(world: World) -> Iterator[Deal]:
    """Offers a few effects, each for every item in use that could take it."""
    effects = world.catalogue.effects.values()
    for_sale = [effect for effect in effects if effect.tier <= tier(world) and WORN.intersection(effect.fits)]
    on_offer = shelf_stream(world, "effects").sample(for_sale, EFFECTS_ON_OFFER)
    for effect, hero in product(on_offer, party(world)):
        for item in worn(world, hero):
            kind = item_kind(world, item)
            if can_take(kind, effect) and len(kind.magic) < MOST_EFFECTS:
                yield _enchantment(world, hero, item, effect)


def _enchantment(world: World, hero: int, item: int, effect: EffectKind) -> Deal:
    """An effect past the first tier, or on an item that has one already, takes a soul gem."""
    kind = item_kind(world, item)
    price, what = effect_term(world, effect)
    terms = f"{price} for {what}"
    needs = {}
    if effect.tier > 1 or kind.magic:
        needs[SOUL_GEM] = 1
        terms += ", and a soul gem"
    return Deal(
        f"enchant {effect.key} {item}",
        f"Enchantment of {effect.name}",
        f"{kind.sprite}+mark_{effect.key}",
        price,
        partial(_enchant, world, item, effect, needs),
        service=Service.ENCHANT,
        shelf="Enchant",
        choice=f"{name_of(world, hero)}’s {kind.name}",
        text=effect.text,
        sum=terms,
        lacks=short_of(world, needs),
        hero=hero,
        item=item,
    )


def _enchant(world: World, item: int, effect: EffectKind, needs: Mapping[str, int]) -> None:
    hand_in(world, needs)
    world.add(item, Worth(value_of(world, item) + effect_price(world, effect)))
    world.add(item, Item(f"{world.get(item, Item).kind}+{effect.key}"))
    world.emit(Message(f"It is now {indefinite(item_name(world, item))}.", "loot"))


def crafts(world: World, *, brewing: bool) -> Iterator[Deal]:
    """Offers the known brews, or else the other known recipes, for a small fee and with no roll."""
    for recipe in world.catalogue.recipes.values():
        is_brewed = recipe.check is Purpose.BREW
        if is_brewed != brewing or not is_known(world, recipe):
            continue
        kind = world.catalogue.items[recipe.key]
        yield Deal(
            f"craft {recipe.key}",
            recipe.name,
            identification.icon_of(world, kind),
            TOOL,
            partial(_make, world, recipe),
            service=Service.CRAFT,
            shelf="Brew" if brewing else "Craft",
            sum=f"{TOOL} for the work, and {identification.ingredients(world, recipe)}",
            lacks=short_of(world, recipe.takes),
            kind=kind,
        )


def _make(world: World, recipe: Recipe) -> None:
    kind = world.catalogue.items[recipe.key]
    hand_in(world, recipe.takes)
    identification.learn(world, kind)
    world.emit(Message(f"You are handed {tally([kind.name] * recipe.count)}.", "loot"))
    deliver(world, made_from(world, recipe))
