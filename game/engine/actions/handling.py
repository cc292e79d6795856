"""Picks up, drops, hands over and equips items."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from game.engine.combat import budgets
from game.engine.core.creatures import item_kind, name_of, pack, party, party_tiles, require_hero, who, worn
from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.engine.exploration.looting import collect, news_of_taking
from game.engine.items import inventory
from game.engine.items.identification import item_name
from game.model import commands
from game.model.components import Carried, Discarded, Item, Laid, Position, Seen, Stashed
from game.model.events import Event, Handled


def carried_state(world: World, item: int) -> Carried:
    """Returns how an item is carried, and refuses one that is not."""
    carried = world.find(item, Carried)
    if not carried:
        raise Refused("Nobody is carrying that.")
    return carried


def _in_hand(world: World, item: int) -> Carried:
    """Returns how an item is carried, and refuses one that its carrier is not free to handle in this round."""
    carried = carried_state(world, item)
    budgets.require_go(world, carried.by)
    if item_kind(world, item).place == "hand" and not budgets.one_thing_only(world, carried.by):
        budgets.require_action(world, carried.by)  # Or one sword could strike for the whole party in a round.
    return carried


@contextmanager
def _changing_gear(world: World, hero: int, changed: Iterable[int]) -> Iterator[None]:
    """Charges the hero's action, where one is due, for the items that go on or come off within the block."""
    is_the_action = inventory.takes_an_action(world, changed)
    if is_the_action:
        budgets.require_action(world, hero)
    yield
    if is_the_action:
        budgets.spend_action(world, hero, keep_moving=True)


def _worn_among(world: World, hero: int, items: Iterable[int]) -> list[int]:
    return [item for item in items if item in worn(world, hero)]


def require_beside(world: World, giver: int, taker: int) -> None:
    if world.fight and world.where(giver).distance(world.where(taker)) > 1:
        raise Refused(f"In a fight, {name_of(world, giver)} must be beside {name_of(world, taker)} for that.")


def _require_room(world: World, hero: int, item: int, leaving: tuple[int, ...] = ()) -> None:
    if not inventory.would_fit(world, hero, adding=[item], removing=leaving):
        raise Refused(f"{name_of(world, hero)} has no room for the {item_name(world, item)}.")


def _acting_hero(world: World, hero: int) -> int:
    """Returns the hero at whose feet things are left. Outside a fight the party acts from its leader's tile."""
    return hero if world.fight else party(world)[0]


def _receive(world: World, hero: int, item: int, news: Event) -> None:
    inventory.stow(world, item, hero)
    world.emit(news)
    if inventory.wear_if_free(world, item):
        world.emit(Handled(who(world, hero), "equips", item_name(world, item)))


def _leave(world: World, hero: int, item: int) -> None:
    inventory.set_down(world, item, world.where(_acting_hero(world, hero)))
    world.add(item, Discarded())
    world.emit(Handled(who(world, hero), "stashes" if world.campaign.town else "drops", item_name(world, item)))


def is_at_hand(world: World, hero: int, item: int) -> bool:
    """Says whether a hero could pick an item up without moving."""
    if world.campaign.town:
        return world.has(item, Stashed)
    is_seen_lying = world.has(item, Item) and world.has(item, Position) and world.has(item, Seen)
    if not is_seen_lying or world.has(item, Laid):
        return False
    tiles = [world.where(hero)] if world.fight else party_tiles(world)
    return any(world.where(item).distance(at) <= 1 for at in tiles)


def pick_up(world: World, command: commands.PickUp) -> None:
    """Takes an item, and leaves in its place any that the command names."""
    hero = command.hero
    item = command.item
    leaving = tuple(dict.fromkeys(command.in_place_of))
    budgets.require_go(world, hero)
    if not is_at_hand(world, hero, item):
        raise Refused("That is not within reach.")
    if not set(leaving) <= set(pack(world, hero)):
        raise Refused(f"{name_of(world, hero)} is not carrying that.")
    _require_room(world, hero, item, leaving)
    with _changing_gear(world, hero, _worn_among(world, hero, leaving)):
        for old in leaving:
            _leave(world, hero, old)
    _receive(world, hero, item, news_of_taking(world, hero, [item]))
    if leaving and not world.campaign.town:
        # The slot that was freed may hold more than the one thing.
        collect(world, _acting_hero(world, hero))


def drop(world: World, command: commands.Drop) -> None:
    hero = _in_hand(world, command.item).by
    inventory.require_spared(world, hero, command.item)
    with _changing_gear(world, hero, _worn_among(world, hero, [command.item])):
        _leave(world, hero, command.item)


def give(world: World, command: commands.Give) -> None:
    item = command.item
    taker = command.to
    giver = _in_hand(world, item).by
    require_hero(world, taker)
    if giver == taker:
        raise Refused(f"{name_of(world, taker)} has it already.")
    require_beside(world, giver, taker)
    inventory.require_spared(world, giver, item)
    _require_room(world, taker, item)
    with _changing_gear(world, giver, _worn_among(world, giver, [item])):
        _receive(world, taker, item, Handled(who(world, taker), "takes", item_name(world, item)))


def equip(world: World, command: commands.Equip) -> None:
    """Puts an item on, after taking off whatever is in its way."""
    item = command.item
    carried = _in_hand(world, item)
    if carried.worn:
        raise Refused("That is already in use.")
    if reason := inventory.equip_refusal(world, carried.by, item):
        raise Refused(reason)
    hero = carried.by
    inventory.require_bearable(world, hero, pack(world, hero), inventory.gear_with(world, hero, item))
    displaced = inventory.displaced_by(world, hero, item)
    with _changing_gear(world, hero, [item, *displaced]):
        for old in displaced:
            _wear(world, hero, old, on=False)
        _wear(world, hero, item, on=True)


def unequip(world: World, command: commands.Unequip) -> None:
    carried = _in_hand(world, command.item)
    if not carried.worn:
        raise Refused("That is not in use.")
    hero = carried.by
    gear_left = tuple(item for item in worn(world, hero) if item != command.item)
    inventory.require_bearable(world, hero, pack(world, hero), gear_left)
    with _changing_gear(world, hero, [command.item]):
        _wear(world, hero, command.item, on=False)


def _wear(world: World, hero: int, item: int, *, on: bool) -> None:
    world.add(item, Carried(hero, worn=on))
    world.emit(Handled(who(world, hero), "equips" if on else "puts away", item_name(world, item)))
