"""Makes entities: heroes, monsters, items and props."""

from game.engine.core import experience
from game.engine.core.world import World
from game.engine.items import inventory
from game.model import components as c
from game.model.geometry import Point
from game.model.items import TORCH
from game.model.level import NO_ROOM
from game.model.recruit import Recruit


def spawn_item(world: World, kind: str, at: Point | None = None) -> int:
    item = world.create(c.Item(kind), at=at)
    if kind == TORCH:
        world.add(item, c.Torch(world.rules.house.torch_turns))
    return item


def spawn_monster(world: World, kind: str, at: Point, *, asleep: bool = False, guards: bool = False) -> int:
    mind = c.Mind(at, "asleep" if asleep else "idle")
    if world.catalogue.monsters[kind].nature.lurks:
        mind.mood = "lurking"
    monster = world.create(c.Monster(kind), mind, c.Health(), c.Budget(), at=at)
    room = int(world.floor.room_map[at])
    if guards and room != NO_ROOM:
        world.add(monster, c.Guard(room))
        if mind.mood == "idle":
            mind.mood = "guarding"
    return monster


def spawn_prop(world: World, kind: str, at: Point) -> int:
    prop, look = world.create(c.Prop(kind), at=at), world.catalogue.props[kind]
    if look.stands == "solid":
        world.add(prop, c.Solid())
    if look.light_radius:
        world.add(prop, c.Light(look.light_radius, look.light_colour, look.moonlight))
    return prop


def spawn_hero(world: World, recruit: Recruit, number: int, order: int) -> int:
    return world.create(
        c.Hero(recruit.name, recruit.look, number, order),
        c.Scores(dict(recruit.scores)),
        c.Health(),
        c.Hunger(),
        c.Budget(),
    )


def spawn_party(world: World, recruits: list[Recruit]) -> list[int]:
    """Returns the kit that fits in no pack."""
    heroes = [spawn_hero(world, recruit, order + 1, order) for order, recruit in enumerate(recruits)]
    world.campaign.coins = world.rules.economy.party_coins + sum(recruit.coins for recruit in recruits)
    experience.reward(world)  # Opens the account of those who level by coin.
    kits = [(hero, kind) for hero, r in zip(heroes, recruits, strict=True) for kind in r.gear]
    kits += [(hero, kind) for hero, r in zip(heroes, recruits, strict=True) for kind in r.supplies]
    left_over = []
    for hero, kind in kits:
        item = spawn_item(world, kind)
        carrier = inventory.best_carrier(world, item, [hero]) or inventory.best_carrier(world, item)
        if carrier:
            inventory.stow(world, item, carrier)
            inventory.wear_if_free(world, item)
        else:
            left_over.append(item)
    return left_over
