"""Plans the ways past a door or chest that is locked, stuck or barred."""

from collections.abc import Iterator
from functools import partial

from game.engine.combat import checks
from game.engine.core.creatures import name_of
from game.engine.core.world import World
from game.engine.exploration.chests import chest_kind, known_trap, open_chest
from game.engine.exploration.things import thing_name
from game.engine.jobs.plan import Cost, Plan, missing, tell, use_up
from game.engine.map.doors import swing_door
from game.model.components import Chest, Door, Lock
from game.model.items import PICKS
from game.model.ruleset import Purpose

_HINDRANCES = {"portcullis": "its weight", "locked": "the lock"}
"""These fastenings make a thing harder to force."""


def locks(world: World, hero: int, thing: int) -> Iterator[Plan]:
    lock = world.get(thing, Lock)
    if lock.key:
        yield _unlocking(world, hero, thing, lock.key)
    if lock.fastening == "locked":
        yield _picking(world, hero, thing)
    yield _forcing(world, hero, thing, lock)


def _unlocking(world: World, hero: int, thing: int, key: str) -> Plan:
    def unlock() -> None:
        use_up(world, hero, {key: 1})
        _open(world, hero, thing, "unlocks")

    return Plan(
        "unlock",
        f"Unlock the {thing_name(world, thing)}",
        key,
        unlock,
        cost=Cost.FREE,
        note="The key stays in the lock.",
        lacks=missing(world, hero, {key: 1}),
    )


def _picking(world: World, hero: int, thing: int) -> Plan:
    return Plan(
        "pick",
        "Pick the lock",
        PICKS,
        partial(_open, world, hero, thing, "picks the lock of"),
        check=checks.prepare(world, hero, Purpose.PICK),
        fail=partial(_hold, world, thing),
        lacks=missing(world, hero, {PICKS: 1}),
    )


def _forcing(world: World, hero: int, thing: int, lock: Lock) -> Plan:
    name = thing_name(world, thing)
    is_gate = lock.fastening == "portcullis"
    is_sturdy = world.has(thing, Chest) and chest_kind(world, thing).sturdy
    return Plan(
        "force",
        f"Lift the {name}" if is_gate else f"Force the {name}",
        "crowbar",
        partial(_open, world, hero, thing, "heaves up" if is_gate else "forces"),
        check=checks.prepare(world, hero, Purpose.FORCE, hindered_by=_HINDRANCES.get(lock.fastening, "")),
        fail=partial(_hold, world, thing),
        note="A winch somewhere on this floor may raise it." if is_gate else "",
        lacks="It is bound with too much iron." if is_sturdy else None,
    )


def _open(world: World, hero: int, thing: int, how: str) -> None:
    """A chest that is known to be trapped is only unlocked, and left shut."""
    tell(world, f"{name_of(world, hero)} {how} the {thing_name(world, thing)}.")
    if world.has(thing, Door):
        swing_door(world, thing, to_open=True)
        return
    world.remove(thing, Lock)
    if not known_trap(world, thing):
        open_chest(world, hero, thing)


def _hold(world: World, thing: int) -> None:
    tell(world, f"The {thing_name(world, thing)} holds.", "quiet")
