"""Plans the ways over chasms and deep water: ladders, ropes, and the way back."""

from collections.abc import Iterator
from functools import partial

from game.dungeon.paths import FAR, Distances
from game.engine.core.creatures import name_of, party_traits, who
from game.engine.core.world import World
from game.engine.exploration.floors import enter_floor, next_floor
from game.engine.exploration.forced_movement import displace_party
from game.engine.exploration.looting import carriers_for
from game.engine.exploration.things import entrance, is_last_floor, loot_at
from game.engine.items import inventory
from game.engine.items.identification import item_name
from game.engine.jobs.plan import Cost, Plan, missing, tell, use_up
from game.engine.map.terrain import bears, refresh_tile, walkable
from game.model.components import Carried, Laid, Melts, Seen
from game.model.events import PickedUp
from game.model.geometry import EAST, SOUTH, Point, inside
from game.model.items import LADDER, ROPE
from game.model.terrain import Tile, firm_ground
from game.model.traits import Trait


def at_the_edge(world: World, hero: int, at: Point) -> Iterator[Plan]:
    """Plans bridging a tile that bears no weight and, if it is a chasm, climbing down it."""
    floor = world.floor
    if floor.known[at] < Tile.DEEP_WATER or floor.bridged[at] or floor.solid[at]:
        return
    yield _bridging(world, hero, at)
    if floor.known[at] == Tile.CHASM:
        yield _descending(world, hero)


def _bridging(world: World, hero: int, at: Point) -> Plan:
    def bridge() -> None:
        ladder = inventory.to_hand(world, hero, LADDER)[0]
        world.remove(ladder, Carried)
        world.add(ladder, Laid())
        world.add(ladder, Seen())
        world.place(ladder, at)
        refresh_tile(world, at)
        tell(world, f"{name_of(world, hero)} lays the ladder across.")

    is_narrow = any(_is_bank(world, at.plus(way)) and _is_bank(world, at.minus(way)) for way in (EAST, SOUTH))
    lacks = missing(world, hero, {LADDER: 1}) if is_narrow else "A ladder spans only 5 feet, from bank to bank."
    return Plan("bridge", "Lay a ladder across", LADDER, bridge, note="It can be taken up again.", lacks=lacks)


def _is_bank(world: World, at: Point) -> bool:
    known = world.floor.known
    return inside(known.shape, at) and bool(firm_ground(known[at]))


def _descending(world: World, hero: int) -> Plan:
    def climb_down() -> None:
        use_up(world, hero, {ROPE: 1})
        tell(world, "You tie off the rope and climb down into the dark.", "plain")
        enter_floor(world, next_floor(world))

    return Plan(
        "descend",
        "Climb down to the next floor",
        ROPE,
        climb_down,
        note="There is no way back, and the rope stays behind.",
        final=True,
        lacks=_why_not_descend(world, hero),
    )


def _why_not_descend(world: World, hero: int) -> str | None:
    if is_last_floor(world):
        return "It has no bottom that a rope could reach."
    if Trait.HELD in party_traits(world):
        return "Someone must get free first."
    return missing(world, hero, {ROPE: 1})


def on_ladder(world: World, hero: int, ladder: int) -> Iterator[Plan]:
    """Plans taking up a ladder that was laid. What lay on it goes to the nearest bank."""
    at = world.where(ladder)
    carrier = inventory.best_carrier(world, ladder)

    def take_up() -> None:
        assert carrier
        inventory.stow(world, ladder, carrier)
        refresh_tile(world, at)
        for thing in loot_at(world, at):
            inventory.set_down(world, thing, at)
        world.emit(PickedUp(who(world, carrier), (item_name(world, ladder),)))

    lacks = None
    if not carrier:
        lacks = "No pack has room for it."
    elif world.fight:
        lacks = "Not during a fight."
    yield Plan("take up", "Take up the ladder", LADDER, take_up, cost=Cost.FREE, lacks=lacks)


def way_back(world: World, hero: int) -> Iterator[Plan]:
    """Plans a return for a party that is stranded, because it crossed by magic which has since ended."""
    if hero != carriers_for(world, hero)[0]:
        return
    here = world.where(hero)
    passable = walkable(world, party_traits(world))
    for ice, _ in world.each(Melts):
        passable[world.where(ice)] = True
    from_entrance = Distances(world.floor.terrain, passable, [entrance(world)])
    if from_entrance[here] != FAR:
        return
    shores = [at for at in from_entrance.between(0, FAR - 1) if _is_trodden_ground(world, at)]
    shore = min(shores, key=here.distance_squared, default=entrance(world))
    yield Plan(
        "way back",
        "Scramble back the way you came",
        "boots",
        partial(displace_party, world, shore),
        cost=Cost.ACTION if world.fight else Cost.TURN,
        note="Slow, but sure.",
    )


def _is_trodden_ground(world: World, at: Point) -> bool:
    floor = world.floor
    return bool(floor.trodden[at]) and bears(world, at) and not (floor.solid[at] or floor.shut[at])
