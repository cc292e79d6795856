"""Buying, selling and buying back."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from game.dungeon import loot
from game.engine.core.creatures import item_kind, name_of, party
from game.engine.core.refusal import refusal_of
from game.engine.core.world import World
from game.engine.exploration.spawning import spawn_item
from game.engine.items import identification, inventory
from game.engine.items.identification import item_name, seen_kind
from game.engine.items.inventory import require_spared
from game.engine.items.prices import BUNDLE, SHOPS_PAY_ONE_IN, TOOL, price_of, price_terms, value_of
from game.engine.town.deal import Deal, owned, shelf_stream, tier
from game.engine.town.delivery import deliver, giving_way_to, to_fetch
from game.engine.town.upgrades import fitted_armour
from game.model.components import Carried, Fitted, Sold, Stashed
from game.model.events import Message
from game.model.items import RATION, TORCH, ItemKind
from game.model.words import capital, counted, indefinite, tally

TORCHES_WANTED, RATIONS_WANTED = 10, 4
"""What restocking brings the packs up to. Rations are for each hero."""


def _ware(world: World, key: str, kind: ItemKind, shelf: str) -> Iterator[Deal]:
    def buy() -> None:
        world.campaign.sold_out.append(key)
        identification.learn(world, kind)
        world.emit(Message(f"You buy {indefinite(kind.name)}.", "loot"))
        deliver(world, [spawn_item(world, kind.key)])

    if key not in world.campaign.sold_out:
        terms = " + ".join(f"{amount} for {what}" for amount, what in price_terms(world, kind))
        yield Deal(
            key,
            kind.heading,
            identification.icon_of(world, kind),
            price_of(world, kind),
            buy,
            shelf=shelf,
            sum=terms,
            kind=kind,
        )


def _stock(world: World, shelf: str, keys: Iterable[str]) -> Iterator[Deal]:
    for index, key in enumerate(keys):
        yield from _ware(world, f"{shelf} {index}", world.catalogue.items[key], shelf)


def _bundle_price(world: World, key: str) -> int:
    return BUNDLE * price_of(world, world.catalogue.items[key])


def _buy_bundles(world: World, bundles: Mapping[str, int], fetched: Iterable[int] = ()) -> None:
    """What is fetched from the stash is packed with what is bought, so that neither crowds the other out."""
    bought = [spawn_item(world, key) for key, count in bundles.items() for _ in range(count * BUNDLE)]
    if bought:
        world.emit(Message(f"You buy {tally(item_name(world, item) for item in bought)}.", "loot"))
    deliver(world, [*fetched, *bought])


def _can_be_packed(world: World, item: int) -> bool:
    return bool(inventory.best_carrier(world, item) or giving_way_to(world, item, party(world)))


def _why_no_more(world: World, wanted: Mapping[str, int]) -> str:
    enough = all(len(inventory.supplies(world, key)) >= count for key, count in wanted.items())
    return "You have enough." if enough else "The rest is in the stash: no pack has room."


def restocking(world: World) -> Iterator[Deal]:
    wanted = {TORCH: TORCHES_WANTED, RATION: RATIONS_WANTED * len(party(world))}
    bundles = {key: max(0, -(-(count - len(owned(world, key))) // BUNDLE)) for key, count in wanted.items()}
    text = f"At least {wanted[TORCH]} torches and {wanted[RATION]} rations: from the stash, then in fives."
    terms = " + ".join(
        f"{count * _bundle_price(world, key)} for {counted(count * BUNDLE, key)}"
        for key, count in bundles.items()
        if count
    )
    price = sum(count * _bundle_price(world, key) for key, count in bundles.items())
    fetched = [item for key, count in wanted.items() for item in to_fetch(world, key, count)]
    full = None if terms or any(_can_be_packed(world, item) for item in fetched) else _why_no_more(world, wanted)
    yield Deal(
        "restock",
        "Restock",
        "bag",
        price,
        partial(_buy_bundles, world, bundles, fetched),
        shelf="Supplies",
        text=text,
        sum=terms,
        lacks=full,
    )


def store(world: World) -> Iterator[Deal]:
    yield from restocking(world)
    for key in TORCH, RATION:
        kind = world.catalogue.items[key]
        yield Deal(
            key,
            capital(counted(BUNDLE, kind.name)),
            key,
            _bundle_price(world, key),
            partial(_buy_bundles, world, {key: 1}),
            shelf="Supplies",
            sum=f"{BUNDLE} for {_bundle_price(world, key)}",
            kind=kind,
        )
    tools = [key for key, kind in world.catalogue.items.items() if kind.found and not kind.carrier and not kind.small]
    yield from _stock(world, "Supplies", ["bandage"] * 3)
    yield from _stock(world, "Tools", shelf_stream(world, "tools").sample(tools, 6))


def weapons(world: World) -> Iterator[Deal]:
    kinds = [kind.key for kind in loot.bases(world.catalogue) if kind.place == "hand" and kind.tier <= tier(world)]
    yield from _stock(world, "Weapons", shelf_stream(world, "weapons").sample(kinds, 4))


def armoury(world: World) -> Iterator[Deal]:
    """Where the rules give armour no price of its own, it is a stat upgrade, fitted to its buyer."""
    for key in shelf_stream(world, "armour").sample(ARMOUR, 4):
        kind = world.catalogue.items[key]
        if world.rules.economy.price(kind.numbers):
            yield from _ware(world, f"armour {key}", kind, "Armour")
        elif f"armour {key}" not in world.campaign.sold_out:
            yield from fitted_armour(world, f"armour {key}", kind)


ARMOUR = "shield", "helmet", "leather_armor", "chainmail", "plate_armor"


def tower(world: World) -> Iterator[Deal]:
    rng, catalogue = shelf_stream(world, "magic"), world.catalogue
    yield from _stock(
        world, "Potions", ["potion_health", "potion_health", "potion_health", loot.potion(rng, catalogue)]
    )
    magic = [
        *(loot.scroll(rng, catalogue, tier(world)) for _ in range(3)),
        loot.enchanted(rng, catalogue, "wand", tier(world)),
    ]
    yield from _stock(world, "Magic", magic)
    for potion in identification.unknown_potions(world):
        seen = seen_kind(world, potion)
        yield Deal(
            f"identify {potion}",
            f"Identify the {seen.name}",
            seen.sprite,
            TOOL,
            partial(identification.learn, world, item_kind(world, potion)),
            shelf="Potions",
            sum=f"{TOOL} for an ordinary service",
        )


def _where_kept(world: World, carried: Carried | None) -> str:
    if not carried:
        return "in the stash"
    return f"{name_of(world, carried.by)}’s, in use" if carried.worn else "packed"


def selling(world: World) -> Iterator[Deal]:
    def sell(item: int, paid: int) -> None:
        world.emit(Message(f"You sell the {item_name(world, item)} for {paid} gp.", "loot"))
        world.remove(item, Carried, Stashed)
        world.add(item, Sold(paid))

    def buy_back(item: int) -> None:
        world.emit(Message(f"You buy back the {item_name(world, item)}."))
        deliver(world, [item])

    spare_first = sorted(world.each(Carried), key=lambda held: held[1].worn)
    for item, holder in (*world.each(Stashed), *spare_first):
        kind, value = seen_kind(world, item), value_of(world, item)
        if paid := value // SHOPS_PAY_ONE_IN:
            carried = holder if isinstance(holder, Carried) else None
            needed = refusal_of(partial(require_spared, world, carried.by, item)) if carried else None
            yield Deal(
                f"sell {item}",
                f"{kind.heading} ({_where_kept(world, carried)})",
                kind.sprite,
                -paid,
                partial(sell, item, paid),
                shelf="Sell gear in use" if carried and carried.worn else "Sell",
                sum=f"a fifth of {value}" + "; upgrades add nothing" * world.has(item, Fitted),
                lacks=needed,
                kind=kind,
                item=item,
            )
    for item, sold in world.each(Sold):
        kind = seen_kind(world, item)
        yield Deal(
            f"buy back {item}",
            kind.heading,
            kind.sprite,
            sold.paid,
            partial(buy_back, item),
            shelf="Buy back",
            sum="what you were paid",
            kind=kind,
        )
