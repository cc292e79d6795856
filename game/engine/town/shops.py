"""Stocks the shops with supplies, tools, weapons, armour and magic."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from math import ceil

from game.dungeon import loot
from game.engine.core.creatures import item_kind, party
from game.engine.core.world import World
from game.engine.exploration.spawning import spawn_item
from game.engine.items import identification, inventory
from game.engine.items.identification import item_name, seen_kind
from game.engine.items.prices import BUNDLE, TOOL, price_of, price_terms
from game.engine.town.deal import Deal, Service, owned, shelf_stream, tier
from game.engine.town.delivery import deliver, giving_way_to, to_fetch
from game.engine.town.upgrades import fitted_armour
from game.model.events import Message
from game.model.items import RATION, TORCH, ItemKind
from game.model.words import capital, counted, indefinite, tally

TORCHES_WANTED = 10
"""Restocking brings the packs up to this many torches."""
RATIONS_WANTED = 4
"""Restocking brings the packs up to this many rations for each hero."""

ARMOUR = ("shield", "helmet", "leather_armor", "chainmail", "plate_armor")
ARMOUR_IN_STOCK = 4
BANDAGES_IN_STOCK = 3
FIGHTING_GEAR_IN_STOCK = 4
HEALTH_POTIONS_IN_STOCK = 3
SCROLLS_IN_STOCK = 3
TOOLS_IN_STOCK = 6
WEAPONS_IN_STOCK = 4


def _ware(world: World, key: str, kind: ItemKind, shelf: str) -> Deal:
    """Returns the deal for one item, which is then sold out until the next dungeon."""

    def buy() -> None:
        world.campaign.sold_out.append(key)
        identification.learn(world, kind)
        world.emit(Message(f"You buy {indefinite(kind.name)}.", "loot"))
        deliver(world, [spawn_item(world, kind.key)])

    return Deal(
        key,
        kind.heading,
        identification.icon_of(world, kind),
        price_of(world, kind),
        buy,
        service=Service.BUY,
        shelf=shelf,
        sum=" + ".join(f"{amount} for {what}" for amount, what in price_terms(world, kind)),
        kind=kind,
    )


def _stock(world: World, shelf: str, item_keys: Iterable[str]) -> Iterator[Deal]:
    for index, item_key in enumerate(item_keys):
        deal_key = f"{shelf} {index}"
        if deal_key not in world.campaign.sold_out:
            yield _ware(world, deal_key, world.catalogue.items[item_key], shelf)


def _bundle_price(world: World, key: str) -> int:
    return BUNDLE * price_of(world, world.catalogue.items[key])


def _buy_bundles(world: World, bundles: Mapping[str, int], fetched: Iterable[int] = ()) -> None:
    """What is fetched from the stash is packed with what is bought, so that neither crowds the other out."""
    bought = []
    for key, count in bundles.items():
        bought += [spawn_item(world, key) for _ in range(count * BUNDLE)]
    if bought:
        names = [item_name(world, item) for item in bought]
        world.emit(Message(f"You buy {tally(names)}.", "loot"))
    deliver(world, [*fetched, *bought])


def _can_be_packed(world: World, item: int) -> bool:
    return bool(inventory.best_carrier(world, item) or giving_way_to(world, item, party(world)))


def _why_no_more(world: World, wanted: Mapping[str, int]) -> str:
    has_enough = all(len(inventory.supplies(world, key)) >= count for key, count in wanted.items())
    return "You have enough." if has_enough else "The rest is in the stash: no pack has room."


def restocking(world: World) -> Iterator[Deal]:
    """Offers to top up the torches and rations in one go."""
    wanted = {TORCH: TORCHES_WANTED, RATION: RATIONS_WANTED * len(party(world))}
    fetched = []
    bundles = {}
    price = 0
    terms = []
    for key, count in wanted.items():
        fetched += to_fetch(world, key, count)
        short = count - len(owned(world, key))
        if short > 0:
            bundles[key] = ceil(short / BUNDLE)
            cost = bundles[key] * _bundle_price(world, key)
            price += cost
            terms.append(f"{cost} for {counted(bundles[key] * BUNDLE, key)}")
    would_help = bundles or any(_can_be_packed(world, item) for item in fetched)
    yield Deal(
        "restock",
        "Restock",
        "bag",
        price,
        partial(_buy_bundles, world, bundles, fetched),
        service=Service.BUY,
        shelf="Supplies",
        text=f"At least {wanted[TORCH]} torches and {wanted[RATION]} rations: from the stash, then in fives.",
        sum=" + ".join(terms),
        lacks=None if would_help else _why_no_more(world, wanted),
    )


def _bundle(world: World, key: str) -> Deal:
    kind = world.catalogue.items[key]
    price = _bundle_price(world, key)
    return Deal(
        key,
        capital(counted(BUNDLE, kind.name)),
        key,
        price,
        partial(_buy_bundles, world, {key: 1}),
        service=Service.BUY,
        shelf="Supplies",
        sum=f"{BUNDLE} for {price}",
        kind=kind,
    )


def store(world: World) -> Iterator[Deal]:
    """Offers torches and rations without limit, a few bandages, some tools, and gear that gives moves."""
    yield from restocking(world)
    yield _bundle(world, TORCH)
    yield _bundle(world, RATION)
    yield from _stock(world, "Supplies", ["bandage"] * BANDAGES_IN_STOCK)
    kinds = world.catalogue.items.values()
    tools = [kind.key for kind in kinds if kind.found and not (kind.carrier or kind.small or kind.move)]
    yield from _stock(world, "Tools", shelf_stream(world, "tools").sample(tools, TOOLS_IN_STOCK))
    yield from _stock(world, "Tactics", _fighting_gear(world))


def _fighting_gear(world: World) -> list[str]:
    """Picks among the things that are bought only for their moves. Those that are used up are always there."""
    catalogue = world.catalogue
    givers = [kind for kind in catalogue.items.values() if kind.move and (kind.found or kind.price)]
    spent = [kind.key for kind in givers if catalogue.moves[kind.move].spends]
    lasting = [kind.key for kind in givers if kind.key not in spent]
    return [*shelf_stream(world, "fighting gear").sample(lasting, FIGHTING_GEAR_IN_STOCK), *spent]


def weapons(world: World) -> Iterator[Deal]:
    """Offers some plain weapons, up to the tier of the next dungeon."""
    keys = [kind.key for kind in loot.bases(world.catalogue) if kind.place == "hand" and kind.tier <= tier(world)]
    yield from _stock(world, "Weapons", shelf_stream(world, "weapons").sample(keys, WEAPONS_IN_STOCK))


def armoury(world: World) -> Iterator[Deal]:
    """Offers armour. Where the rules give it no price of its own, it is a stat upgrade, fitted to its buyer."""
    for item_key in shelf_stream(world, "armour").sample(ARMOUR, ARMOUR_IN_STOCK):
        deal_key = f"armour {item_key}"
        if deal_key in world.campaign.sold_out:
            continue
        kind = world.catalogue.items[item_key]
        if world.rules.economy.price(kind.numbers):
            yield _ware(world, deal_key, kind, "Armour")
        else:
            yield from fitted_armour(world, deal_key, kind)


def tower(world: World) -> Iterator[Deal]:
    """Offers potions, scrolls and a wand, and to name the party's unknown potions."""
    rng = shelf_stream(world, "magic")
    catalogue = world.catalogue
    potions = ["potion_health"] * HEALTH_POTIONS_IN_STOCK
    potions.append(loot.potion(rng, catalogue))
    yield from _stock(world, "Potions", potions)
    magic = [loot.scroll(rng, catalogue, tier(world)) for _ in range(SCROLLS_IN_STOCK)]
    magic.append(loot.enchanted(rng, catalogue, "wand", tier(world)))
    yield from _stock(world, "Magic", magic)
    for potion in identification.unknown_potions(world):
        yield _identifying(world, potion)


def _identifying(world: World, potion: int) -> Deal:
    seen = seen_kind(world, potion)
    return Deal(
        f"identify {potion}",
        f"Identify the {seen.name}",
        seen.sprite,
        TOOL,
        partial(identification.learn, world, item_kind(world, potion)),
        service=Service.IDENTIFY,
        shelf="Potions",
        sum=f"{TOOL} for an ordinary service",
    )
