"""Disarming, rearming and building traps, and getting out of them."""

from collections.abc import Iterator
from functools import partial

from game.engine.combat import checks, conditions
from game.engine.core import clock
from game.engine.core.creatures import conditions_on, name_of, party_tiles, traits
from game.engine.core.world import World
from game.engine.exploration import traps
from game.engine.exploration.forced_movement import displace
from game.engine.items import inventory
from game.engine.items.identification import item_name
from game.engine.jobs.plan import Plan, missing, tell, unskilled, use_up
from game.engine.map.marching import regroup
from game.engine.map.terrain import creature_at
from game.model.components import Chest, Trap
from game.model.items import INGOT, TINKER_TOOLS
from game.model.ruleset import Purpose
from game.model.traits import Trait
from game.model.words import indefinite

BUILT_TRAP = "jaws"


def on_trap(world: World, hero: int, trap: int) -> Iterator[Plan]:
    state, kind, name = world.get(trap, Trap), traps.trap_kind(world, trap), name_of(world, hero)
    at, has, check = world.where(trap), traits(world, hero), checks.prepare(world, hero, Purpose.DISARM)
    on_chest = bool(world.on_tile(at, Chest))

    def disarm() -> None:
        world.amend(trap, Trap, armed=False)
        tell(world, f"{name} makes the {kind.name} safe.")

    def slip() -> None:
        if kind.lasting and not creature_at(world, at):
            displace(world, hero, at)
        traps.spring(world, trap, hero)

    def rearm() -> None:
        world.amend(trap, Trap, armed=True, ours=True)
        tell(world, f"{name} sets the {kind.name} to catch monsters.")

    if state.armed and not (state.ours or kind.plain):
        certain = on_chest and Trait.DISABLES_CHESTS in has
        yield Plan(
            "disarm",
            f"Disarm the {kind.name}",
            kind.sprite,
            disarm,
            check=None if certain else check,
            fail=slip,
            risky=not certain,
            note=("" if certain else f"Failure springs it on {name}.")
            + " Afterwards it can be rearmed against monsters." * kind.simple,
        )
    elif not state.armed and kind.simple and not on_chest:
        botch = partial(tell, world, f"The {kind.name} will not set.", "quiet")
        yield Plan(
            "rearm",
            f"Rearm the {kind.name}",
            kind.sprite,
            rearm,
            check=None if Trait.REARMS in has else check,
            fail=botch,
            note="It then catches monsters, and heroes step over it.",
        )


def building(world: World, hero: int) -> Iterator[Plan]:
    kind, at = world.catalogue.traps[BUILT_TRAP], party_tiles(world)[0]

    def build() -> None:
        use_up(world, hero, {INGOT: 1})
        traps.lay(world, kind.key, at)
        tell(world, f"{name_of(world, hero)} builds {indefinite(kind.name)}.")

    yield Plan(
        "build trap",
        f"Build {indefinite(kind.name)} here",
        kind.sprite,
        build,
        group="Engineering",
        check=checks.prepare(world, hero, Purpose.BUILD),
        fail=partial(tell, world, "It will not set. The iron can be used again.", "quiet"),
        note=f"Takes an iron ingot. {kind.text}",
        lacks=unskilled(world, hero, Trait.BUILDS_TRAPS)
        or missing(world, hero, {TINKER_TOOLS: 1, INGOT: 1})
        or traps.no_place_for_one(world, at),
    )


def escaping(world: World, hero: int) -> Iterator[Plan]:
    """Outside a fight failure costs only time, so no trap ends a delve."""
    hold = next((kind for kind in conditions_on(world, hero).values() if kind.escape), None)
    if not (hold and hold.escape):
        return
    fighting, name = bool(world.fight), name_of(world, hero)
    gear = inventory.tool_for(world, hero, Purpose.CLIMB) if hold.escape is Purpose.CLIMB else None

    def get_free() -> None:
        conditions.lift_where(world, hero, lambda kind: kind is hold)
        if not fighting:
            regroup(world)

    def take_time() -> None:
        if not fighting:
            tell(world, f"It takes ten minutes to get {name} free.", "warning")
            get_free()
            clock.spend_turn(world)

    how = (
        f"With the {item_name(world, gear)}."
        if gear
        else ""
        if fighting
        else "Failure costs 10 minutes, and then it is done."
    )
    check = None if gear else checks.prepare(world, hero, hold.escape)
    yield Plan(
        "escape",
        f"Get {name} free ({hold.name})",
        f"cond_{hold.key}",
        get_free,
        cost="an action" if fighting else "no time",
        check=check,
        fail=take_time,
        done_either_way=not fighting,
        note=how,
    )
