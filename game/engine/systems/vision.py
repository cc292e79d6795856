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
from game.model.geometry import Mask, Point, around


class Vision(System):
    """Looks again if anything that sight depends on has changed, then notices things and monsters."""

    def run(self, world: World) -> None:
        eyes = party_tiles(world)
        hero_traits = [traits(world, hero) for hero in party(world)]
        outlook = (eyes, world.exploration.torch_at, hero_traits)
        if outlook != world.floor.last_look:
            world.floor.last_look = outlook
            _look(world, eyes)
        _notice_things(world, eyes)
        _notice_monsters(world, eyes)


def _look(world: World, eyes: list[Point]) -> None:
    floor = world.floor
    floor.in_line = joined_up(world, (view_from(world, eye, SIGHT_RADIUS) for eye in eyes))
    floor.lit = lit_tiles(world, eyes)
    bright = _bright_enough(world)
    near = around(floor.clear.shape, eyes, SIGHT_RADIUS + 1)
    floor.visible = joined_up(world, (x_ray(world, hero) for hero in party(world)))
    floor.visible[near] |= lit_and_seen(bright[near], floor.in_line[near], floor.airy[near])
    # Even in the dark, a hero feels the tiles beside them.
    sensed = floor.visible.copy()
    for x, y in eyes:
        sensed[max(0, x - 1) : x + 2, max(0, y - 1) : y + 2] = True
    np.copyto(floor.known, floor.terrain, where=sensed)
    floor.explored |= sensed


def _bright_enough(world: World) -> Mask:
    """Returns the lit tiles, with those that some hero's eyes can make out in the dark or by the moon."""
    bright = world.floor.lit
    for hero in party(world):
        in_the_dark = aura(world, hero, EYES)
        if in_the_dark:
            bright = bright | joined_up(world, [in_the_dark])
        by_the_moon = moonlit(world, hero)
        if by_the_moon is not None:
            bright = bright | by_the_moon
    return bright


def _notice_things(world: World, eyes: list[Point]) -> None:
    floor = world.floor
    unseen = world.near(eyes, SIGHT_RADIUS, but=(Seen, Health, Hidden))
    doors = world.near(eyes, SIGHT_RADIUS, Door, but=[Hidden])
    swung = [door for door in doors if _has_swung_unseen(world.get(door, Door))]
    new = []
    for thing in sorted({*unseen, *swung}):
        at = world.where(thing)
        is_sensed = floor.explored[at] and (floor.visible[at] or min(map(at.distance, eyes)) <= 1)
        if not is_sensed:
            continue
        if thing in swung:
            world.amend(thing, Door, looks_open=world.get(thing, Door).open)
        if not world.has(thing, Seen) and _is_plain(world, thing, at):
            new.append(thing)
    discovery.notice(world, new)


def _has_swung_unseen(door: Door) -> bool:
    return door.open != door.looks_open


def _is_plain(world: World, thing: int, at: Point) -> bool:
    """In the dark, groping hands find only what is built in or in the way."""
    if world.floor.visible[at]:
        return True
    return any(world.has(thing, kind) for kind in (Solid, Door, Stairs))


def _notice_monsters(world: World, eyes: list[Point]) -> None:
    for monster, mind in world.each(Mind):
        if mind.given_away and not world.floor.in_line[world.where(monster)]:
            mind.given_away = False
    before = world.exploration.in_sight
    in_sight = [monster for monster in world.near(eyes, SIGHT_RADIUS, Monster) if is_noticed(world, monster)]
    world.exploration.in_sight = in_sight
    new = [monster for monster in in_sight if monster not in before and not _is_known_sleeper(world, monster)]
    if new:
        _announce(world, new)


def _is_known_sleeper(world: World, monster: int) -> bool:
    """A sleeper that the party has met before is no news, however often it comes back into view."""
    return world.get(monster, Mind).mood == "asleep" and world.has(monster, Seen)


def _announce(world: World, monsters: list[int]) -> None:
    heralds = [monster_kind(world, monster).herald for monster in monsters if not world.has(monster, Seen)]
    for monster in monsters:
        world.add(monster, Seen())
        world.statistics.met.setdefault(monster_kind(world, monster).key, 0)
    snapshots = tuple(who(world, monster) for monster in monsters)
    asleep = tuple(monster for monster in monsters if world.get(monster, Mind).mood == "asleep")
    on_guard = tuple(monster for monster in monsters if world.get(monster, Mind).mood == "guarding")
    world.emit(MonstersSighted(snapshots, max(heralds, default=""), asleep, on_guard))
