"""Nights in town, and recruits."""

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
from game.engine.town.deal import Deal, owned, tier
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
    heroes, rate = len(party(world)), NIGHT * tier(world)
    can_pay = world.campaign.coins >= heroes * rate
    text = "Mends wounds and recharges artifacts." + " Monsters creep back into cleared rooms." * bool(
        world.campaign.depth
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
    assert world.campaign.town
    world.campaign.town.nights += 1
    world.clock.turn = (world.clock.turn // MORNING + 1) * MORNING
    world.emit(Message("You sleep, and rise before dawn."))
    for item, _ in world.each(Spent):
        world.remove(item, Spent)
    for hero in party(world):
        if world.get(hero, Health).wounds:
            attacks.heal(world, hero, world.rules.combat.night(world.dice, fighter(world, hero)), "the night’s rest")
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
        world.emit(Message(f"The innkeeper presses {tally(item_name(world, gift) for gift in gifts)} on you.", "good"))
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
    heroes = [world.get(hero, Hero) for hero in party(world)]
    if len(heroes) >= world.campaign.party_size:
        return
    assert world.campaign.town
    # Those for hire are rolled as the party arrives, and stay the same until it leaves.
    hired = world.campaign.town.hired
    names = [hero.name for hero in heroes if hero.name not in hired]
    for index, recruit in enumerate(
        world.resource(Recruiter).candidates(f"{world.campaign.dungeon} {world.campaign.hires - len(hired)}", names)
    ):
        if recruit.name in hired:
            continue
        stats = ", ".join(
            f"{stat} {value}" for stat, value in world.rules.sheet.stats(Fighter(recruit.name, recruit.scores))
        )
        label = f"Hire {recruit.name}, with {indefinite(world.catalogue.items[recruit.gear[0]].name)}"
        yield Deal(
            f"hire {index}",
            label,
            recruit.look,
            RECRUIT * tier(world),
            partial(_hire, world, recruit),
            shelf="Inn",
            text=f"{stats}. {world.rules.creation.choices(recruit.scores).summary}",
            sum="a recruit’s fee",
        )


def _hire(world: World, recruit: Recruit) -> None:
    """A recruit is as seasoned as the party, and brings nothing that could be sold."""
    heroes = [world.get(hero, Hero) for hero in party(world)]
    number = min(set(range(1, world.campaign.party_size + 1)) - {hero.number for hero in heroes})
    at, hero = party_tiles(world)[0], spawn_hero(world, recruit, number, heroes[-1].order + 1)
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
