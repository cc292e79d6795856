"""Locked, stuck and barred ways."""

from collections.abc import Iterator
from functools import partial

from game.engine.combat import checks
from game.engine.core.creatures import name_of
from game.engine.core.world import World
from game.engine.exploration.chests import chest_kind, known_trap, open_chest
from game.engine.exploration.things import thing_name
from game.engine.jobs.plan import Plan, missing, tell, use_up
from game.engine.map.doors import swing_door
from game.model.components import Chest, Door, Lock
from game.model.items import PICKS
from game.model.ruleset import Purpose


def locks(world: World, hero: int, thing: int) -> Iterator[Plan]:
    lock, name = world.get(thing, Lock), thing_name(world, thing)

    def opened(how: str) -> None:
        tell(world, f"{name_of(world, hero)} {how} the {name}.")
        if world.has(thing, Door):
            swing_door(world, thing, to_open=True)
        else:
            world.remove(thing, Lock)
            if not known_trap(world, thing):
                open_chest(world, hero, thing)

    def unlock() -> None:
        use_up(world, hero, {lock.key: 1})
        opened("unlocks")

    holds = partial(tell, world, f"The {name} holds.", "quiet")
    if lock.key:
        yield Plan(
            "unlock",
            f"Unlock the {name}",
            lock.key,
            unlock,
            cost="no time",
            note="The key stays in the lock.",
            lacks=missing(world, hero, {lock.key: 1}),
        )
    if lock.fastening == "locked":
        check = checks.prepare(world, hero, Purpose.PICK)
        yield Plan(
            "pick",
            "Pick the lock",
            PICKS,
            partial(opened, "picks the lock of"),
            check=check,
            fail=holds,
            lacks=missing(world, hero, {PICKS: 1}),
        )
    gate, sturdy = lock.fastening == "portcullis", world.has(thing, Chest) and chest_kind(world, thing).sturdy
    check = checks.prepare(
        world,
        hero,
        Purpose.FORCE,
        hindered_by={"portcullis": "its weight", "locked": "the lock"}.get(lock.fastening, ""),
    )
    yield Plan(
        "force",
        f"{'Lift' if gate else 'Force'} the {name}",
        "crowbar",
        partial(opened, "heaves up" if gate else "forces"),
        check=check,
        fail=holds,
        note="A winch somewhere on this floor may raise it." * gate,
        lacks="It is bound with too much iron." if sturdy else None,
    )
