"""Walks heroes, alone in a fight or in file outside one."""

from itertools import pairwise

from game.engine.combat import budgets
from game.engine.core import clock
from game.engine.core.creatures import granted, name_of, party, party_traits, who
from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.engine.exploration import journeys, traps
from game.engine.exploration.looting import collect
from game.engine.exploration.things import thing_name, why_fast
from game.engine.map.doors import open_doors_along
from game.engine.map.marching import march, require_free
from game.engine.map.terrain import bears, creature_at
from game.model.commands import Lead, Walk
from game.model.components import Budget, Door, Hero, Mind, Monster, Solid
from game.model.events import Moved
from game.model.geometry import Point
from game.model.terrain import Tile, is_step
from game.model.traits import Trait

_GAPS = {
    Tile.CHASM: "A chasm is in the way.",
    Tile.DEEP_WATER: "The water is too deep to wade.",
    Tile.LAVA: "That is molten rock.",
}


def walk(world: World, command: Walk) -> None:
    """Follows the path as far as any unseen monster or trap, and picks up what lies at the end."""
    hero = command.hero
    start = world.where(hero)
    check_way(world, start, command.path)
    if world.fight:
        _check_in_fight(world, command)
    else:
        _check_in_file(world, command)
    path = _up_to_unseen_monster(world, command.path)
    path = _up_to_trap(world, hero, path)
    if not path:
        return
    open_doors_along(world, path)
    for before, at in pairwise((start, *path)):
        journeys.charge_step(world, before, at, leading=hero == party(world)[0])
    if world.fight:
        budgets.move(world, hero, path[-1])
        budgets.spend_steps(world, hero, len(path))
        world.emit(Moved(who(world, hero), (start, *path)))
    else:
        march(world, path[0])
        world.clock.monster_moves += 1
    collect(world, hero)
    if trap := traps.underfoot(world, hero, path[-1]):
        traps.spring(world, trap, hero)


def rush(world: World, hero: int, path: tuple[Point, ...]) -> bool:
    """Takes several steps outside a fight in one command. Returns False if a trap or a lurker cut them short."""
    check_way(world, world.where(hero), path)
    for at in path:
        is_trapped = traps.underfoot(world, hero, at)
        walk(world, Walk(hero, (at,)))
        if is_trapped or world.where(hero) != at:
            return False
    return True


def check_way(world: World, start: Point, path: tuple[Point, ...]) -> None:
    if not path:
        raise Refused("Choose somewhere to go.")
    for before, at in pairwise((start, *path)):
        if not is_step(world.floor.known, before, at):
            raise Refused("A wall is in the way.")
        if solid := world.on_tile(at, Solid):
            raise Refused(f"The {thing_name(world, solid[0])} is in the way.")
        if world.floor.barred[at]:
            raise Refused(why_fast(world, world.on_tile(at, Door)[0]))
        if not bears(world, at, party_traits(world)):
            raise Refused(_GAPS[Tile(world.floor.terrain[at])])
        blocker = creature_at(world, at)
        if blocker and blocker in world.exploration.in_sight:
            raise Refused(f"The way is barred by {name_of(world, blocker)}.")


def _check_in_file(world: World, command: Walk) -> None:
    require_free(world)
    if command.hero != party(world)[0]:
        raise Refused("Outside a fight the party follows its leader.")
    if len(command.path) > 1:
        raise Refused("Outside a fight the party moves a step at a time.")


def _check_in_fight(world: World, command: Walk) -> None:
    if hold := granted(world, command.hero).get(Trait.HELD):
        raise Refused(f"{name_of(world, command.hero)} is {hold}, and cannot move.")
    if len(command.path) > world.get(command.hero, Budget).steps:
        raise Refused(f"{name_of(world, command.hero)} cannot move that far this round.")
    if world.on_tile(command.path[-1], Hero):
        raise Refused("Heroes pass through each other, but cannot stop on one tile.")


def _up_to_unseen_monster(world: World, path: tuple[Point, ...]) -> list[Point]:
    """Walking into a monster finds it, and stops the hero on the last free tile."""
    for index, at in enumerate(path):
        if found := world.on_tile(at, Monster):
            world.get(found[0], Mind).given_away = True
            free = list(path[:index])
            while free and creature_at(world, free[-1]):
                free.pop()
            return free
    return list(path)


def _up_to_trap(world: World, hero: int, path: list[Point]) -> list[Point]:
    for index, at in enumerate(path):
        if traps.underfoot(world, hero, at) and not creature_at(world, at):
            return path[: index + 1]
    return path


def lead(world: World, command: Lead) -> None:
    """Makes the new leader and the old change places, in the file and on the map."""
    clock.require_peace(world, "change the marching order")
    require_free(world)
    old = party(world)[0]
    new = command.hero
    if old == new:
        raise Refused(f"{name_of(world, new)} already leads.")
    front_order = world.get(old, Hero).order
    world.amend(old, Hero, order=world.get(new, Hero).order)
    world.amend(new, Hero, order=front_order)
    front_tile = world.where(old)
    _step_to(world, old, world.where(new))
    _step_to(world, new, front_tile)


def _step_to(world: World, hero: int, goal: Point) -> None:
    start = world.where(hero)
    world.place(hero, goal)
    world.emit(Moved(who(world, hero), (start, goal)))
