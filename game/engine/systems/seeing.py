"""Works out what the party sees, and adds it to what the party knows."""

from game.engine.creatures import monster_kind, party, party_tiles, who
from game.engine.sight import (
    EYES,
    SIGHT_RADIUS,
    aura,
    field_of_view,
    is_noticed,
    joined_up,
    lit_and_seen,
    lit_tiles,
    moonlit,
    x_ray,
)
from game.engine.systems.base import System
from game.engine.things import thing_name
from game.engine.world import World
from game.model.components import Chest, Coins, Door, Health, Hidden, Item, Mind, Monster, Position, Seen, Solid, Stairs
from game.model.events import MonstersSighted, ThingsSighted
from game.model.geometry import Mask, Point, around


class Sight(System):
    def run(self, world: World) -> None:
        floor, eyes = world.floor, party_tiles(world)
        floor.in_line[:] = floor.visible[:] = False
        for eye in eyes:
            view = field_of_view(floor.clear, eye, SIGHT_RADIUS)
            floor.in_line[view.window] |= view.mask
        near = around(floor.clear.shape, eyes, SIGHT_RADIUS + 1)
        floor.lit = lit = lit_tiles(world, eyes)
        for hero in party(world):
            if own := aura(world, hero, EYES):
                lit = lit | joined_up(world, [own])
            if (moon := moonlit(world, hero)) is not None:
                lit = lit | moon
        floor.visible[near] = lit_and_seen(lit[near], floor.in_line[near], floor.clear[near])
        for through in filter(None, (x_ray(world, hero) for hero in party(world))):
            floor.visible[through.window] |= through.mask
        sensed = floor.visible.copy()
        for eye in eyes:
            sensed[around(sensed.shape, [eye], 1)] = True
        floor.known[near][sensed[near]] = floor.terrain[near][sensed[near]]
        floor.explored |= sensed
        _notice_things(world, sensed)
        _notice_monsters(world)


def _notice_things(world: World, sensed: Mask) -> None:
    news = []
    for thing, position in world.each(Position):
        if not sensed[position.at] or world.has(thing, Hidden):
            continue
        if door := world.find(thing, Door):
            door.looks_open = door.open
        if not world.has(thing, Seen) and _is_plain(world, thing, position.at):
            world.add(thing, Seen())
            stairs = world.find(thing, Stairs)
            if (stairs and stairs.onward) or any(world.has(thing, kind) for kind in (Item, Coins, Chest)):
                news.append(thing)
    if news:
        world.emit(ThingsSighted(tuple(thing_name(world, thing) for thing in news), tuple(news)))


def _is_plain(world: World, thing: int, at: Point) -> bool:
    """In the dark, groping hands find only what is built in or in the way."""
    if world.has(thing, Health):
        return False
    return bool(world.floor.visible[at]) or any(world.has(thing, kind) for kind in (Solid, Door, Stairs))


def _notice_monsters(world: World) -> None:
    before = world.delve.in_sight
    for monster, mind in world.each(Mind):
        mind.given_away &= bool(world.floor.in_line[world.where(monster)])
    world.delve.in_sight = [monster for monster, _ in world.each(Monster) if is_noticed(world, monster)]
    # A sleeper that the party has met before is no news, however often it comes back into view.
    met_asleep = [m for m, mind in world.each(Mind) if mind.mood == "asleep" and world.has(m, Seen)]
    new = [monster for monster in world.delve.in_sight if monster not in (*before, *met_asleep)]
    heralds = [monster_kind(world, monster).herald for monster in new if not world.has(monster, Seen)]
    for monster in new:
        world.add(monster, Seen())
    if new:
        world.emit(MonstersSighted(tuple(who(world, monster) for monster in new), max(heralds, default="")))
