"""Makes entities: heroes, monsters, items and props."""

from game.engine.core import experience
from game.engine.core.world import World
from game.engine.items import inventory
from game.engine.map.terrain import refresh_tile
from game.model.components import (
    Budget,
    Guard,
    Health,
    Hero,
    Hunger,
    Item,
    Light,
    Mind,
    Monster,
    Prop,
    Scores,
    Solid,
    Torch,
    Worth,
)
from game.model.dice import stream
from game.model.geometry import Point
from game.model.items import TORCH
from game.model.level import NO_ROOM
from game.model.recruit import Recruit


def spawn_item(world: World, kind: str, at: Point | None = None) -> int:
    item = world.create(Item(kind), at=at)
    if kind == TORCH:
        world.add(item, Torch(world.rules.house.torch_turns))
    return item


def spawn_gift(world: World, kind: str) -> int:
    """Makes an item that no shop pays for, so that it adds nothing to the floor's gold."""
    item = spawn_item(world, kind)
    world.add(item, Worth(0))
    return item


def rolled_potion(world: World, label: str) -> str:
    """Returns a kind of potion, which is the same whenever this label asks in this campaign."""
    potions = [key for key, kind in world.catalogue.items.items() if kind.carrier == "potion"]
    return stream(world.campaign.seed, f"potion for {label}").choice(potions)


def spawn_monster(world: World, kind: str, at: Point, *, asleep: bool = False, guards: bool = False) -> int:
    mind = Mind(at, "asleep" if asleep else "idle")
    if world.catalogue.monsters[kind].nature.lurks:
        mind.mood = "lurking"
    monster = world.create(Monster(kind), mind, Health(), Budget(), at=at)
    room = int(world.floor.room_map[at])
    if guards and room != NO_ROOM:
        world.add(monster, Guard(room))
        # A guard does not hide, so that the party can weigh up the whole fight from the door.
        if not asleep:
            mind.mood = "guarding"
    return monster


def spawn_prop(world: World, kind: str, at: Point) -> int:
    prop = world.create(Prop(kind), at=at)
    look = world.catalogue.props[kind]
    if look.stands == "solid":
        world.add(prop, Solid())
    if look.light_radius:
        world.add(prop, Light(look.light_radius, look.light_colour, look.moonlight))
    return prop


def remove_prop(world: World, prop: int) -> None:
    at = world.where(prop)
    world.delete(prop)
    refresh_tile(world, at)


def spawn_hero(world: World, recruit: Recruit, number: int, order: int) -> int:
    return world.create(
        Hero(recruit.name, recruit.look, number, order), Scores(dict(recruit.scores)), Health(), Hunger(), Budget()
    )


def spawn_party(world: World, recruits: list[Recruit]) -> list[int]:
    """Makes the heroes and packs their kit, everyone's gear first. Returns the kit that fits in no pack."""
    heroes = [spawn_hero(world, recruit, order + 1, order) for order, recruit in enumerate(recruits)]
    world.campaign.coins = world.rules.economy.party_coins + sum(recruit.coins for recruit in recruits)
    experience.reward(world)  # This opens the account of those who level by coin.
    gear = []
    supplies = []
    for hero, recruit in zip(heroes, recruits, strict=True):
        gear += [(hero, kind) for kind in recruit.gear]
        supplies += [(hero, kind) for kind in recruit.supplies]
    left_over = []
    for hero, kind in gear + supplies:
        item = spawn_item(world, kind)
        carrier = inventory.best_carrier(world, item, [hero]) or inventory.best_carrier(world, item)
        if carrier:
            inventory.stow(world, item, carrier)
            inventory.wear_if_free(world, item)
        else:
            left_over.append(item)
    return left_over
