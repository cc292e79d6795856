"""Nights in town, and recruits."""

from collections.abc import Iterator
from functools import partial

from game.engine import combat, growth, needs
from game.engine.creatures import fighter, party, party_tiles
from game.engine.lore import item_name
from game.engine.prices import NIGHT, RECRUIT
from game.engine.spawning import spawn_hero, spawn_item
from game.engine.town.deal import Deal, owned, tier
from game.engine.town.delivery import deliver, to_fetch
from game.engine.world import World
from game.model.components import Discarded, Health, Hero, Hunger, Item, Position, Spent, Worth
from game.model.events import Told
from game.model.procedure import TURNS_PER_DAY
from game.model.recruit import Recruit
from game.model.ruleset import Fighter
from game.model.words import counted, indefinite, tally

MORNING = TURNS_PER_DAY
"""The campaign began on a morning, so each later one falls on a multiple of this."""


def lodging(world: World) -> Iterator[Deal]:
    heroes, rate = len(party(world)), NIGHT * tier(world)
    can_pay = world.delve.coins >= heroes * rate
    text = "Mends wounds and recharges artifacts." + " Monsters creep back into cleared rooms." * bool(
        world.delve.depth
    )
    terms = (
        f"{counted(heroes, 'hero')} × {rate} gp"
        if can_pay
        else f"free, with torches and food: you cannot pay {heroes * rate}"
    )
    yield Deal(
        "rest",
        "Stay the night",
        "bed",
        heroes * rate * can_pay,
        partial(_sleep, world, alms=not can_pay),
        shelf="Inn",
        text=text,
        sum=terms,
    )


def _sleep(world: World, *, alms: bool) -> None:
    delve = world.delve
    assert delve.town
    delve.town.nights += 1
    delve.turn = (delve.turn // MORNING + 1) * MORNING
    world.emit(Told("You sleep, and rise before dawn."))
    for item, _ in world.each(Spent):
        world.remove(item, Spent)
    for hero in party(world):
        if world.get(hero, Health).wounds:
            combat.heal(world, hero, world.rules.night(world.dice, fighter(world, hero)), "the night’s rest")
        world.get(hero, Hunger).hours_unfed = 0
    if alms:
        _give_alms(world)


def _give_alms(world: World) -> None:
    """Makes the packs up to one floor's supplies, from the stash and then with gifts."""
    wanted = needs.one_floors_supplies(world)
    fetched = [item for key, count in wanted.items() for item in to_fetch(world, key, count)]
    left_below = _gifts_dropped_below(world)
    gifts = [
        spawn_item(world, key)
        for key, count in wanted.items()
        for _ in range(count - len(owned(world, key)) - left_below.count(key))
    ]
    for gift in gifts:
        world.add(gift, Worth(0))
    if gifts:
        world.emit(Told(f"The innkeeper presses {tally(item_name(world, gift) for gift in gifts)} on you.", "good"))
    deliver(world, [*fetched, *gifts], gear_only=False)


def _gifts_dropped_below(world: World) -> list[str]:
    """Gifts that were put down on purpose are not replaced, or the party could hoard them without end."""
    if not world.delve.depth:
        return []
    return [
        world.get(item, Item).kind
        for item, discarded in world.each(Discarded)
        if discarded.on_purpose and world.has(item, Worth) and world.has(item, Position)
    ]


def hiring(world: World) -> Iterator[Deal]:
    delve, heroes = world.delve, [world.get(hero, Hero) for hero in party(world)]
    if len(heroes) >= delve.party_size:
        return
    assert delve.town
    # Those for hire are rolled as the party arrives, and stay the same until it leaves.
    hired = delve.town.hired
    names = [hero.name for hero in heroes if hero.name not in hired]
    for index, recruit in enumerate(world.recruiter(f"{delve.dungeon} {delve.hires - len(hired)}", names)):
        if recruit.name in hired:
            continue
        stats = ", ".join(f"{stat} {value}" for stat, value in world.rules.stats(Fighter(recruit.name, recruit.scores)))
        label = f"Hire {recruit.name}, with {indefinite(world.catalogue.items[recruit.gear[0]].name)}"
        yield Deal(
            f"hire {index}",
            label,
            recruit.look,
            RECRUIT * tier(world),
            partial(_hire, world, recruit),
            shelf="Inn",
            text=f"{stats}. {world.rules.choices(recruit.scores).summary}",
            sum="a recruit’s fee",
        )


def _hire(world: World, recruit: Recruit) -> None:
    """A recruit is as seasoned as the party, and brings nothing that could be sold."""
    delve, heroes = world.delve, [world.get(hero, Hero) for hero in party(world)]
    number = min(set(range(1, delve.party_size + 1)) - {hero.number for hero in heroes})
    at, hero = party_tiles(world)[0], spawn_hero(world, recruit, number, heroes[-1].order + 1)
    world.place(hero, at)
    assert delve.town
    delve.town.hired.append(recruit.name)
    delve.hires += 1
    world.emit(Told(f"{recruit.name} joins the party.", "good"))
    growth.reward(world, coins=delve.coins_found, milestones=delve.masters, heroes=[hero])
    kit = [spawn_item(world, key) for key in (*recruit.gear, *recruit.supplies)]
    for item in kit:
        world.add(item, Worth(0))
    deliver(world, kit, [hero])
