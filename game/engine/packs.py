"""Slots, and moving items between packs and the floor."""

from collections.abc import Iterable
from itertools import combinations

from game.engine.creatures import fighter, item_kind, party, worn
from game.engine.world import World
from game.model.components import Carried, Discarded, Inside, Seen, Torch
from game.model.geometry import Point
from game.model.procedure import SMALL_PER_SLOT


def pack(world: World, hero: int) -> list[int]:
    return [item for item, carried in world.each(Carried) if carried.by == hero]


def supplies(world: World, kind: str) -> list[int]:
    """Every item of a kind in the party's packs."""
    return [item for item, _ in world.each(Carried) if item_kind(world, item).key == kind]


def slots_used(world: World, items: Iterable[int]) -> int:
    small = [item_kind(world, item).small for item in items]
    return small.count(False) + -(-small.count(True) // SMALL_PER_SLOT)


def capacity(world: World, hero: int, items: Iterable[int]) -> int:
    """Only one bag counts."""
    bag = max((item_kind(world, item).slots_added for item in items), default=0)
    return world.rules.slots(fighter(world, hero)) + bag


def would_fit(world: World, hero: int, *, adding: Iterable[int] = (), removing: Iterable[int] = ()) -> bool:
    items = [*(set(pack(world, hero)) - set(removing)), *adding]
    one_bag = sum(bool(item_kind(world, item).slots_added) for item in items) <= 1
    return one_bag and slots_used(world, items) <= capacity(world, hero, items)


def free_slots(world: World, hero: int) -> int:
    items = pack(world, hero)
    return capacity(world, hero, items) - slots_used(world, items)


def best_carrier(world: World, item: int, heroes: list[int] | None = None) -> int | None:
    """Tops up a part-filled slot first. A bag goes to the fullest pack, all else to the emptiest."""
    sign = 1 if item_kind(world, item).slots_added else -1

    def preference(hero: int) -> tuple[int, int]:
        items = pack(world, hero)
        return slots_used(world, [*items, item]) - slots_used(world, items), sign * free_slots(world, hero)

    able = [hero for hero in heroes or party(world) if would_fit(world, hero, adding=[item])]
    return min(able, key=preference, default=None)


def swaps_for(world: World, hero: int, item: int) -> list[tuple[int, ...]]:
    """The different smallest sets of things that a hero could leave behind to make room for an item."""
    items = sorted(pack(world, hero), key=lambda held: held in worn(world, hero))
    small = [held for held in items if item_kind(world, held).small]
    odd_ones = len(small) % SMALL_PER_SLOT or SMALL_PER_SLOT
    offers: list[tuple[int, ...]] = list(combinations(items, 1))
    if not item_kind(world, item).small:
        for key in dict.fromkeys(item_kind(world, held).key for held in small):
            offers.append(tuple(sorted(small, key=lambda held: item_kind(world, held).key != key)[:odd_ones]))
    distinct: dict[tuple[str, ...], tuple[int, ...]] = {}
    for offer in offers:
        keys = tuple(sorted(item_kind(world, held).key for held in offer))
        if keys != (item_kind(world, item).key,) and would_fit(world, hero, adding=[item], removing=offer):
            distinct.setdefault(keys, offer)
    return list(distinct.values())


def stow(world: World, item: int, hero: int) -> None:
    world.place(item, None)
    world.remove(item, Discarded, Inside)
    world.add(item, Carried(hero))


def set_down(world: World, item: int, at: Point) -> None:
    world.remove(item, Carried, Inside)
    world.add(item, Seen())
    world.place(item, at)
    if torch := world.find(item, Torch):
        torch.lit = False


def displaced_by(world: World, hero: int, item: int) -> list[int]:
    """What a hero would have to take off to use an item."""
    new, clashes = item_kind(world, item), world.rules.clashes
    return [
        other
        for other in worn(world, hero)
        if (old := item_kind(world, other)).place == new.place
        or clashes(new.numbers, old.numbers)
        or clashes(old.numbers, new.numbers)
    ]


def equip_refusal(world: World, hero: int, item: int) -> str | None:
    kind = item_kind(world, item)
    if not kind.place:
        return f"The {kind.name} cannot be worn or wielded."
    return world.rules.equip_refusal(fighter(world, hero), kind.numbers)


def wear_if_free(world: World, item: int) -> bool:
    """Puts an item on when that takes nothing else off."""
    carried = world.get(item, Carried)
    carried.worn = not equip_refusal(world, carried.by, item) and not displaced_by(world, carried.by, item)
    return carried.worn
