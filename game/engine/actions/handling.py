"""Picking up, dropping, handing over, equipping and using items."""

from game.engine import budgets, packs
from game.engine.creatures import item_kind, name_of, party, party_tiles, require_hero, who
from game.engine.looting import collect
from game.engine.world import Refused, World
from game.model import commands
from game.model.components import Carried, Discarded, Item, Position, Seen
from game.model.events import Handled, PickedUp


def _carried(world: World, item: int) -> Carried:
    if not (carried := world.find(item, Carried)):
        raise Refused("Nobody is carrying that.")
    return carried


def _in_hand(world: World, item: int) -> Carried:
    """An item that its carrier is still free to handle."""
    carried = _carried(world, item)
    budgets.require_go(world, carried.by)
    return carried


def _require_beside(world: World, giver: int, taker: int) -> None:
    if world.delve.fight and world.where(giver).distance(world.where(taker)) > 1:
        raise Refused(f"In a fight, {name_of(world, giver)} must be beside {name_of(world, taker)} for that.")


def _require_room(world: World, hero: int, item: int, leaving: tuple[int, ...] = ()) -> None:
    if not packs.would_fit(world, hero, adding=[item], removing=leaving):
        raise Refused(f"{name_of(world, hero)} has no room for the {item_kind(world, item).name}.")


def _require_spared(world: World, hero: int, item: int) -> None:
    if not packs.would_fit(world, hero, removing=[item]):
        raise Refused(f"{name_of(world, hero)} needs the {item_kind(world, item).name}’s slots. Empty it first.")


def _leave(world: World, hero: int, item: int) -> None:
    packs.set_down(world, item, world.where(hero if world.delve.fight else party(world)[0]))
    world.add(item, Discarded())
    world.emit(Handled(who(world, hero), "drops", item_kind(world, item).name))


def is_at_hand(world: World, hero: int, item: int) -> bool:
    if not all(world.has(item, kind) for kind in (Item, Position, Seen)):
        return False
    hands = [world.where(hero)] if world.delve.fight else party_tiles(world)
    return min(map(world.where(item).distance, hands)) <= 1


def pick_up(world: World, command: commands.PickUp) -> None:
    hero, item, leaving = command.hero, command.item, tuple(dict.fromkeys(command.in_place_of))
    budgets.require_go(world, hero)
    if not is_at_hand(world, hero, item):
        raise Refused("That is not within reach.")
    if not set(leaving) <= set(packs.pack(world, hero)):
        raise Refused(f"{name_of(world, hero)} is not carrying that.")
    _require_room(world, hero, item, leaving)
    for old in leaving:
        _leave(world, hero, old)
    packs.stow(world, item, hero)
    world.emit(PickedUp(who(world, hero), (item_kind(world, item).name,)))
    if packs.wear_if_free(world, item):
        world.emit(Handled(who(world, hero), "equips", item_kind(world, item).name))
    if leaving:
        # The slot that was freed may hold more than the one thing.
        collect(world, hero if world.delve.fight else party(world)[0])


def drop(world: World, command: commands.Drop) -> None:
    hero = _in_hand(world, command.item).by
    _require_spared(world, hero, command.item)
    _leave(world, hero, command.item)


def give(world: World, command: commands.Give) -> None:
    item, taker, giver = command.item, command.to, _in_hand(world, command.item).by
    require_hero(world, taker)
    if giver == taker:
        raise Refused(f"{name_of(world, taker)} has it already.")
    _require_beside(world, giver, taker)
    _require_spared(world, giver, item)
    _require_room(world, taker, item)
    packs.stow(world, item, taker)
    world.emit(Handled(who(world, taker), "takes", item_kind(world, item).name))
    if packs.wear_if_free(world, item):
        world.emit(Handled(who(world, taker), "equips", item_kind(world, item).name))


def equip(world: World, command: commands.Equip) -> None:
    item, carried = command.item, _in_hand(world, command.item)
    if carried.worn:
        raise Refused("That is already in use.")
    if reason := packs.equip_refusal(world, carried.by, item):
        raise Refused(reason)
    for old in packs.displaced_by(world, carried.by, item):
        unequip(world, commands.Unequip(old))
    carried.worn = True
    world.emit(Handled(who(world, carried.by), "equips", item_kind(world, item).name))


def unequip(world: World, command: commands.Unequip) -> None:
    carried = _in_hand(world, command.item)
    if not carried.worn:
        raise Refused("That is not in use.")
    carried.worn = False
    world.emit(Handled(who(world, carried.by), "puts away", item_kind(world, command.item).name))


def _require_usable(world: World, hero: int, item: int) -> None:
    _require_beside(world, _carried(world, item).by, hero)
    kind = item_kind(world, item)
    if not kind.effect:
        raise Refused(f"The {kind.name} cannot be used like that.")
    if reason := world.effects[kind.effect].refusal(world, hero, kind):
        raise Refused(reason)
    budgets.require_action(world, hero)


def use_refusal(world: World, hero: int, item: int) -> str | None:
    try:
        _require_usable(world, hero, item)
    except Refused as refusal:
        return str(refusal)
    return None


def use(world: World, command: commands.Use) -> None:
    hero, item = command.hero, command.item
    _require_usable(world, hero, item)
    kind = item_kind(world, item)
    effect = world.effects[kind.effect]
    world.delete(item)
    world.emit(Handled(who(world, hero), "drinks" if effect.verb == "drink" else "uses", kind.name))
    effect.apply(world, hero, kind)
    budgets.spend_action(world, hero, keep_moving=True)
