"""Locked, stuck and barred ways, and the things that need more than a lid lifted."""

from collections.abc import Iterator
from functools import partial

from game.engine import checks, lore, traps
from game.engine.chests import blessing, chest_kind, open_chest
from game.engine.creatures import name_of, party_traits
from game.engine.ground import swing_door
from game.engine.jobs.plan import Plan, missing, tell, use_up
from game.engine.things import thing_name
from game.engine.world import World
from game.model.components import Chest, Door, Lock, Seen
from game.model.items import PICKS
from game.model.ruleset import Purpose
from game.model.traits import Trait
from game.model.words import capital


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


def known_trap(world: World, chest: int) -> int | None:
    trap = traps.armed_at(world, world.where(chest))
    return trap if trap and world.has(trap, Seen) else None


def fixtures(world: World, hero: int, chest: int) -> Iterator[Plan]:
    kind, trap, gift = chest_kind(world, chest), known_trap(world, chest), blessing(world, hero, chest)
    if world.get(chest, Chest).open or world.has(chest, Lock) or (kind.is_plain and not trap):
        return
    unread = kind.language and not lore.reads(world, hero, kind.language)
    lacks = (
        kind.tool and missing(world, hero, {kind.tool: 1}),
        unread and f"Needs a hero who reads {kind.language}.",
        gift and gift[0].refusal(gift[1]),
    )
    note = world.catalogue.effects[kind.effect].text if kind.effect else kind.text
    if trap:
        safe = Trait.DISABLES_CHESTS in party_traits(world)
        note = (
            "Your engineer disables its trap, with no roll."
            if safe
            else f"Springs the {traps.trap_kind(world, trap).name}."
        )
    yield Plan(
        "use",
        f"{capital(kind.verb)} the {kind.name}",
        kind.key,
        partial(open_chest, world, hero, chest),
        cost="10 minutes" if kind.heavy else "no time",
        check=kind.check and checks.prepare(world, hero, kind.check),
        fail=partial(tell, world, f"The {kind.name} yields nothing yet.", "quiet"),
        note=note,
        lacks=next((reason for reason in lacks if isinstance(reason, str) and reason), None),
    )
