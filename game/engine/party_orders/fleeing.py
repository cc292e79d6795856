"""Lets the party flee a fight. The foes take the go that they have shown, and then the survivors get away."""

from math import ceil

import numpy as np

from game.dungeon.paths import FAR, Distances
from game.engine.combat import budgets, conditions
from game.engine.core.creatures import granted, is_alive, monster_kind, name_of, party, party_tiles, party_traits, who
from game.engine.core.refusal import Refused
from game.engine.core.state import Flight
from game.engine.core.world import World
from game.engine.map.marching import gather_tiles, require_free
from game.engine.map.terrain import walkable
from game.engine.map.vision import SIGHT_RADIUS, joined_up, view_from
from game.engine.party_orders.hazards import known_hazards
from game.model.commands import Flee
from game.model.components import Guard, Health, Mind, Seen
from game.model.events import Message, Moved
from game.model.geometry import Mask, Point, points
from game.model.level import NO_ROOM
from game.model.terrain import open_ground
from game.model.traits import Trait

LONGEST_RUN = 40
"""The party looks for a refuge within this many steps."""
SAFE_GAP = 10
"""A refuge is this many steps from every foe, where the known ground allows it."""
PURSE_SHARES = 10
"""A party with a foe at its heels scatters one of this many shares of its gold, rounded up."""


def plan_flight(world: World) -> Flight:
    """Returns where the party would run to and what it would drop, or raises Refused. It changes nothing."""
    if not world.fight:
        raise Refused("There is no fight.")
    require_free(world)
    ground = _known_ground(world)
    if not _refuge(world, ground):
        raise Refused("The party knows of no place to run to that is out of the foes’ sight.")
    for foe in world.exploration.in_sight:
        ground[world.where(foe)] = False
    refuge = _refuge(world, ground)
    if not refuge:
        raise Refused("Foes bar every way out.")
    way_there = Distances(world.floor.terrain, ground, [refuge], 2 * LONGEST_RUN)
    for hero in party(world):
        if way_there[world.where(hero)] >= FAR:
            raise Refused(f"{name_of(world, hero)} is cut off, and the party leaves nobody behind.")
    is_chased = any(_is_at_heels(world, foe) for foe in world.exploration.in_sight)
    return Flight(refuge, coins=ceil(world.campaign.coins / PURSE_SHARES) if is_chased else 0)


def _is_at_heels(world: World, foe: int) -> bool:
    """Says whether a foe stands next to a hero, and is able to follow."""
    if not world.get(foe, Mind).engaged or monster_kind(world, foe).nature.inert:
        return False
    if not granted(world, foe).keys().isdisjoint((Trait.HELD, Trait.STUNNED)):
        return False
    return any(world.where(foe).distance(at) <= 1 for at in party_tiles(world))


def _foes(world: World) -> list[int]:
    """Returns the monsters that take part in the fight, with the rest of any group of guards among them."""
    engaged = [monster for monster, mind in world.each(Mind) if mind.engaged]
    rooms = {guard.room for monster, guard in world.each(Guard) if monster in engaged}
    comrades = [monster for monster, guard in world.each(Guard) if guard.room in rooms]
    return sorted({*engaged, *comrades})


def _known_ground(world: World) -> Mask:
    """Returns the explored ground, without known hazards and without the rooms that have yet to be entered."""
    floor = world.floor
    ground = walkable(world, party_traits(world)) & floor.explored
    ground &= np.isin(floor.room_map, [NO_ROOM, *world.exploration.visited_rooms])
    for at in known_hazards(world):
        ground[at] = False
    for hero in party(world):
        ground[world.where(hero)] = True
    return ground


def _in_line_from(world: World, eyes: list[Point]) -> Mask:
    return joined_up(world, [view_from(world, at, SIGHT_RADIUS) for at in eyes])


def _refuge(world: World, ground: Mask) -> Point | None:
    """Returns the nearest place that the party has trodden, where it can gather out of the foes' sight."""
    floor = world.floor
    heroes = party(world)
    # Only what the party has seen counts, or the answer would tell of a monster in the dark.
    homes = [world.get(foe, Mind).home for foe in _foes(world) if world.has(foe, Seen)]
    lookouts = [*map(world.where, world.exploration.in_sight), *homes]
    hidden = ground & ~_in_line_from(world, lookouts)
    for room in {guard.room for _, guard in world.each(Guard)}:
        hidden &= floor.room_map != room
    run = Distances(floor.terrain, ground, [world.where(heroes[0])], LONGEST_RUN)
    # With no foe to be seen, it is enough to get well away from here.
    gap = Distances(floor.terrain, walkable(world), lookouts or party_tiles(world), SAFE_GAP)
    places = points(hidden & run.reached & floor.trodden & walkable(world) & ~floor.shut)
    for at in sorted(places, key=lambda at: (-min(gap[at], SAFE_GAP), run[at])):
        tiles = gather_tiles(world, at)[: len(heroes)]
        if len(tiles) == len(heroes) and tiles[0] == at and all(hidden[tile] for tile in tiles):
            return at
    return None


def flee(world: World, command: Flee) -> None:
    """Ends every hero's go. The Fights processor calls `get_away` once the foes have had theirs."""
    world.flight = plan_flight(world)
    world.emit(Message("The party turns to flee.", "warning"))
    for hero in party(world):
        budgets.finish(world, hero)


def get_away(world: World, flight: Flight) -> None:
    """Runs the party to its refuge, and puts the foes back as they were before the fight, less their dead."""
    _run(world, flight.refuge)
    for foe in _foes(world):
        _send_home(world, foe)
    # A thief may have been at the purse since the price was named.
    coins = min(flight.coins, world.campaign.coins)
    world.campaign.coins -= coins
    world.clock.turns_owed += 1
    if world.floor.room_map[flight.refuge] != NO_ROOM:
        world.clock.journey.last_room = int(world.floor.room_map[flight.refuge])
    scattering = f", scattering {coins} gold behind it" if coins else ""
    world.emit(Message(f"The party gets away{scattering}. The foes go back, and mend.", "warning", answer=True))


def _run(world: World, refuge: Point) -> None:
    """The way was open when the order was given, so nothing that the foes have done since can close it."""
    ground = _known_ground(world)
    heroes = party(world)
    for hero, goal in zip(heroes, gather_tiles(world, refuge), strict=False):
        conditions.lift_where(world, hero, lambda kind: kind.escape)
        start = world.where(hero)
        route = Distances(world.floor.terrain, ground, [start], 2 * LONGEST_RUN).route_to(goal, start)
        world.place(hero, goal)
        world.emit(Moved(who(world, hero), (start, *(route or [goal]))))


def _send_home(world: World, monster: int) -> None:
    if not is_alive(world, monster):
        return
    mind = world.get(monster, Mind)
    conditions.forget(world, monster)
    world.add(monster, Health())
    mind.wounds_seen = 0
    # One that is itself running away, as a thief does, runs on.
    if mind.mood == "fleeing" or monster_kind(world, monster).nature.inert:
        return
    if mind.mood == "hunting":
        mind.mood = "idle"
    # One that joined in the last go may have its home in sight of the refuge.
    free = walkable(world) & ~world.floor.shut & ~_in_line_from(world, party_tiles(world))
    for other, _ in world.each(Mind):
        if other != monster:
            free[world.where(other)] = False
    from_home = Distances(world.floor.terrain, open_ground(world.floor.terrain), [mind.home], LONGEST_RUN)
    world.place(monster, from_home.nearest(free) or world.where(monster))
