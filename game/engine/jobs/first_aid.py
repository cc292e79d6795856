"""First Aid after a fight."""

from collections.abc import Iterator
from functools import partial

from game.engine.combat import attacks, checks
from game.engine.core.creatures import fighter, health_left, item_kind, name_of, party, party_tiles, who
from game.engine.core.refusal import refusal_of
from game.engine.core.world import World
from game.engine.exploration.forced_movement import free_tile_near
from game.engine.exploration.things import loot_at
from game.engine.items import inventory
from game.engine.items.inventory import require_spared
from game.engine.jobs.plan import Plan, is_offered, missing, tell, unskilled
from game.model.components import Budget, Carried, Fallen, Health, Hero, Item, Prop, Seen
from game.model.events import Harmed, Revived
from game.model.geometry import Point
from game.model.items import AID_KIT
from game.model.ruleset import Outcome, Purpose
from game.model.traits import Trait


def _unable(world: World, healer: int) -> str | None:
    used = (
        world.get(healer, Health).gave_aid
        and not world.fight
        and f"{name_of(world, healer)} has no First Aid left to give until the next fight."
    )
    return unskilled(world, healer, Trait.GIVES_AID) or used or None


def tending(world: World, healer: int, patient: int) -> Iterator[Plan]:
    health, name, unit = world.get(patient, Health), name_of(world, patient), world.rules.sheet.health_unit
    amount = min(health.treatable, health.wounds, world.rules.combat.aid_restores(fighter(world, healer)))
    if not amount:
        return
    loss = min(1, health_left(world, patient) - 1)

    def mend() -> None:
        world.get(healer, Health).gave_aid = True
        attacks.heal(world, patient, Outcome(amount, None), "First Aid")

    def botch() -> None:
        world.get(healer, Health).gave_aid = True
        health.wounds += loss
        world.emit(Harmed(who(world, patient), loss, "the botched First Aid", AID_KIT, None))

    risk = f"failure costs {name} {loss} {unit}" if loss else f"failure cannot take {name}’s last {unit}"
    yield Plan(
        "tend",
        f"Tend {name}",
        AID_KIT,
        mend,
        group="First Aid",
        cost="no time",
        check=checks.prepare(world, healer, Purpose.AID),
        fail=botch,
        note=f"Success restores {amount} {unit}; {risk}.",
        lacks=_unable(world, healer),
    )


def stabilising(world: World, healer: int, body: int) -> Iterator[Plan]:
    fallen = world.get(body, Fallen)
    if not is_offered(world, Trait.STABILISES):
        return

    def save() -> None:
        world.get(healer, Health).gave_aid = True
        _revive(world, body, fallen)

    def lose() -> None:
        world.get(healer, Health).gave_aid = True
        tell(world, f"{fallen.name} does not stir.", "bad")

    lacks = (
        unskilled(world, healer, Trait.STABILISES)
        or _unable(world, healer)
        or missing(world, healer, {AID_KIT: 1})
        or (None if world.floor.in_line[world.where(body)] else "The body is out of sight.")
    )
    once = f"{name_of(world, healer)} has one try, for one hero, and only until time passes."
    note = f"Back with 1 {world.rules.sheet.health_unit}. {once}"
    yield Plan(
        "stabilise",
        f"Stabilise {fallen.name}",
        fallen.look,
        save,
        group="First Aid",
        cost="no time",
        check=checks.prepare(world, healer, Purpose.AID),
        fail=lose,
        note=note,
        lacks=lacks,
    )


def _can_be_returned(world: World, item: int, fell_at: Point) -> bool:
    carried = world.find(item, Carried)
    return (
        not refusal_of(partial(require_spared, world, carried.by, item)) if carried else item in loot_at(world, fell_at)
    )


def _revive(world: World, hero: int, fallen: Fallen) -> None:
    """At the back of the file, with their things from where they fell, and from their friends' packs."""
    fell_at, lying = world.where(hero), [item for item in fallen.pack if world.has(item, Item)]
    tile, last = free_tile_near(world, party_tiles(world)[0]), world.get(party(world)[-1], Hero).order
    world.remove(hero, Fallen, Prop, Seen)
    for component in Hero(fallen.name, fallen.look, fallen.number, last + 1), Health(gave_aid=True), Budget():
        world.add(hero, component)
    world.place(hero, tile)
    for item in sorted(lying, key=lambda item: (item not in fallen.worn, not item_kind(world, item).slots_added)):
        if inventory.would_fit(world, hero, adding=[item]) and _can_be_returned(world, item, fell_at):
            inventory.stow(world, item, hero)
            if item in fallen.worn:
                inventory.wear_if_free(world, item)
    world.get(hero, Health).wounds = health_left(world, hero) - 1
    world.emit(Revived(who(world, hero)))
