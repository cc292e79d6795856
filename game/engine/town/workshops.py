"""Improving what the party owns, and making things from its materials."""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product
from typing import get_args

from game.engine import combat, lore
from game.engine.creatures import fighter, item_kind, name_of, party, worn
from game.engine.jobs.crafts import is_known
from game.engine.looting import made_from
from game.engine.lore import item_name
from game.engine.prices import TOOL, effect_price, effect_term, value_of
from game.engine.spawning import spawn_item
from game.engine.town.deal import Deal, deliver, hand_in, shelf_stream, short_of, tier
from game.engine.world import World
from game.model.catalogue import Recipe
from game.model.components import Fitted, Item, Upgrades, Worth
from game.model.events import Told
from game.model.items import INGOT, SOUL_GEM, EffectKind, ItemKind, Place, can_take
from game.model.ruleset import Numbers, Purpose, Upgrade
from game.model.words import first_said, indefinite, said, tally, titled

UPGRADES_ON_OFFER, EFFECTS_ON_OFFER = 3, 5
ALWAYS_ON_OFFER = 2
"""The rule set lists its most wanted upgrades first."""


def _fitted_so_far(world: World, hero: int, stat: str) -> int:
    ledger = world.find(hero, Upgrades)
    return ledger.totals.get(stat, 0) if ledger else 0


def _total(world: World, hero: int, upgrade: Upgrade, added: int) -> tuple[int, str]:
    """The resulting total, and the sum that shows its price."""
    own, fitted = (
        world.rules.own_score(fighter(world, hero), combat.wielded(world, hero).weapon, upgrade.stat),
        _fitted_so_far(world, hero, upgrade.stat),
    )
    parts = said(own and f"{own} own", fitted and f"{fitted} fitted", f"{added} new")
    return own + fitted + added, f"({' + '.join(parts)}) × {upgrade.rate}"


def _enter(world: World, hero: int, numbers: Numbers) -> None:
    ledger = world.find(hero, Upgrades)
    world.add(hero, Upgrades(dict(Counter(ledger.totals if ledger else {}) + Counter(numbers))))


def fitted_armour(world: World, key: str, kind: ItemKind) -> Iterator[Deal]:
    upgrade = next(upgrade for upgrade in world.rules.upgrades if upgrade.stat in kind.numbers)
    added = kind.numbers[upgrade.stat]

    def buy(hero: int) -> None:
        world.delve.sold_out.append(key)
        item = spawn_item(world, kind.key)
        world.add(item, Fitted(hero, name_of(world, hero), {}, whole=True))
        _enter(world, hero, {upgrade.stat: added})
        world.emit(Told(f"The {kind.name} is fitted to {name_of(world, hero)}.", "loot"))
        deliver(world, [item], [hero])

    for hero in party(world):
        total, terms = _total(world, hero, upgrade, added)
        price = total * upgrade.rate
        yield Deal(
            f"{key} {hero}",
            kind.heading,
            kind.sprite,
            price,
            partial(buy, hero),
            shelf="Armour",
            choice=f"For {name_of(world, hero)}",
            sum=terms,
            kind=kind,
            hero=hero,
        )


def upgrades(world: World) -> Iterator[Deal]:
    """A second upgrade on one item is high-end work, and takes iron."""
    listed = list(world.rules.upgrades)
    on_offer = listed[:ALWAYS_ON_OFFER] + shelf_stream(world, "upgrades").sample(
        listed[ALWAYS_ON_OFFER:], UPGRADES_ON_OFFER
    )

    def fit(hero: int, item: int, upgrade: Upgrade, needs: Mapping[str, int]) -> None:
        hand_in(world, needs)
        old = world.find(item, Fitted) or Fitted(hero, name_of(world, hero), {})
        world.add(item, dataclasses.replace(old, numbers=dict(Counter(old.numbers) + Counter({upgrade.stat: 1}))))
        _enter(world, hero, {upgrade.stat: 1})
        world.emit(Told(f"{name_of(world, hero)} gains +1 {upgrade.label} from the {item_name(world, item)}.", "loot"))

    for upgrade, hero in product(on_offer, party(world)):
        total, terms = _total(world, hero, upgrade, 1)
        for item in worn(world, hero):
            kind, fitted = item_kind(world, item), world.find(item, Fitted)
            if kind.place in (upgrade.places or [kind.place]) and not (fitted and fitted.hero != hero):
                needs = {INGOT: 1} if fitted and fitted.numbers else {}
                capped = upgrade.limit and total > upgrade.limit and f"It cannot pass {upgrade.limit}."
                yield Deal(
                    f"upgrade {upgrade.stat} {item}",
                    f"+1 {upgrade.label}",
                    kind.sprite,
                    total * upgrade.rate,
                    partial(fit, hero, item, upgrade, needs),
                    shelf="Improve",
                    choice=f"{name_of(world, hero)}’s {kind.name}",
                    text="Fitted to an item in use, for its bearer alone. A second on one item takes an iron ingot.",
                    sum=terms + ", and an iron ingot" * bool(needs),
                    lacks=first_said(capped, short_of(world, needs)),
                    hero=hero,
                    item=item,
                )


def enchantments(world: World) -> Iterator[Deal]:
    """An effect past the first tier, or on an item that has one already, takes a soul gem."""
    catalogue = world.catalogue
    for_sale = [
        effect
        for effect in catalogue.effects.values()
        if effect.tier <= tier(world) and set(effect.fits) & set(WORN) and not world.rules.worth(effect.numbers)
    ]

    def enchant(item: int, effect: EffectKind, needs: Mapping[str, int]) -> None:
        hand_in(world, needs)
        world.add(item, Worth(value_of(world, item) + effect_price(world, effect)))
        world.add(item, Item(f"{world.get(item, Item).kind}+{effect.key}"))
        world.emit(Told(f"It is now {indefinite(item_name(world, item))}.", "loot"))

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
        lore.learn(world, kind := world.catalogue.items[recipe.key])
        world.emit(Told(f"You are handed {tally([kind.name] * recipe.count)}.", "loot"))
        deliver(world, made_from(world, recipe))

    for recipe in world.catalogue.recipes.values():
        if (recipe.check is Purpose.BREW) == brewing and is_known(world, recipe):
            kind, takes = (world.catalogue.items[recipe.key], lore.ingredients(world, recipe))
            yield Deal(
                f"craft {recipe.key}",
                recipe.name,
                lore.icon_of(world, kind),
                TOOL,
                partial(make, recipe),
                shelf="Brew" if brewing else "Craft",
                sum=f"{TOOL} for the work, and {takes}",
                lacks=short_of(world, recipe.takes),
                kind=kind,
            )
