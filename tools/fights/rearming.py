"""Gives every hero the same kind of weapon, so that weapons can be compared in the same fights."""

from game.engine.core.creatures import health_left, item_kind, party, worn
from game.engine.core.world import World
from game.engine.exploration.spawning import spawn_item
from game.model.components import Carried, Health, Item

KITS = {"sword": ("broadsword", "targe"), "spear": ("pike", "targe"), "hammer": ("mace", "targe"), "bow": ("shortbow",)}
"""Each kind of weapon is that of a starting kit, with a shield if it leaves a hand free."""


def rearm(world: World, weapon: str) -> None:
    """Replaces what each hero holds. Upgrades that were bought for a hand stay with it, and magic does not."""
    for hero in party(world):
        held = {item_kind(world, item).place: item for item in worn(world, hero)}
        for key in KITS[weapon]:
            place = world.catalogue.items[key].place
            if place and place in held:
                world.add(held.pop(place), Item(key))
            else:
                world.add(spawn_item(world, key), Carried(hero, worn=bool(place)))
        if "off hand" in held:
            world.add(held["off hand"], Carried(hero))
        # What was put down may have been all that kept a wounded hero alive.
        world.get(hero, Health).wounds -= max(0, 1 - health_left(world, hero))
