"""Sells stats and skills, each fitted to one hero and priced on its resulting total."""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product

from game.engine.combat import attacks
from game.engine.core.creatures import fighter, item_kind, name_of, party, worn
from game.engine.core.world import World
from game.engine.exploration.spawning import spawn_item
from game.engine.items.identification import item_name
from game.engine.town.deal import Deal, Service, hand_in, shelf_stream, short_of
from game.engine.town.delivery import deliver
from game.model.components import Fitted, Upgrades
from game.model.events import Message
from game.model.items import INGOT, ItemKind
from game.model.ruleset import Numbers, Upgrade
from game.model.words import tally

UPGRADES_ON_OFFER = 3
ALWAYS_ON_OFFER = 2
"""The rule set lists its most wanted upgrades first."""
LARGEST_SIZES = 1, 1, 1, 2, 2, 3
"""A d6 on this table gives the most points that the smith can add to a stat at once."""
HIGH_END_PRICE = 1000
"""Work of this price or more takes iron. The rule set scales it, as it does treasure."""


def _fitted_so_far(world: World, hero: int, stat: str) -> int:
    ledger = world.find(hero, Upgrades)
    return ledger.totals.get(stat, 0) if ledger else 0


def _total(world: World, hero: int, upgrade: Upgrade, added: int) -> tuple[int, str]:
    """Returns the resulting total, and the sum that shows its price."""
    own = world.rules.economy.own_score(fighter(world, hero), attacks.wielded(world, hero).weapon, upgrade.stat)
    fitted = _fitted_so_far(world, hero, upgrade.stat)
    parts = []
    if own:
        parts.append(f"{own} own")
    if fitted:
        parts.append(f"{fitted} fitted")
    parts.append(f"{added} new")
    return own + fitted + added, f"({' + '.join(parts)}) × {upgrade.rate}"


def _record(world: World, hero: int, numbers: Numbers) -> None:
    """Adds to the hero's totals, from which later upgrades are priced."""
    ledger = world.find(hero, Upgrades)
    so_far = ledger.totals if ledger else {}
    world.add(hero, Upgrades(_summed(so_far, numbers)))


def _summed(first: Numbers, second: Numbers) -> dict[str, int]:
    return dict(Counter(first) + Counter(second))


def fitted_armour(world: World, key: str, kind: ItemKind) -> Iterator[Deal]:
    """Offers one piece of armour to each hero, priced as an upgrade of theirs."""
    upgrade = next(upgrade for upgrade in world.rules.economy.upgrades if upgrade.stat in kind.numbers)
    added = kind.numbers[upgrade.stat]

    def buy(hero: int) -> None:
        world.campaign.sold_out.append(key)
        item = spawn_item(world, kind.key)
        world.add(item, Fitted(hero, name_of(world, hero), {}, whole=True))
        _record(world, hero, {upgrade.stat: added})
        world.emit(Message(f"The {kind.name} is fitted to {name_of(world, hero)}.", "loot"))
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
            service=Service.BUY,
            shelf="Armour",
            choice=f"For {name_of(world, hero)}",
            sum=terms,
            kind=kind,
            hero=hero,
            points=added,
        )


def _on_offer(world: World) -> Iterator[tuple[Upgrade, int]]:
    """Yields each upgrade with a number of points. Each is sold by the point, and some in a larger size too."""
    listed = list(world.rules.economy.upgrades)
    rolled = shelf_stream(world, "upgrades").sample(listed[ALWAYS_ON_OFFER:], UPGRADES_ON_OFFER)
    sizes = shelf_stream(world, "upgrade points")
    for upgrade in listed[:ALWAYS_ON_OFFER] + rolled:
        yield upgrade, 1
        largest = sizes.choice(LARGEST_SIZES)
        if largest > 1:
            yield upgrade, largest


def upgrades(world: World) -> Iterator[Deal]:
    """Offers each of the smith's upgrades for every item in use that could take it."""
    for (upgrade, points), hero in product(_on_offer(world), party(world)):
        total, terms = _total(world, hero, upgrade, points)
        for item in worn(world, hero):
            if _can_be_fitted(world, hero, item, upgrade):
                yield _fitting(world, hero, item, upgrade, points, total, terms)


def _fitting(world: World, hero: int, item: int, upgrade: Upgrade, points: int, total: int, terms: str) -> Deal:
    kind = item_kind(world, item)
    price = total * upgrade.rate
    ingots = _ingots_for(world, item, upgrade, points, price)
    materials = {INGOT: ingots}
    if ingots:
        iron = tally([world.catalogue.items[INGOT].name] * ingots)
        terms += f", and {iron}"
    is_too_high = upgrade.limit and total > upgrade.limit
    size_in_key = f" +{points}" if points > 1 else ""
    return Deal(
        f"upgrade {upgrade.stat} {item}{size_in_key}",
        f"+{points} {upgrade.label}",
        kind.sprite,
        price,
        partial(_fit, world, hero, item, upgrade, points, materials),
        service=Service.UPGRADE,
        shelf="Improve",
        choice=f"{name_of(world, hero)}’s {kind.name}",
        text="Fitted to an item in use, for its bearer alone. High-end work also takes iron.",
        sum=terms,
        lacks=f"It cannot pass {upgrade.limit}." if is_too_high else short_of(world, materials),
        hero=hero,
        item=item,
        stat=upgrade.stat,
        points=points,
    )


def _can_be_fitted(world: World, hero: int, item: int, upgrade: Upgrade) -> bool:
    fitted = world.find(item, Fitted)
    if fitted and fitted.hero != hero:
        return False
    return not upgrade.places or item_kind(world, item).place in upgrade.places


def _ingots_for(world: World, item: int, upgrade: Upgrade, points: int, price: int) -> int:
    """Counts the iron that high-end work takes. The published +3 HD helmet takes none."""
    ingots = 0
    fitted = world.find(item, Fitted)
    upgraded_before = fitted and fitted.numbers
    if upgraded_before or price >= HIGH_END_PRICE * world.rules.economy.treasure_scale:
        ingots += 1
    # Only armour and damage are tied to places. Their totals are low, so gold alone would not hold them back.
    if upgrade.places:
        ingots += points - 1
    return ingots


def _fit(world: World, hero: int, item: int, upgrade: Upgrade, points: int, materials: Mapping[str, int]) -> None:
    hand_in(world, materials)
    name = name_of(world, hero)
    added = {upgrade.stat: points}
    old = world.find(item, Fitted) or Fitted(hero, name, {})
    world.add(item, dataclasses.replace(old, numbers=_summed(old.numbers, added)))
    _record(world, hero, added)
    world.emit(Message(f"{name} gains +{points} {upgrade.label} from the {item_name(world, item)}.", "loot"))
