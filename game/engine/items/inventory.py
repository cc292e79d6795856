"""Counts slots, and moves items between packs and the floor."""

from collections.abc import Callable, Iterable, Mapping
from math import ceil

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
    """Returns every item of a kind in the party's packs."""
    return [item for item, _ in world.each(Carried) if item_kind(world, item).key == kind]


def at_disposal(world: World, hero: int) -> list[int]:
    """Returns what a hero can use, their own first: all packs outside a fight, and their neighbours' within one."""
    items = list(pack(world, hero))
    for ally in party(world):
        if ally == hero:
            continue
        if not world.fight or world.where(ally).distance(world.where(hero)) <= 1:
            items += pack(world, ally)
    return items


def to_hand(world: World, hero: int, kind: str) -> list[int]:
    """Returns the items of one kind that a hero can use."""
    if not supplies(world, kind):
        return []
    return [item for item in at_disposal(world, hero) if world.get(item, Item).kind == kind]


@derived(Carried, Item)
def _tools(world: World, purpose: Purpose) -> list[int]:
    return [item for item, _ in world.each(Carried) if purpose in item_kind(world, item).helps]


def tool_for(world: World, hero: int, purpose: Purpose) -> int | None:
    """Returns an item that a hero can use, and that helps with this kind of check."""
    tools = _tools(world, purpose)
    if not tools:
        return None
    return next((item for item in at_disposal(world, hero) if item in tools), None)


def slots_used(world: World, items: Iterable[int]) -> int:
    """Returns how many slots these items fill. Small ones share a slot."""
    large = 0
    small = 0
    for item in items:
        if item_kind(world, item).small:
            small += 1
        else:
            large += 1
    return large + ceil(small / SMALL_PER_SLOT)


def capacity(world: World, hero: int, items: Iterable[int], gear: tuple[int, ...] | None = None) -> int:
    """Returns how many slots a hero would have with these items. Only one bag counts."""
    bag = max((item_kind(world, item).slots_added for item in items), default=0)
    return world.rules.gear.slots(fighter(world, hero, gear)) + bag


def would_fit(world: World, hero: int, *, adding: Iterable[int] = (), removing: Iterable[int] = ()) -> bool:
    """Says whether a hero could bear their pack after this change."""
    kept = set(pack(world, hero)) - set(removing)
    items = [*kept, *adding]
    bags = [item for item in items if item_kind(world, item).slots_added]
    if len(bags) > 1:
        return False
    gear = tuple(item for item in worn(world, hero) if item in items)
    return not strain(world, hero, items, gear)


def strain(world: World, hero: int, items: list[int], gear: tuple[int, ...]) -> str | None:
    """Says why a hero could not go on with just these things, wearing these. So nothing has to vanish."""
    name = name_of(world, hero)
    if slots_used(world, items) > capacity(world, hero, items, gear):
        return f"{name} needs its slots. Drop or hand over something else first."
    if gear == worn(world, hero):
        return None
    if health_left(world, hero, gear) <= 0:
        return f"{name} is too badly hurt to live without it."
    state = fighter(world, hero, gear)
    for item in gear:
        if reason := world.rules.gear.equip_refusal(state, item_kind(world, item).numbers):
            return reason
    return None


@derived(*KIT)
def load(world: World, hero: int) -> tuple[int, int]:
    """Returns the slots that a hero has used, and their slots in all."""
    items = pack(world, hero)
    return slots_used(world, items), capacity(world, hero, items)


def free_slots(world: World, hero: int) -> int:
    used, room = load(world, hero)
    return room - used


def best_carrier(world: World, item: int, heroes: list[int] | None = None) -> int | None:
    """Picks a hero with a part-filled slot first. A bag goes to the fullest pack, and all else to the emptiest."""
    is_bag = item_kind(world, item).slots_added > 0

    def preference(hero: int) -> tuple[int, int]:
        items = pack(world, hero)
        new_slots = slots_used(world, [*items, item]) - slots_used(world, items)
        free = free_slots(world, hero)
        return new_slots, free if is_bag else -free

    able = [hero for hero in heroes or party(world) if would_fit(world, hero, adding=[item])]
    return min(able, key=preference, default=None)


