"""Builds the party's view of the world. Nothing hidden may pass through here."""

from copy import copy

import numpy as np

from game.engine.ai import wind_ups
from game.engine.combat import attacks, budgets, cover
from game.engine.core.campaign import theme_of
from game.engine.core.creatures import fighter, monster_kind, pack, party, party_traits, traits, who
from game.engine.core.world import World, derived
from game.engine.exploration import discovery
from game.engine.exploration.things import is_last_floor
from game.engine.items import identification, inventory
from game.engine.items.identification import seen_kind
from game.engine.map.terrain import footing
from game.model import components as c
from game.model.components import KIT
from game.model.items import RATION, TORCH
from game.model.level import NO_ROOM
from game.model.terrain import open_ground
from game.model.traits import Trait
from game.session.view.conditions import conditions_of
from game.session.view.encounters import meeting_of, objectives_of
from game.session.view.lights import lights_of
from game.session.view.snapshots import Deeds, HeroView, ItemView, KnownMap, MonsterView, View
from game.session.view.things import known_things, obstacles


def observe(world: World) -> View:
    """Returns the view of the world as it stands."""
    torches = inventory.supplies(world, TORCH)
    burning = next((torch for torch in torches if world.get(torch, c.Torch).lit), None)
    spare_torches = [torch for torch in torches if torch != burning]
    monsters = [monster for monster in world.exploration.in_sight if world.exists(monster)]
    meal_turns = world.rules.house.meal_turns
    return View(
        rules=world.rules,
        seed=world.campaign.seed,
        dungeon=theme_of(world).name,
        theme=theme_of(world).key,
        adventure=world.campaign.adventure.title if world.campaign.adventure else "",
        cleared=world.campaign.dungeon,
        party_size=world.campaign.party_size,
        town=copy(world.campaign.town),
        depth=world.campaign.depth,
        last_floor=is_last_floor(world),
        turn=world.clock.turn,
        coins=world.campaign.coins,
        chart=_known_map(world),
        heroes=tuple(_hero(world, hero, burning) for hero in party(world)),
        monsters=tuple(_monster(world, monster) for monster in monsters),
        things=known_things(world),
        shine=lights_of(world),
        torch_turns=world.get(burning, c.Torch).turns_left if burning else 0,
        spare_torches=len(spare_torches),
        rations=len(inventory.supplies(world, RATION)),
        turns_to_meal=meal_turns - world.clock.turn % meal_turns,
        rooms={room: world.exploration.room_names[room] for room in world.exploration.visited_rooms},
        room_sizes=_room_sizes(world),
        trembling=world.exploration.trembling,
        searched_rooms=tuple(world.exploration.searched_rooms),
        journey=copy(world.clock.journey),
        fight=copy(world.fight),
        objectives=objectives_of(world),
        meeting=meeting_of(world),
        record=Deeds(world.statistics.kills, world.statistics.coins_found, world.statistics.rooms_found),
        ending=world.campaign.ending,
    )


def _room_sizes(world: World) -> dict[int, str]:
    if Trait.KEEPS_SIZES not in party_traits(world):
        return {}
    return {room: discovery.room_size(world, room) for room in world.exploration.visited_rooms}


def _known_map(world: World) -> KnownMap:
    floor = world.floor
    blocked, bridged, opaque, smoky = obstacles(world)
    ground = open_ground(floor.known)
    bears_the_party = footing(floor.known, party_traits(world)) | bridged
    return KnownMap(
        terrain=floor.known.copy(),
        visible=floor.visible,  # This mask is replaced and never changed, so it needs no copy.
        passable=bears_the_party & ~blocked,
        clear=ground & ~opaque,
        airy=ground & ~(opaque & ~smoky),
        trodden=floor.trodden.copy(),
        explored=floor.explored.copy(),
        room_map=np.where(ground, floor.room_map, NO_ROOM),
    )


@derived(*KIT, c.Spent)
def _items(world: World, hero: int, turn: int, burning: int | None) -> tuple[ItemView, ...]:
    """The turn and the torch are given only so that a change in either is noticed."""
    return tuple(item_view(world, item) for item in pack(world, hero))


def item_view(world: World, item: int) -> ItemView:
    """Returns an item as the party knows it."""
    kind = seen_kind(world, item)
    carried = world.find(item, c.Carried)
    torch = world.find(item, c.Torch)
    return ItemView(
        item,
        kind,
        worn=bool(carried and carried.worn),
        burning=bool(torch and torch.lit),
        uses_left=identification.uses_left(world, item) if kind.is_artifact else None,
    )


def _hero(world: World, hero: int, burning: int | None) -> HeroView:
    slots_used, capacity = inventory.load(world, hero)
    budget = world.get(hero, c.Budget)
    fighting = bool(world.fight)
    in_reach = [monster for monster in world.exploration.in_sight if attacks.can_hit(world, hero, monster)]
    usable = attacks.usable_arms(world, hero)
    covered = [foe for foe in in_reach if attacks.is_spoilt(world, hero, world.where(hero), foe, usable)]
    return HeroView(
        who=who(world, hero),
        number=world.get(hero, c.Hero).number,
        fighter=fighter(world, hero),
        wielded=attacks.wielded(world, hero),
        usable=usable,
        items=_items(world, hero, world.clock.turn, burning),
        slots_used=slots_used,
        capacity=capacity,
        conditions=conditions_of(world, hero),
        traits=traits(world, hero),
        steps=budget.steps,
        has_action=budget.action or not fighting,
        has_moved=budget.moved,
        one_thing_only=budgets.one_thing_only(world, hero),
        may_strike=tuple(budgets.may_strike(world, hero, world.exploration.in_sight)),
        escapees=tuple(budget.escapees),
        done=fighting and budgets.is_done(world, hero),
        in_reach=tuple(in_reach),
        covered=tuple(covered),
    )


def _monster(world: World, monster: int) -> MonsterView:
    return MonsterView(
        who=who(world, monster),
        kind=monster_kind(world, monster),
        fighter=fighter(world, monster),
        fighter_in_cover=cover.behind_cover(world.catalogue, fighter(world, monster)),
        wielded=attacks.wielded(world, monster),
        mood=world.get(monster, c.Mind).mood,
        conditions=conditions_of(world, monster),
        marked=tuple(wind_ups.marked_ground(world, monster)),
        in_line=bool(world.floor.in_line[world.where(monster)]),
        steps=budgets.full_move(world, monster),
        one_thing_only=budgets.one_thing_only(world, monster),
    )
