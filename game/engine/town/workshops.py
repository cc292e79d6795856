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
from game.engine.town.deal import Deal, hand_in, shelf_stream, short_of, tier
from game.engine.town.delivery import deliver
from game.model.catalogue import Recipe
from game.model.components import Item, Worth
from game.model.events import Message
from game.model.items import SOUL_GEM, EffectKind, Place, can_take
from game.model.ruleset import Purpose
from game.model.words import indefinite, tally, titled

EFFECTS_ON_OFFER = 5


def enchantments(world: World) -> Iterator[Deal]:
    """An effect past the first tier, or on an item that has one already, takes a soul gem."""
    for_sale = [
        effect
        for effect in world.catalogue.effects.values()
        if effect.tier <= tier(world) and set(effect.fits) & set(WORN)
    ]

    def enchant(item: int, effect: EffectKind, needs: Mapping[str, int]) -> None:
        hand_in(world, needs)
        world.add(item, Worth(value_of(world, item) + effect_price(world, effect)))
        world.add(item, Item(f"{world.get(item, Item).kind}+{effect.key}"))
        world.emit(Message(f"It is now {indefinite(item_name(world, item))}.", "loot"))

    for effect, hero in product(shelf_stream(world, "effects").sample(for_sale, EFFECTS_ON_OFFER), party(world)):
        for item in worn(world, hero):
            if can_take(kind := item_kind(world, item), effect) and len(kind.magic) < MOST_EFFECTS:
                needs = {SOUL_GEM: 1} if effect.tier > 1 or kind.magic else {}
                price, what = effect_term(world, effect)
                yield Deal(
                    f"enchant {effect.key} {item}",
                    titled(f"add {effect.name}"),
                    f"{kind.sprite}+mark_{effect.key}",
                    price,
                    partial(enchant, item, effect, needs),
                    shelf="Enchant",
                    choice=f"{name_of(world, hero)}’s {kind.name}",
                    text=effect.text,
                    sum=f"{price} for {what}" + ", and a soul gem" * bool(needs),
                    lacks=short_of(world, needs),
                    hero=hero,
                    item=item,
                )


WORN = "melee", "missile", *get_args(Place)
MOST_EFFECTS = 2


def crafts(world: World, *, brewing: bool) -> Iterator[Deal]:
    """For a small fee, with no roll."""

    def make(recipe: Recipe) -> None:
        hand_in(world, recipe.takes)
        identification.learn(world, kind := world.catalogue.items[recipe.key])
        world.emit(Message(f"You are handed {tally([kind.name] * recipe.count)}.", "loot"))
        deliver(world, made_from(world, recipe))

    for recipe in world.catalogue.recipes.values():
        if (recipe.check is Purpose.BREW) == brewing and is_known(world, recipe):
            kind, takes = (world.catalogue.items[recipe.key], identification.ingredients(world, recipe))
            yield Deal(
                f"craft {recipe.key}",
                recipe.name,
                identification.icon_of(world, kind),
                TOOL,
                partial(make, recipe),
                shelf="Brew" if brewing else "Craft",
                sum=f"{TOOL} for the work, and {takes}",
                lacks=short_of(world, recipe.takes),
                kind=kind,
            )
