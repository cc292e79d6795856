"""Chasms and deep water: ladders, ropes, and the way back."""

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
from game.engine.jobs.plan import Plan, missing, tell, use_up
from game.engine.map.terrain import bears, refresh_tile, walkable
from game.model.components import Carried, Laid, Melts, Seen
from game.model.events import PickedUp
from game.model.geometry import EAST, SOUTH, Point, inside
from game.model.items import LADDER, ROPE
from game.model.terrain import Tile, firm_ground
from game.model.traits import Trait


def at_the_edge(world: World, hero: int, at: Point) -> Iterator[Plan]:
    floor = world.floor
    if floor.known[at] < Tile.DEEP_WATER or floor.bridged[at] or floor.solid[at]:
        return

    def bridge() -> None:
        ladder = inventory.to_hand(world, hero, LADDER)[0]
        world.remove(ladder, Carried)
        for component in Laid(), Seen():
            world.add(ladder, component)
        world.place(ladder, at)
        refresh_tile(world, at)
        tell(world, f"{name_of(world, hero)} lays the ladder across.")

    def climb_down() -> None:
        use_up(world, hero, {ROPE: 1})
        tell(world, "You tie off the rope and climb down into the dark.", "plain")
        enter_floor(world, next_floor(world))

    banks = ((at.plus(way), at.minus(way)) for way in (EAST, SOUTH))
    narrow = any(
        all(inside(floor.known.shape, bank) and firm_ground(floor.known[bank]) for bank in pair) for pair in banks
    )
    wide = None if narrow else "A ladder spans only 5 feet, from bank to bank."
    yield Plan(
        "bridge",
        "Lay a ladder across",
        LADDER,
        bridge,
        note="It can be taken up again.",
        lacks=wide or missing(world, hero, {LADDER: 1}),
    )
    if floor.known[at] == Tile.CHASM:
        bottomless = "It has no bottom that a rope could reach." if is_last_floor(world) else None
        held = "Someone must get free first." if Trait.HELD in party_traits(world) else None
        yield Plan(
            "descend",
            "Climb down to the next floor",
            ROPE,
            climb_down,
            note="There is no way back, and the rope stays behind.",
            final=True,
            lacks=bottomless or held or missing(world, hero, {ROPE: 1}),
        )


def on_ladder(world: World, hero: int, ladder: int) -> Iterator[Plan]:
    at, carrier = world.where(ladder), inventory.best_carrier(world, ladder)

    def take_up() -> None:
        assert carrier
        inventory.stow(world, ladder, carrier)
        refresh_tile(world, at)
        for thing in loot_at(world, at):
            inventory.set_down(world, thing, at)
        world.emit(PickedUp(who(world, carrier), (item_name(world, ladder),)))

    lacks = "No pack has room for it." if not carrier else "Not during a fight." if world.fight else None
    yield Plan("take up", "Take up the ladder", LADDER, take_up, cost="no time", lacks=lacks)


def way_back(world: World, hero: int) -> Iterator[Plan]:
    """For a party that crossed by magic which has since ended."""
    if hero not in carriers_for(world, hero)[:1]:
        return
    floor, here = world.floor, world.where(hero)
    passable = walkable(world, party_traits(world))
    for ice, _ in world.each(Melts):
        passable[world.where(ice)] = True
    from_entrance = Distances(floor.terrain, passable, [entrance(world)])
    if from_entrance[here] == FAR:
        shores = (
            at
            for at in from_entrance.between(0, FAR - 1)
            if floor.trodden[at] and bears(world, at) and not (floor.solid[at] or floor.shut[at])
        )
        shore = min(shores, key=here.distance_squared, default=entrance(world))
        yield Plan(
            "way back",
            "Scramble back the way you came",
            "boots",
            partial(displace_party, world, shore),
            cost="an action" if world.fight else "10 minutes",
            note="Slow, but sure.",
        )
