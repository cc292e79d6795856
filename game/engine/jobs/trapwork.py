"""Plans disarming, rearming and building traps, and getting out of them."""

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
from game.engine.jobs.plan import Cost, Group, Plan, missing, tell, unskilled, use_up
from game.engine.map.marching import regroup
from game.engine.map.terrain import creature_at
from game.model.components import Chest, Trap
from game.model.items import INGOT, TINKER_TOOLS
from game.model.ruleset import Purpose
from game.model.traits import Trait
from game.model.words import indefinite

BUILT_TRAP = "jaws"


def on_trap(world: World, hero: int, trap: int) -> Iterator[Plan]:
    """Plans disarming a trap or, if it is safe and simple, rearming it against monsters."""
    state = world.get(trap, Trap)
    kind = traps.trap_kind(world, trap)
    is_on_chest = bool(world.on_tile(world.where(trap), Chest))
    if state.armed and not (state.ours or kind.plain):
        is_certain = is_on_chest and Trait.DISABLES_CHESTS in traits(world, hero)
        yield _disarming(world, hero, trap, is_certain=is_certain)
    elif not state.armed and kind.simple and not is_on_chest:
        yield _rearming(world, hero, trap)


def _disarming(world: World, hero: int, trap: int, *, is_certain: bool) -> Plan:
    kind = traps.trap_kind(world, trap)
    name = name_of(world, hero)
    at = world.where(trap)

    def disarm() -> None:
        world.amend(trap, Trap, armed=False)
        tell(world, f"{name} makes the {kind.name} safe.")

    def slip() -> None:
        if kind.lasting and not creature_at(world, at):
            displace(world, hero, at)
        traps.spring(world, trap, hero)

    note = "" if is_certain else f"Failure springs it on {name}."
    if kind.simple:
        note += " Afterwards it can be rearmed against monsters."
    return Plan(
        "disarm",
        f"Disarm the {kind.name}",
        kind.sprite,
        disarm,
        check=None if is_certain else checks.prepare(world, hero, Purpose.DISARM),
        fail=slip,
        risky=not is_certain,
        note=note,
    )


def _rearming(world: World, hero: int, trap: int) -> Plan:
    kind = traps.trap_kind(world, trap)
    is_certain = Trait.REARMS in traits(world, hero)

    def rearm() -> None:
        world.amend(trap, Trap, armed=True, ours=True)
        tell(world, f"{name_of(world, hero)} sets the {kind.name} to catch monsters.")

    return Plan(
        "rearm",
        f"Rearm the {kind.name}",
        kind.sprite,
        rearm,
        check=None if is_certain else checks.prepare(world, hero, Purpose.DISARM),
        fail=partial(tell, world, f"The {kind.name} will not set.", "quiet"),
        note="It then catches monsters, and heroes step over it.",
    )


def building(world: World, hero: int) -> Iterator[Plan]:
    """Plans building a trap where the leader stands."""
    kind = world.catalogue.traps[BUILT_TRAP]
    at = party_tiles(world)[0]

    def build() -> None:
        use_up(world, hero, {INGOT: 1})
        traps.lay(world, kind.key, at)
        tell(world, f"{name_of(world, hero)} builds {indefinite(kind.name)}.")

    lacks = (
        unskilled(world, hero, Trait.BUILDS_TRAPS)
        or missing(world, hero, {TINKER_TOOLS: 1, INGOT: 1})
        or traps.no_place_for_one(world, at)
    )
    yield Plan(
        "build trap",
        f"Build {indefinite(kind.name)} here",
        kind.sprite,
        build,
        group=Group.ENGINEERING,
        check=checks.prepare(world, hero, Purpose.BUILD),
        fail=partial(tell, world, "It will not set. The iron can be used again.", "quiet"),
        note=f"Takes an iron ingot. {kind.text}",
        lacks=lacks,
    )


def escaping(world: World, hero: int) -> Iterator[Plan]:
    """Plans a held hero's escape. Outside a fight failure costs only time, so no trap ends a delve."""
    hold = next((kind for kind in conditions_on(world, hero).values() if kind.escape), None)
    if not (hold and hold.escape):
        return
    in_fight = bool(world.fight)
    name = name_of(world, hero)
    gear = inventory.tool_for(world, hero, Purpose.CLIMB) if hold.escape is Purpose.CLIMB else None

    def get_free() -> None:
        conditions.lift_where(world, hero, lambda kind: kind is hold)
        if not in_fight:
            regroup(world)

    def take_time() -> None:
        if not in_fight:
            tell(world, f"It takes ten minutes to get {name} free.", "warning")
            get_free()
            clock.spend_turn(world)

    note = ""
    if gear:
        note = f"With the {item_name(world, gear)}."
    elif not in_fight:
        note = "Failure costs 10 minutes, and then it is done."
    yield Plan(
        "escape",
        f"Get {name} free ({hold.name})",
        f"cond_{hold.key}",
        get_free,
        cost=Cost.ACTION if in_fight else Cost.FREE,
        check=None if gear else checks.prepare(world, hero, hold.escape),
        fail=take_time,
        personal=True,
        done_either_way=not in_fight,
        note=note,
    )
