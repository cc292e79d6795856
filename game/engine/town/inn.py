"""Sells nights in town, and hires out recruits."""

from collections.abc import Iterator
from functools import partial

from game.engine.combat import attacks
from game.engine.core import experience
from game.engine.core.creatures import fighter, party, party_tiles
from game.engine.core.world import World
from game.engine.exploration.spawning import spawn_hero, spawn_item
from game.engine.items import needs
from game.engine.items.identification import item_name
from game.engine.items.prices import NIGHT, RECRUIT
from game.engine.town.deal import Deal, Service, owned, tier
from game.engine.town.delivery import deliver, to_fetch
from game.model.components import Discarded, Health, Hero, Hunger, Item, Position, Spent, Worth
from game.model.events import Message
from game.model.procedure import TURNS_PER_DAY
from game.model.recruit import Recruit, Recruiter
from game.model.ruleset import Fighter
from game.model.words import counted, indefinite, tally

MORNING = TURNS_PER_DAY
"""The campaign began on a morning, so each later one falls on a multiple of this."""


def lodging(world: World) -> Iterator[Deal]:
    """Offers a night's rest. A party that cannot pay sleeps free, and is given supplies."""
    heroes = len(party(world))
    rate = NIGHT * tier(world)
    price = heroes * rate
    can_pay = world.campaign.coins >= price
    text = "Mends wounds and recharges artifacts."
    if world.campaign.depth:
        text += " Monsters creep back into cleared rooms."
    terms = f"{counted(heroes, 'hero')} × {rate} gp"
    if not can_pay:
        terms = f"free, with torches and food: you cannot pay {price}"
    yield Deal(
        "rest",
        "Stay the night",
        "bed",
        price if can_pay else 0,
        partial(_sleep, world, alms=not can_pay),
        service=Service.REST,
        shelf="Inn",
        text=text,
        sum=terms,
    )


def _sleep(world: World, *, alms: bool) -> None:
    assert world.campaign.town
    world.campaign.town.nights += 1
    world.clock.turn = (world.clock.turn // MORNING + 1) * MORNING
    world.emit(Message("You sleep, and rise before dawn."))
    for item, _ in world.each(Spent):
        world.remove(item, Spent)
    for hero in party(world):
        if world.get(hero, Health).wounds:
            mended = world.rules.combat.night(world.dice, fighter(world, hero))
            attacks.heal(world, hero, mended, "the night’s rest")
        world.get(hero, Hunger).hours_unfed = 0
    if alms:
        _give_alms(world)


def _give_alms(world: World) -> None:
    """Makes the packs up to one floor's supplies, from the stash and then with gifts."""
    left_below = _gifts_dropped_below(world)
    fetched = []
    gifts = []
    for key, count in needs.one_floors_supplies(world).items():
        fetched += to_fetch(world, key, count)
        short = count - len(owned(world, key)) - left_below.count(key)
        gifts += [spawn_item(world, key) for _ in range(short)]
    for gift in gifts:
        world.add(gift, Worth(0))
    if gifts:
        names = [item_name(world, gift) for gift in gifts]
        world.emit(Message(f"The innkeeper presses {tally(names)} on you.", "good"))
    deliver(world, [*fetched, *gifts], gear_only=False)


def _gifts_dropped_below(world: World) -> list[str]:
    """Gifts that were put down on purpose are not replaced, or the party could hoard them without end."""
    if not world.campaign.depth:
        return []
    return [
        world.get(item, Item).kind
        for item, discarded in world.each(Discarded)
        if discarded.on_purpose and world.has(item, Worth) and world.has(item, Position)
    ]


def hiring(world: World) -> Iterator[Deal]:
    """Offers recruits, while the party is short of its full size."""
    heroes = [world.get(hero, Hero) for hero in party(world)]
    if len(heroes) >= world.campaign.party_size:
        return
    assert world.campaign.town
    # Those for hire are rolled as the party arrives, and stay the same until it leaves.
    hired = world.campaign.town.hired
    names = [hero.name for hero in heroes if hero.name not in hired]
    hires_on_arrival = world.campaign.hires - len(hired)
    candidates = world.resource(Recruiter).candidates(f"{world.campaign.dungeon} {hires_on_arrival}", names)
    for index, recruit in enumerate(candidates):
        if recruit.name not in hired:
            yield _recruitment(world, f"hire {index}", recruit)


def _recruitment(world: World, key: str, recruit: Recruit) -> Deal:
    sheet = world.rules.sheet.stats(Fighter(recruit.name, recruit.scores))
    stats = ", ".join(f"{stat} {value}" for stat, value in sheet)
    weapon = world.catalogue.items[recruit.gear[0]]
    return Deal(
        key,
        f"Hire {recruit.name}, with {indefinite(weapon.name)}",
        recruit.look,
        RECRUIT * tier(world),
        partial(_hire, world, recruit),
        service=Service.HIRE,
        shelf="Inn",
        text=f"{stats}. {world.rules.creation.choices(recruit.scores).summary}",
        sum="a recruit’s fee",
    )


def _hire(world: World, recruit: Recruit) -> None:
    """A recruit is as seasoned as the party, and brings nothing that could be sold."""
    heroes = [world.get(hero, Hero) for hero in party(world)]
    taken = {hero.number for hero in heroes}
    number = min(number for number in range(1, world.campaign.party_size + 1) if number not in taken)
    at = party_tiles(world)[0]
    hero = spawn_hero(world, recruit, number, heroes[-1].order + 1)
    world.place(hero, at)
    assert world.campaign.town
    world.campaign.town.hired.append(recruit.name)
    world.campaign.hires += 1
    world.emit(Message(f"{recruit.name} joins the party.", "good"))
    experience.reward(world, coins=world.statistics.coins_found, milestones=world.statistics.masters, heroes=[hero])
    kit = [spawn_item(world, key) for key in (*recruit.gear, *recruit.supplies)]
    for item in kit:
        world.add(item, Worth(0))
    deliver(world, kit, [hero])
