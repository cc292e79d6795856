"""Carries out searching and waiting, and works the torch, doors, chests and stairs."""

from game.dungeon.sight import field_of_view
from game.engine.combat import budgets, checks
from game.engine.core import clock
from game.engine.core.creatures import fighter, party, party_tiles
from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.engine.exploration.chests import chest_kind, open_chest
from game.engine.exploration.discovery import room_area
from game.engine.exploration.floors import enter_floor, next_floor
from game.engine.exploration.things import is_last_floor, loot_at, thing_name, why_fast
from game.engine.items import inventory
from game.engine.map.doors import swing_door
from game.engine.map.marching import require_free
from game.engine.map.terrain import creature_at, uncover
from game.engine.map.vision import has_light, joined_up
from game.engine.town.road import finish_dungeon
from game.model import commands
from game.model.components import Chest, Door, Hidden, Lock, Seen, Stairs
from game.model.dice import Roll
from game.model.events import Searched
from game.model.geometry import Mask, Point
from game.model.items import TORCH
from game.model.level import NO_ROOM
from game.model.ruleset import Check, Purpose, Verdict
from game.model.words import indefinite

SEARCH_RADIUS = 6
"""Outside a room, a search covers what is in line within this many tiles."""


def best_searcher(world: World) -> tuple[int, Check]:
    """Returns the hero with the best odds of finding things, and the check that they would roll."""
    attempts = {hero: checks.prepare(world, hero, Purpose.SEARCH) for hero in party(world)}
    best = max(attempts, key=lambda hero: checks.odds(world, hero, attempts[hero]))
    return best, attempts[best]


def search(world: World, _: commands.Search) -> None:
    """Spends a turn to uncover the hidden things around the leader. The well-hidden need a successful check."""
    clock.require_peace(world, "search")
    if not any(has_light(world, hero) for hero in party(world)):
        raise Refused("It is too dark to search.")
    at = party_tiles(world)[0]
    room = int(world.floor.room_map[at])
    searcher, check = best_searcher(world)
    # This is rolled whether or not there is anything to find, so that the dice give no secret away.
    verdict = world.rules.checks.roll(world.dice, fighter(world, searcher), check)
    area = _search_area(world, at, room)
    found = []
    for thing, hidden in world.each(Hidden):
        if area[world.where(thing)] and (verdict.success or not hidden.well):
            uncover(world, thing)
            found.append(thing)
    _report_search(world, found, verdict)
    if room != NO_ROOM and room not in world.exploration.searched_rooms:
        world.exploration.searched_rooms.append(room)
    clock.spend_turn(world)


def _search_area(world: World, at: Point, room: int) -> Mask:
    if room != NO_ROOM:
        return room_area(world, room)
    return joined_up(world, [field_of_view(world.floor.clear, at, SEARCH_RADIUS)])


def _report_search(world: World, found: list[int], verdict: Verdict) -> None:
    names = tuple(thing_name(world, thing) for thing in found)
    places = tuple(world.where(thing) for thing in found)
    headline = "Found!" if found else "Nothing"
    scope = "So even well-hidden things show." if verdict.success else "So only easy finds show."
    roll = Roll(verdict.roll.handfuls, headline, f"{verdict.roll.sentence} {scope}", "check search")
    world.emit(Searched(tuple(found), names, places, roll))


def wait(world: World, _: commands.Wait) -> None:
    clock.require_peace(world, "wait ten minutes")
    clock.spend_turn(world)


def toggle_torch(world: World, _: commands.ToggleTorch) -> None:
    if not inventory.supplies(world, TORCH):
        raise Refused("The party has no torch.")
    exploration = world.exploration
    if exploration.doused:
        exploration.doused = False
        exploration.wants_light = True
    else:
        exploration.wants_light = not exploration.wants_light


def take_stairs(world: World, _: commands.TakeStairs) -> None:
    clock.require_peace(world, "take the stairs")
    require_free(world)
    underfoot = world.on_tile(party_tiles(world)[0], Stairs)
    if not any(world.get(stairs, Stairs).onward for stairs in underfoot):
        raise Refused("The leader is not on the stairs.")
    if is_last_floor(world):
        finish_dungeon(world)
    else:
        world.clock.turns_owed += 1
        enter_floor(world, next_floor(world))


def operate(world: World, command: commands.Operate) -> None:
    """Opens or shuts a door, or opens a chest."""
    thing = command.thing
    workable = world.has(thing, Seen) and (world.has(thing, Door) or world.has(thing, Chest))
    if not workable or world.where(thing).distance(world.where(command.hero)) > 1:
        raise Refused("There is no door or chest within reach.")
    budgets.require_go(world, command.hero)
    if world.has(thing, Lock):
        raise Refused(why_fast(world, thing))
    if world.has(thing, Door):
        _work_door(world, thing)
    else:
        _open_chest(world, command.hero, thing)


def _work_door(world: World, thing: int) -> None:
    door = world.get(thing, Door)
    at = world.where(thing)
    if door.portcullis:
        raise Refused("The portcullis is wedged up.")
    if door.open and (creature_at(world, at) or loot_at(world, at)):
        raise Refused("Something is in the doorway.")
    swing_door(world, thing, to_open=not door.open)


def _open_chest(world: World, hero: int, chest: int) -> None:
    kind = chest_kind(world, chest)
    if world.get(chest, Chest).open:
        raise Refused(f"The {kind.name} has nothing more to give.")
    if not kind.is_plain:
        raise Refused(f"The {kind.name} does not simply open.")
    if kind.heavy:
        clock.require_peace(world, f"{kind.verb} {indefinite(kind.name)}")
        clock.spend_turn(world)
    open_chest(world, hero, chest)
