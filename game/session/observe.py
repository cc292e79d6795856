"""Builds the party's view of the world. Nothing hidden may pass through here."""

from copy import copy

import numpy as np

from game.engine import budgets, charting, combat, lore, packs
from game.engine.aiming import covered
from game.engine.campaign import theme_of
from game.engine.creatures import conditions_on, fighter, monster_kind, pack, party, party_traits, traits, who
from game.engine.ground import footing
from game.engine.lore import seen_kind
from game.engine.things import is_last_floor
from game.engine.world import World, derived
from game.model import components as c
from game.model.components import KIT
from game.model.geometry import Point
from game.model.items import RATION, TORCH
from game.model.level import NO_ROOM
from game.model.procedure import TURNS_PER_MEAL
from game.model.terrain import open_ground
from game.model.traits import Trait
from game.session.lights import lights_of
from game.session.sights import known_things, obstacles
from game.session.view import Chart, Deeds, HeroView, ItemView, MonsterView, View


def observe(world: World) -> View:
    delve = world.delve
    torches = packs.supplies(world, TORCH)
    burning = next((torch for torch in torches if world.get(torch, c.Torch).lit), None)
    return View(
        rules=world.rules,
        seed=delve.seed,
        dungeon=theme_of(world).name,
        theme=theme_of(world).key,
        adventure=delve.adventure.title if delve.adventure else "",
        cleared=delve.dungeon,
        party_size=delve.party_size,
        town=copy(delve.town),
        depth=delve.depth,
        last_floor=is_last_floor(world),
        turn=delve.turn,
        coins=delve.coins,
        chart=_chart(world),
        heroes=tuple(_hero(world, hero, burning) for hero in party(world)),
        monsters=tuple(_monster(world, monster) for monster in delve.in_sight if world.exists(monster)),
        things=known_things(world),
        shine=lights_of(world),
        torch_turns=world.get(burning, c.Torch).turns_left if burning else 0,
        spare_torches=len(torches) - bool(burning),
        rations=len(packs.supplies(world, RATION)),
        turns_to_meal=TURNS_PER_MEAL - delve.turn % TURNS_PER_MEAL,
        rooms={room: delve.room_names[room] for room in delve.visited_rooms},
        room_sizes={room: charting.room_size(world, room) for room in delve.visited_rooms}
        if Trait.KEEPS_SIZES in party_traits(world)
        else {},
        trembling=delve.trembling,
        searched_rooms=tuple(delve.searched_rooms),
        journey=copy(delve.journey),
        fight=copy(delve.fight),
        record=Deeds(delve.kills, delve.coins_found, delve.rooms_found),
        ending=delve.ending,
    )


def _chart(world: World) -> Chart:
    """The sight masks are replaced and never changed, so they need no copy."""
    floor, (blocked, bridged, opaque) = world.floor, obstacles(world)
    ground, passable = open_ground(floor.known), (footing(floor.known, party_traits(world)) | bridged) & ~blocked
    return Chart(
        floor.known.copy(),
        floor.visible,
        passable,
        ground & ~opaque,
        floor.trodden.copy(),
        floor.explored.copy(),
        np.where(ground, floor.room_map, NO_ROOM),
    )


@derived(*KIT, c.Spent)
def _items(world: World, hero: int, turn: int, burning: int | None) -> tuple[ItemView, ...]:
    """The turn and the torch are given only so that a change in either is noticed."""
    return tuple(item_view(world, item) for item in pack(world, hero))


def item_view(world: World, item: int) -> ItemView:
    carried, torch, kind = world.find(item, c.Carried), world.find(item, c.Torch), seen_kind(world, item)
    return ItemView(
        item,
        kind,
        bool(carried and carried.worn),
        bool(torch and torch.lit),
        lore.uses_left(world, item) if kind.is_artifact else None,
    )


def _hero(world: World, hero: int, burning: int | None) -> HeroView:
    (used, room), budget, fighting = packs.load(world, hero), world.get(hero, c.Budget), bool(world.delve.fight)
    return HeroView(
        who=who(world, hero),
        number=world.get(hero, c.Hero).number,
        fighter=fighter(world, hero),
        wielded=combat.wielded(world, hero),
        usable=combat.usable_arms(world, hero),
        items=_items(world, hero, world.delve.turn, burning),
        slots_used=used,
        capacity=room,
        conditions=tuple(conditions_on(world, hero).values()),
        traits=traits(world, hero),
        steps=budget.steps,
        has_action=budget.action or not fighting,
        one_thing_only=budgets.one_thing_only(world, hero),
        may_strike=tuple(budgets.may_strike(world, hero, world.delve.in_sight)),
        escapees=tuple(budget.escapees),
        done=fighting and budgets.is_done(world, hero),
        in_reach=tuple(monster for monster in world.delve.in_sight if combat.can_hit(world, hero, monster)),
    )


def _marked(world: World, monster: int) -> list[Point]:
    at, kind = world.get(monster, c.Mind).marked, monster_kind(world, monster)
    aim = world.catalogue.effects[kind.spell].aim if at else None
    return covered(aim, world.floor.clear, at, at) if aim and at else []


def _monster(world: World, monster: int) -> MonsterView:
    return MonsterView(
        who=who(world, monster),
        kind=monster_kind(world, monster),
        fighter=fighter(world, monster),
        wielded=combat.wielded(world, monster),
        mood=world.get(monster, c.Mind).mood,
        conditions=tuple(conditions_on(world, monster).values()),
        marked=tuple(_marked(world, monster)),
        in_line=bool(world.floor.in_line[world.where(monster)]),
        steps=budgets.full_move(world, monster),
        one_thing_only=budgets.one_thing_only(world, monster),
    )
