"""Opens and closes a meeting with wanderers. Its choices are jobs, in jobs/dealing.py."""

from game.engine.ai.alerts import rouse, send_away
from game.engine.ai.hunt import Hunt
from game.engine.core.creatures import party_tiles, party_traits
from game.engine.core.world import World
from game.engine.wanderers import arrival
from game.engine.wanderers.wants import WANTS
from game.model.components import Fallen, Meeting, Mind
from game.model.events import Died, FightEnded, Message
from game.model.geometry import Point
from game.model.traits import Trait

HAILING_STEPS = 3
"""Wanderers stop about this many steps from the party."""
FARTHEST_STEPS = 6


def current(world: World) -> Meeting | None:
    """Returns the meeting that waits for the party's answer, if there is one."""
    return next((meeting for _, meeting in world.each(Meeting) if meeting.monsters), None)


def open_next(world: World) -> None:
    """Brings the first waiting group into view, if the party is at leisure and there is room."""
    waiting = world.each(Meeting)
    if not waiting or current(world) or not _is_at_leisure(world) or _has_just_ended_a_fight_or_life(world):
        return
    _, meeting = waiting[0]
    meeting.monsters = arrival.spawn(world, arrival.Group(meeting.kinds, _places_in_view(world)))
    meeting.leader_at = party_tiles(world)[0]
    meeting.turn = world.clock.turn
    for monster in meeting.monsters:
        mind = world.get(monster, Mind)
        mind.mood = "meeting"
        mind.given_away = True
        world.unsettled = True


def _is_at_leisure(world: World) -> bool:
    clock = world.clock
    if world.fight or clock.blow_struck or clock.turns_owed or clock.monster_moves:
        return False
    has_a_pressing_job = Trait.HELD in party_traits(world) or bool(world.each(Fallen))
    return not (has_a_pressing_job or world.exploration.in_sight)


def _has_just_ended_a_fight_or_life(world: World) -> bool:
    """Says whether this very command ended a fight or a life. Wanderers then wait for the next, so that it is seen."""
    return any(isinstance(event, FightEnded | Died) for event in world.events)


def _places_in_view(world: World) -> list[Point]:
    """Returns free tiles in the party's line of sight, clustered round one that is at a polite distance."""
    hunt = Hunt(world)
    floor = world.floor
    scent = hunt.scent(opens_doors=False)
    tiles = [at for at in scent.between(1, FARTHEST_STEPS) if floor.in_line[at] and at not in hunt.occupied]
    if not tiles:
        return []
    leader = party_tiles(world)[0]

    def awkwardness(at: Point) -> tuple[bool, int, int]:
        return not floor.visible[at], abs(scent[at] - HAILING_STEPS), at.distance_squared(leader)

    heart = min(tiles, key=awkwardness)
    return sorted(tiles, key=lambda at: (scent[at] < scent[heart], at.distance_squared(heart)))


def close_if_ignored(world: World) -> None:
    """Takes a blow for an attack, and a step or ten minutes for a refusal, so that a meeting never holds play up."""
    meeting = current(world)
    if not meeting:
        return
    if world.fight or world.clock.blow_struck:
        turn_hostile(world, meeting)
    elif party_tiles(world)[0] != meeting.leader_at or world.clock.turn != meeting.turn:
        refuse(world, meeting)
    elif meeting.monsters[0] not in world.exploration.in_sight:
        part(world, meeting)  # Their speaker is dead, or a door has been shut on them.


def refuse(world: World, meeting: Meeting) -> None:
    if WANTS[meeting.want].insists:
        turn_hostile(world, meeting)
    else:
        part(world, meeting)


def part(world: World, meeting: Meeting) -> None:
    """Ends a meeting in peace."""
    for monster in _end(world, meeting):
        send_away(world, monster, "goes on its way")


def turn_hostile(world: World, meeting: Meeting) -> None:
    world.emit(Message("The wanderers turn on you!", "warning"))
    for monster in _end(world, meeting):
        rouse(world, monster)


def _end(world: World, meeting: Meeting) -> list[int]:
    """Forgets the meeting, and returns those of its monsters that are still there."""
    for entity, other in world.each(Meeting):
        if other is meeting:
            world.delete(entity)
    return [monster for monster in meeting.monsters if world.exists(monster)]
