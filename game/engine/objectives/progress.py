"""Finds each aim from its cast, judges it, and breaks the band of one that is won."""

from game.engine.ai import guards, wind_ups
from game.engine.core.creatures import is_alive, monster_kind, party
from game.engine.core.world import World, derived
from game.engine.objectives import morale
from game.engine.objectives.captive import Captive
from game.engine.objectives.horn import Horn
from game.engine.objectives.kind import ObjectiveKind
from game.engine.objectives.rite import Rite
from game.engine.objectives.thief import Thief
from game.model.components import Guard, Mind, Monster, Objective, Wanderer
from game.model.components.encounters import ObjectiveKey
from game.model.events import Message, ObjectiveSettled
from game.model.level import NO_ROOM

KINDS: dict[ObjectiveKey, ObjectiveKind] = {"horn": Horn(), "rite": Rite(), "thief": Thief(), "captive": Captive()}

LAST_STAND = 2
"""Once its aim is won, a band fights on for this many rounds at most."""


def advance(world: World) -> None:
    """Brings every aim up to date. It must run before the dead are buried and the escaped are removed."""
    if not any(is_alive(world, hero) for hero in party(world)):
        return
    for monster, key in _unclaimed(world):
        _create(world, monster, key)
    for _, objective in world.each(Objective):
        if objective.state in ("waiting", "open"):
            _judge(world, objective)
    for _, objective in world.each(Objective):
        if not world.fight:
            objective.breaks_in_round = None
            objective.deed_round = None
        elif _is_breaking(world, objective):
            _break_band(world, objective)
    morale.break_the_last_foe(world)


def is_being_fought(world: World, objective: Objective) -> bool:
    """Says whether any of the aim's band is in the current fight."""
    minds = [world.find(monster, Mind) for monster in objective.band]
    return bool(world.fight) and any(mind and mind.engaged for mind in minds)


def standing(world: World, objective: Objective) -> list[int]:
    return [monster for monster in objective.band if is_alive(world, monster)]


def do_deed(world: World, objective: Objective) -> None:
    """Counts one action beside the target. Outside a fight there is time for all of them at once."""
    kind = KINDS[objective.kind]
    objective.deeds += 1
    if world.fight and objective.deeds < kind.deeds_needed:
        objective.deed_round = world.fight.round
        world.emit(Message(f"{kind.deed}: {objective.deeds} of {kind.deeds_needed} actions done.", "good", answer=True))
    else:
        win(world, objective)


def win(world: World, objective: Objective) -> None:
    objective.state = "won"
    if world.fight:
        objective.breaks_in_round = world.fight.round + LAST_STAND
        # Otherwise the party could wait outside for the band to break.
        guards.call_out(world, objective.band)
    if is_alive(world, objective.foe):
        wind_ups.break_off(world, objective.foe)
    world.emit(ObjectiveSettled(won=True, text=KINDS[objective.kind].reward(world, objective)))


@derived(Monster, Guard, Objective)
def _unclaimed(world: World) -> list[tuple[int, ObjectiveKey]]:
    """Returns the monsters that would bring an aim and have none yet, each with its kind of aim."""
    claimed = {objective.foe for _, objective in world.each(Objective)}
    found = []
    for monster, _ in world.each(Monster):
        for key, kind in KINDS.items():
            is_cast = monster_kind(world, monster).temper == kind.temper
            if is_cast and monster not in claimed and (world.has(monster, Guard) or not kind.needs_a_guard):
                found.append((monster, key))
    return found


def _create(world: World, foe: int, key: ObjectiveKey) -> None:
    objective = Objective(key, foe, _band_of(world, foe), world.where(foe))
    if KINDS[key].prepare(world, objective):
        world.create(objective)


def _band_of(world: World, foe: int) -> list[int]:
    if world.has(foe, Guard):
        return guards.group_of(world, foe)
    rooms = world.floor.room_map
    room = rooms[world.get(foe, Mind).home]
    if room == NO_ROOM or world.has(foe, Wanderer):
        return [foe]
    return [monster for monster, mind in world.each(Mind) if rooms[mind.home] == room]


def _judge(world: World, objective: Objective) -> None:
    kind = KINDS[objective.kind]
    mind = world.find(objective.foe, Mind)
    if mind:
        objective.at = world.where(objective.foe)
    is_fought = is_being_fought(world, objective)
    if objective.state == "waiting" and is_fought:
        objective.state = "open"
        kind.begin(world, objective)
        world.emit(Message(f"{kind.title}! {kind.answers}", "warning"))
    if objective.state == "waiting" and (mind or world.fight or world.clock.blow_struck):
        return  # A foe that fell to the opening blow is judged once its band has joined the fight.
    if kind.is_lost(world, objective):
        objective.state = "lost"
        world.emit(ObjectiveSettled(won=False, text=kind.penalty(world, objective)))
    elif kind.is_won(world, objective):
        win(world, objective)
    elif mind and is_fought and world.floor.in_line[objective.at]:
        mind.given_away = True  # The dark must not hide the clock.


def _is_breaking(world: World, objective: Objective) -> bool:
    """A band breaks only in the heroes' go, so that the intents that it has shown are carried out."""
    fight = world.fight
    if not fight or fight.phase not in ("telegraph", "heroes"):
        return False
    rout = round_of_rout(world, objective)
    return rout is not None and fight.round >= rout


def round_of_rout(world: World, objective: Objective) -> int | None:
    """Returns the round in which the band breaks if no more of it falls, or None if it will not break."""
    others = [other for _, other in world.each(Objective) if other.foe in objective.band]
    if objective.breaks_in_round is None or any(other.state in ("open", "lost") for other in others):
        return None
    is_half_down = 2 * len(standing(world, objective)) <= len(objective.band)
    return morale.EARLIEST_ROUT if is_half_down else objective.breaks_in_round


def _break_band(world: World, objective: Objective) -> None:
    objective.breaks_in_round = None
    for monster in standing(world, objective):
        morale.give_up(world, monster)
