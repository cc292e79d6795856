"""Names what lies on the map."""

from game.engine.core.campaign import theme_of
from game.engine.core.creatures import living_master
from game.engine.core.world import World
from game.engine.items.identification import item_name
from game.model.components import Chest, Coins, Door, Fallen, Hidden, Item, Laid, Lock, Prop, Stairs, Trap
from game.model.geometry import Point


def is_last_floor(world: World) -> bool:
    return world.campaign.depth >= theme_of(world).floors


def is_sealed(world: World) -> bool:
    """Says whether a living master keeps the dungeon's way out shut."""
    return is_last_floor(world) and living_master(world) is not None


def thing_name(world: World, thing: int) -> str:
    if coins := world.find(thing, Coins):
        return f"{coins.amount} gp"
    if chest := world.find(thing, Chest):
        return world.catalogue.chests[chest.kind].name
    if fallen := world.find(thing, Fallen):
        return f"{fallen.name}’s body"
    if trap := world.find(thing, Trap):
        return world.catalogue.traps[trap.kind].name
    if prop := world.find(thing, Prop):
        return world.catalogue.props[prop.kind].name
    if stairs := world.find(thing, Stairs):
        return "stairs" if stairs.onward else "stairs to town"
    if door := world.find(thing, Door):
        if door.portcullis:
            return "portcullis"
        return "secret door" if door.secret else "door"
    return item_name(world, thing)


def loot_at(world: World, at: Point) -> list[int]:
    """Returns the coins and items that can be picked up from a tile."""
    loot = (*world.on_tile(at, Coins), *world.on_tile(at, Item))
    return [thing for thing in loot if not (world.has(thing, Hidden) or world.has(thing, Laid))]


def why_fast(world: World, thing: int) -> str:
    """Says what keeps a door or chest shut."""
    fastening = world.get(thing, Lock).fastening
    state = "down" if fastening == "portcullis" else fastening
    return f"The {thing_name(world, thing)} is {state}."


def entrance(world: World) -> Point:
    """Returns the tile of the stairs by which the party came."""
    return next(world.where(stairs) for stairs, state in world.each(Stairs) if not state.onward)
