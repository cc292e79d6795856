"""Slots, and moving items between packs and the floor."""

from collections.abc import Callable, Iterable, Mapping
from itertools import combinations

from game.engine.core.creatures import fighter, health_left, item_kind, name_of, pack, party, worn
from game.engine.core.refusal import Refused
from game.engine.core.world import World, derived
from game.engine.items.identification import item_name
from game.engine.map.terrain import nearest_footing
from game.model.components import KIT, Carried, Discarded, Fitted, Inside, Item, Laid, Seen, Sold, Stashed, Torch
from game.model.geometry import Point
from game.model.procedure import SMALL_PER_SLOT
from game.model.ruleset import Purpose


@derived(*KIT)
def supplies(world: World, kind: str) -> list[int]:
    """Every item of a kind in the party's packs."""
    return [item for item, _ in world.each(Carried) if item_kind(world, item).key == kind]


def at_disposal(world: World, hero: int) -> list[int]:
    """Any pack outside a fight; within one, the hero's own and their neighbours'. Their own comes first."""
    others = (
        ally
        for ally in party(world)
        if ally != hero and (not world.fight or world.where(ally).distance(world.where(hero)) <= 1)
    )
    return [item for holder in (hero, *others) for item in pack(world, holder)]


def to_hand(world: World, hero: int, kind: str) -> list[int]:
    return (
        [item for item in at_disposal(world, hero) if world.get(item, Item).kind == kind]
        if supplies(world, kind)
        else []
    )


@derived(Carried, Item)
def _tools(world: World, purpose: Purpose) -> list[int]:
    return [item for item, _ in world.each(Carried) if purpose in item_kind(world, item).helps]


def tool_for(world: World, hero: int, purpose: Purpose) -> int | None:
    tools = _tools(world, purpose)
    return next((item for item in at_disposal(world, hero) if item in tools), None) if tools else None


def slots_used(world: World, items: Iterable[int]) -> int:
    small = [item_kind(world, item).small for item in items]
    return small.count(False) + -(-small.count(True) // SMALL_PER_SLOT)


def capacity(world: World, hero: int, items: Iterable[int], gear: tuple[int, ...] | None = None) -> int:
    """Only one bag counts."""
    bag = max((item_kind(world, item).slots_added for item in items), default=0)
    return world.rules.gear.slots(fighter(world, hero, gear)) + bag


def would_fit(world: World, hero: int, *, adding: Iterable[int] = (), removing: Iterable[int] = ()) -> bool:
    items = [*(set(pack(world, hero)) - set(removing)), *adding]
    one_bag = sum(bool(item_kind(world, item).slots_added) for item in items) <= 1
    return one_bag and not strain(world, hero, items, tuple(item for item in worn(world, hero) if item in items))


def strain(world: World, hero: int, items: list[int], gear: tuple[int, ...]) -> str | None:
    """Why a hero could not go on with just these things, wearing these. So nothing has to vanish."""
    name = name_of(world, hero)
    if slots_used(world, items) > capacity(world, hero, items, gear):
        return f"{name} needs its slots. Drop or hand over something else first."
    if gear == worn(world, hero):
        return None
    if health_left(world, hero, gear) <= 0:
        return f"{name} is too badly hurt to live without it."
    state = fighter(world, hero, gear)
    return next(
        filter(None, (world.rules.gear.equip_refusal(state, item_kind(world, item).numbers) for item in gear)), None
    )


@derived(*KIT)
def load(world: World, hero: int) -> tuple[int, int]:
    """Slots used, and slots in all."""
    items = pack(world, hero)
    return slots_used(world, items), capacity(world, hero, items)


def free_slots(world: World, hero: int) -> int:
    used, room = load(world, hero)
    return room - used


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
    world.remove(item, Discarded, Inside, Laid, Stashed, Sold)
    world.add(item, Carried(hero))


def set_down(world: World, item: int, at: Point) -> None:
    """In town, into the stash."""
    world.remove(item, Carried, Inside)
    if world.campaign.town:
        world.add(item, Stashed())
    else:
        world.add(item, Seen())
        world.place(item, nearest_footing(world, at))
    if torch := world.find(item, Torch):
        torch.lit = False


def displaced_by(world: World, hero: int, item: int) -> list[int]:
    """What a hero would have to take off to use an item."""
    new, clashes = item_kind(world, item), world.rules.gear.clashes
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
        return f"The {item_name(world, item)} cannot be worn or wielded."
    if (fitted := world.find(item, Fitted)) and fitted.whole and fitted.hero != hero:
        return f"It is fitted to {fitted.name}."
    return world.rules.gear.equip_refusal(fighter(world, hero), kind.numbers)


def gear_with(world: World, hero: int, item: int) -> tuple[int, ...]:
    return tuple(sorted({*worn(world, hero), item}.difference(set(displaced_by(world, hero, item)) - {item})))


def takes_an_action(world: World, items: Iterable[int]) -> bool:
    """In a fight, putting on or taking off anything but a weapon is the hero's action."""
    return bool(world.fight) and any(item_kind(world, item).place not in (None, "hand") for item in items)


def wear_if_free(world: World, item: int) -> bool:
    """Puts an item on when that takes nothing else off, and costs no action."""
    hero = world.get(item, Carried).by
    free = not (equip_refusal(world, hero, item) or displaced_by(world, hero, item) or takes_an_action(world, [item]))
    world.add(item, Carried(hero, worn=free))
    return free


def require_bearable(world: World, hero: int, items: list[int], gear: tuple[int, ...]) -> None:
    if reason := strain(world, hero, items, gear):
        raise Refused(reason)


def require_spared(world: World, hero: int, item: int) -> None:
    kind = item_kind(world, item)
    if not (kind.slots_added or (kind.numbers and not kind.place) or item in worn(world, hero)):  # Nothing rests on it.
        return
    require_bearable(
        world,
        hero,
        [kept for kept in pack(world, hero) if kept != item],
        tuple(kept for kept in worn(world, hero) if kept != item),
    )


def consume(world: World, needs: Mapping[str, int], within_reach: Callable[[str], list[int]]) -> None:
    for key, count in needs.items():
        for item in within_reach(key)[:count]:
            world.delete(item)