def swaps_for(world: World, hero: int, item: int) -> list[tuple[int, ...]]:
    """Returns the different smallest sets of things that a hero could leave behind to make room for an item."""
    new = item_kind(world, item)
    spare_first = sorted(pack(world, hero), key=lambda held: held in worn(world, hero))
    swaps: list[tuple[int, ...]] = [(held,) for held in spare_first]
    if not new.small:
        swaps += _ways_to_free_a_shared_slot(world, spare_first)
    distinct: dict[tuple[str, ...], tuple[int, ...]] = {}
    for swap in swaps:
        keys = tuple(sorted(item_kind(world, held).key for held in swap))
        is_like_for_like = keys == (new.key,)
        if not is_like_for_like and would_fit(world, hero, adding=[item], removing=swap):
            distinct.setdefault(keys, swap)
    return list(distinct.values())


def _ways_to_free_a_shared_slot(world: World, items: list[int]) -> list[tuple[int, ...]]:
    """Returns, for each kind of small item, just enough small items to empty a slot, taking that kind first."""
    small = [item for item in items if item_kind(world, item).small]
    in_last_slot = len(small) % SMALL_PER_SLOT or SMALL_PER_SLOT
    ways = []
    for key in dict.fromkeys(item_kind(world, item).key for item in small):
        of_this_kind = [item for item in small if item_kind(world, item).key == key]
        others = [item for item in small if item not in of_this_kind]
        ways.append((*of_this_kind, *others)[:in_last_slot])
    return ways


def stow(world: World, item: int, hero: int) -> None:
    """Puts an item into a hero's pack, from wherever it was."""
    world.place(item, None)
    world.remove(item, Discarded, Inside, Laid, Stashed, Sold)
    world.add(item, Carried(hero))


def set_down(world: World, item: int, at: Point) -> None:
    """Puts an item on the nearest firm ground or, in town, into the stash."""
    world.remove(item, Carried, Inside)
    if world.campaign.town:
        world.add(item, Stashed())
    else:
        world.add(item, Seen())
        world.place(item, nearest_footing(world, at))
    if torch := world.find(item, Torch):
        torch.lit = False


def displaced_by(world: World, hero: int, item: int) -> list[int]:
    """Returns what a hero would have to take off to use an item."""
    new = item_kind(world, item)
    clashes = world.rules.gear.clashes
    displaced = []
    for other in worn(world, hero):
        old = item_kind(world, other)
        if old.place == new.place or clashes(new.numbers, old.numbers) or clashes(old.numbers, new.numbers):
            displaced.append(other)
    return displaced


def equip_refusal(world: World, hero: int, item: int) -> str | None:
    """Returns the reason why a hero cannot wear or wield an item, if there is one."""
    kind = item_kind(world, item)
    if not kind.place:
        return f"The {item_name(world, item)} cannot be worn or wielded."
    fitted = world.find(item, Fitted)
    if fitted and fitted.whole and fitted.hero != hero:
        return f"It is fitted to {fitted.name}."
    return world.rules.gear.equip_refusal(fighter(world, hero), kind.numbers)


def gear_with(world: World, hero: int, item: int) -> tuple[int, ...]:
    """Returns what a hero would be wearing after putting an item on."""
    kept = set(worn(world, hero)) - set(displaced_by(world, hero, item))
    return tuple(sorted({*kept, item}))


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
    """Refuses to part a hero from an item that their slots, health or other gear depend on."""
    kind = item_kind(world, item)
    is_tool_with_bonuses = kind.numbers and not kind.place
    may_be_relied_on = kind.slots_added or is_tool_with_bonuses or item in worn(world, hero)
    if not may_be_relied_on:
        return
    items_left = [kept for kept in pack(world, hero) if kept != item]
    gear_left = tuple(kept for kept in worn(world, hero) if kept != item)
    require_bearable(world, hero, items_left, gear_left)


def consume(world: World, needs: Mapping[str, int], within_reach: Callable[[str], list[int]]) -> None:
    """Destroys so many of each kind of item, taking the first that `within_reach` finds."""
    for key, count in needs.items():
        for item in within_reach(key)[:count]:
            world.delete(item)
