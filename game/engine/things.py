"""Names what lies on the map."""

from game.engine.creatures import item_kind
from game.engine.world import World
from game.model.components import Chest, Coins, Door, Hidden, Item, Prop, Stairs
from game.model.geometry import Point


def is_last_floor(world: World) -> bool:
    return world.delve.depth >= world.catalogue.themes[world.delve.theme].floors


def thing_name(world: World, thing: int) -> str:
    if coins := world.find(thing, Coins):
        return f"{coins.amount} gp"
    if chest := world.find(thing, Chest):
        return world.catalogue.chests[chest.kind].name
    if prop := world.find(thing, Prop):
        return world.catalogue.props[prop.kind].name
    if stairs := world.find(thing, Stairs):
        return "stairs" if stairs.onward else "the way you came"
    if door := world.find(thing, Door):
        return "secret door" if door.secret else "door"
    return item_kind(world, thing).name


def loot_at(world: World, at: Point) -> list[int]:
    loot = (*world.on_tile(at, Coins), *world.on_tile(at, Item))
    return [thing for thing in loot if not world.has(thing, Hidden)]
