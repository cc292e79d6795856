"""Works out what the party sees, and adds it to what the party knows."""

import numpy as np

from game.engine.core.creatures import monster_kind, party, party_tiles, traits, who
from game.engine.core.world import World
from game.engine.exploration import discovery
from game.engine.map.vision import (
    EYES,
    SIGHT_RADIUS,
    aura,
    is_noticed,
    joined_up,
    lit_and_seen,
    lit_tiles,
    moonlit,
    view_from,
    x_ray,
)
from game.engine.systems.base import System
from game.model.components import Door, Health, Hidden, Mind, Monster, Seen, Solid, Stairs
from game.model.events import MonstersSighted
from game.model.geometry import Point, around


class Sight(System):
    def run(self, world: World) -> None:
        floor, eyes = world.floor, party_tiles(world)
        outlook = eyes, world.exploration.torch_at, [traits(world, hero) for hero in party(world)]
        if outlook != floor.last_look:
            floor.last_look = outlook
            _look(world, eyes)
        _notice_things(world, eyes)
        _notice_monsters(world, eyes)


def _look(world: World, eyes: list[Point]) -> None:
    floor, near = world.floor, around(world.floor.clear.shape, eyes, SIGHT_RADIUS + 1)
    floor.in_line = joined_up(world, (view_from(world, eye, SIGHT_RADIUS) for eye in eyes))
    floor.lit = lit = lit_tiles(world, eyes)
    for hero in party(world):
        if own := aura(world, hero, EYES):
            lit = lit | joined_up(world, [own])
        if (moon := moonlit(world, hero)) is not None:
            lit = lit | moon
    floor.visible = joined_up(world, (x_ray(world, hero) for hero in party(world)))
    floor.visible[near] |= lit_and_seen(lit[near], floor.in_line[near], floor.clear[near])
    sensed = floor.visible.copy()
    for x, y in eyes:
        sensed[max(0, x - 1) : x + 2, max(0, y - 1) : y + 2] = True
    np.copyto(floor.known, floor.terrain, where=sensed)
    floor.explored |= sensed


def _notice_things(world: World, eyes: list[Point]) -> None:
    new, floor = [], world.floor
    moved = (
        door
        for door in world.near(eyes, SIGHT_RADIUS, Door, but=[Hidden])
        if (state := world.get(door, Door)).open != state.looks_open
    )
    for thing in sorted({*world.near(eyes, SIGHT_RADIUS, but=(Seen, Health, Hidden)), *moved}):
        at = world.where(thing)
        if not floor.explored[at] or not (floor.visible[at] or min(map(at.distance, eyes)) <= 1):
            continue
        if (door := world.find(thing, Door)) and door.open != door.looks_open:
            world.amend(thing, Door, looks_open=door.open)
        if not world.has(thing, Seen) and _is_plain(world, thing, at):
            new.append(thing)
    discovery.notice(world, new)


def _is_plain(world: World, thing: int, at: Point) -> bool:
    """In the dark, groping hands find only what is built in or in the way."""
    return bool(world.floor.visible[at]) or any(world.has(thing, kind) for kind in (Solid, Door, Stairs))


def _notice_monsters(world: World, eyes: list[Point]) -> None:
    before = world.exploration.in_sight
    for monster, mind in world.each(Mind):
        if mind.given_away:
            mind.given_away = bool(world.floor.in_line[world.where(monster)])
    world.exploration.in_sight = [
        monster for monster in world.near(eyes, SIGHT_RADIUS, Monster) if is_noticed(world, monster)
    ]
    # A sleeper that the party has met before is no news, however often it comes back into view.
    met_asleep = [m for m in world.exploration.in_sight if world.get(m, Mind).mood == "asleep" and world.has(m, Seen)]
    new = [monster for monster in world.exploration.in_sight if monster not in (*before, *met_asleep)]
    heralds = [monster_kind(world, monster).herald for monster in new if not world.has(monster, Seen)]
    for monster in new:
        world.add(monster, Seen())
        world.statistics.met.setdefault(monster_kind(world, monster).key, 0)
    if new:
        world.emit(MonstersSighted(tuple(who(world, monster) for monster in new), max(heralds, default="")))
