"""Puts what the party gets in town into its packs, or else into the stash."""

from collections.abc import Iterable, Sequence

from game.engine.core.creatures import item_kind, pack, party, worn
from game.engine.core.world import World
from game.engine.exploration.looting import carrier_for
from game.engine.items import inventory, needs
from game.engine.items.identification import item_name
from game.engine.town.deal import owned
from game.model.components import Carried, Sold, Stashed
from game.model.events import Message
from game.model.words import tally


def deliver(world: World, items: Iterable[int], to: Sequence[int] = (), *, gear_only: bool = True) -> None:
    """Packs the most needed things first, and stashes what does not fit.

    Spare gear goes to the stash to make room for one floor's supplies. Without `gear_only`, so do tools,
    scrolls and materials.
    """
    heroes = list(to) or party(world)
    put_aside = []
    left_over = []
    for item in needs.needs_first(world, items, heroes):
        carrier = carrier_for(world, item, heroes)
        spare = None if carrier else giving_way_to(world, item, heroes, gear_only=gear_only)
        if spare:
            carrier = world.get(spare, Carried).by
            _stash(world, spare)
            put_aside.append(item_name(world, spare))
        if carrier:
            inventory.stow(world, item, carrier)
            inventory.wear_if_free(world, item)
        else:
            _stash(world, item)
            left_over.append(item_name(world, item))
    _report(world, put_aside, left_over)


def _report(world: World, put_aside: list[str], left_over: list[str]) -> None:
    news = []
    if put_aside:
        news.append(f"You stash {tally(put_aside)} to make room for supplies.")
    if left_over:
        news.append(f"No pack has room for {tally(left_over)}: see the stash.")
    if news:
        # A shop shows only the latest message, so this is one.
        world.emit(Message(" ".join(news), "warning"))


def giving_way_to(world: World, item: int, heroes: Sequence[int], *, gear_only: bool = True) -> int | None:
    """Finds the least needed thing whose slot a scarce supply could take."""
    if not needs.is_scarce(world, item_kind(world, item).key):
        return None
    spares = []
    for hero in heroes:
        for held in pack(world, hero):
            is_spare = _can_give_way(world, hero, held, gear_only=gear_only)
            if is_spare and inventory.would_fit(world, hero, adding=[item], removing=[held]):
                spares.append(held)
    return max(spares, key=lambda held: _urgency_of_keeping(world, held, heroes), default=None)


def _can_give_way(world: World, hero: int, held: int, *, gear_only: bool) -> bool:
    kind = item_kind(world, held)
    if kind.place:
        return held not in worn(world, hero)
    if gear_only:
        return False
    if enough := needs.one_floors_supplies(world).get(kind.key):
        return len(inventory.supplies(world, kind.key)) > enough
    return needs.need_for(world, held, [hero]) > needs.Need.POTION


def _urgency_of_keeping(world: World, held: int, heroes: Sequence[int]) -> tuple[needs.Need, int]:
    """The party's only tool of a kind is as needed as one that it lacks."""
    need, order, _ = needs.urgency(world, held, heroes)
    kind = item_kind(world, held)
    if not (kind.place or kind.small) and len(inventory.supplies(world, kind.key)) == 1:
        need = min(need, needs.Need.MISSING_TOOL)
    return need, order


def to_fetch(world: World, key: str, wanted: int) -> list[int]:
    """Lists the stashed items that would bring the packs up to the number wanted."""
    stashed = [item for item in owned(world, key) if world.has(item, Stashed)]
    lacking = max(0, wanted - len(inventory.supplies(world, key)))
    return stashed[:lacking]


def _stash(world: World, item: int) -> None:
    world.remove(item, Carried, Sold)
    world.add(item, Stashed())
