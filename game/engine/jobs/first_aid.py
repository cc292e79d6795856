"""Plans First Aid after a fight: tending the hurt, and stabilising the fallen."""

from collections.abc import Iterator
from functools import partial

from game.engine.combat import attacks, checks
from game.engine.core.creatures import fighter, health_left, item_kind, name_of, party, party_tiles, who
from game.engine.core.refusal import refusal_of
from game.engine.core.world import World
from game.engine.exploration.forced_movement import free_tile_near
from game.engine.exploration.things import loot_at
from game.engine.items import inventory
from game.engine.jobs.plan import Cost, Group, Plan, is_offered, missing, tell, unskilled
from game.model.components import Budget, Carried, Fallen, Health, Hero, Item, Prop, Seen
from game.model.events import Harmed, Revived
from game.model.geometry import Point
from game.model.items import AID_KIT
from game.model.ruleset import Outcome, Purpose
from game.model.traits import Trait


def _why_no_aid(world: World, healer: int) -> str | None:
    if reason := unskilled(world, healer, Trait.GIVES_AID):
        return reason
    if world.get(healer, Health).gave_aid and not world.fight:
        return f"{name_of(world, healer)} has no First Aid left to give until the next fight."
    return None


def tending(world: World, healer: int, patient: int) -> Iterator[Plan]:
    """Plans mending the wounds of the last fight. A failure hurts the patient, but never kills."""
    health = world.get(patient, Health)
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

    name = name_of(world, patient)
    unit = world.rules.sheet.health_unit
    risk = f"failure costs {name} {loss} {unit}" if loss else f"failure cannot take {name}’s last {unit}"
    yield Plan(
        "tend",
        f"Tend {name}",
        AID_KIT,
        mend,
        group=Group.FIRST_AID,
        cost=Cost.FREE,
        check=checks.prepare(world, healer, Purpose.AID),
        fail=botch,
        note=f"Success restores {amount} {unit}; {risk}.",
        lacks=_why_no_aid(world, healer),
    )


def stabilising(world: World, healer: int, body: int) -> Iterator[Plan]:
    """Plans bringing a fallen hero back, where the rules allow it."""
    fallen = world.get(body, Fallen)
    if not is_offered(world, Trait.STABILISES):
        return

    def save() -> None:
        world.get(healer, Health).gave_aid = True
        _revive(world, body, fallen)

    def lose() -> None:
        world.get(healer, Health).gave_aid = True
        tell(world, f"{fallen.name} does not stir.", "bad")

    lacks = unskilled(world, healer, Trait.STABILISES) or _why_no_aid(world, healer)
    lacks = lacks or missing(world, healer, {AID_KIT: 1})
    if not lacks and not world.floor.in_line[world.where(body)]:
        lacks = "The body is out of sight."
    once = f"{name_of(world, healer)} has one try, for one hero, and only until time passes."
    yield Plan(
        "stabilise",
        f"Stabilise {fallen.name}",
        fallen.look,
        save,
        group=Group.FIRST_AID,
        cost=Cost.FREE,
        check=checks.prepare(world, healer, Purpose.AID),
        fail=lose,
        note=f"Back with 1 {world.rules.sheet.health_unit}. {once}",
        lacks=lacks,
    )


def _revive(world: World, hero: int, fallen: Fallen) -> None:
    """Stands a hero at the back of the file, with one point of health."""
    fell_at = world.where(hero)
    tile = free_tile_near(world, party_tiles(world)[0])
    last_order = world.get(party(world)[-1], Hero).order
    world.remove(hero, Fallen, Prop, Seen)
    world.add(hero, Hero(fallen.name, fallen.look, fallen.number, last_order + 1))
    world.add(hero, Health(gave_aid=True))
    world.add(hero, Budget())
    world.place(hero, tile)
    _return_belongings(world, hero, fallen, fell_at)
    world.get(hero, Health).wounds = health_left(world, hero) - 1
    world.emit(Revived(who(world, hero)))


def _return_belongings(world: World, hero: int, fallen: Fallen, fell_at: Point) -> None:
    """Gives a hero back their things, from where they fell and from their friends' packs."""
    belongings = [item for item in fallen.pack if world.has(item, Item)]
    # What was worn comes first, and then a bag, since these may make room for the rest.
    belongings.sort(key=lambda item: (item not in fallen.worn, not item_kind(world, item).slots_added))
    for item in belongings:
        if inventory.would_fit(world, hero, adding=[item]) and _can_be_returned(world, item, fell_at):
            inventory.stow(world, item, hero)
            if item in fallen.worn:
                inventory.wear_if_free(world, item)


def _can_be_returned(world: World, item: int, fell_at: Point) -> bool:
    if carried := world.find(item, Carried):
        return not refusal_of(partial(inventory.require_spared, world, carried.by, item))
    return item in loot_at(world, fell_at)
