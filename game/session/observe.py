"""Builds the party's view of the world. Nothing hidden may pass through here."""

from copy import copy
from fractions import Fraction

import numpy as np
from msgspec.structs import replace

from game.engine import budgets, charting, checks, combat, lore, packs, sight
from game.engine.actions.delving import best_searcher
from game.engine.creatures import (
    conditions_on,
    fighter,
    monster_kind,
    name_of,
    pack,
    party,
    party_tiles,
    party_traits,
    traits,
    who,
)
from game.engine.ground import footing
from game.engine.lore import seen_kind
from game.engine.things import is_last_floor
from game.engine.world import World
from game.model import components as c
from game.model.geometry import Patch
from game.model.items import RATION, TORCH
from game.model.level import NO_ROOM
from game.model.procedure import TORCH_RADIUS, TURNS_PER_MEAL
from game.model.terrain import open_ground
from game.model.traits import Trait
from game.session.sights import thing_view
from game.session.view import Chart, HeroView, ItemView, LightView, MonsterView, Record, ThingView, View

TORCH_COLOUR, GLOW_COLOUR, DARK_SIGHT_COLOUR, X_RAY_COLOUR = (
    (255, 186, 88),
    (220, 210, 150),
    (110, 115, 130),
    (40, 110, 100),
)


def observe(world: World) -> View:
    delve = world.delve
    things = tuple(
        thing_view(world, thing, position.at)
        for thing, position in world.each(c.Position)
        if world.has(thing, c.Seen) and not world.has(thing, c.Monster)
    )
    torches = [world.get(item, c.Torch) for item in packs.supplies(world, TORCH)]
    burning = next((torch for torch in torches if torch.lit), None)
    return View(
        rules=world.rules,
        seed=delve.seed,
        dungeon=world.catalogue.themes[delve.theme].name,
        theme=delve.theme,
        depth=delve.depth,
        last_floor=is_last_floor(world),
        turn=delve.turn,
        coins=delve.coins,
        chart=_chart(world, things),
        heroes=tuple(_hero(world, hero) for hero in party(world)),
        monsters=tuple(_monster(world, monster) for monster in delve.in_sight if world.exists(monster)),
        things=things,
        lights=_lights(world),
        torch=_torch(world),
        torch_turns=burning.turns_left if burning else 0,
        spare_torches=len(torches) - bool(burning),
        rations=len(packs.supplies(world, RATION)),
        turns_to_meal=TURNS_PER_MEAL - delve.turn % TURNS_PER_MEAL,
        rooms={room: delve.room_names[room] for room in delve.visited_rooms},
        room_sizes={
            room: charting.room_size(world, room)
            for room in delve.visited_rooms
            if Trait.KEEPS_SIZES in party_traits(world)
        },
        trembling=delve.trembling,
        searched_rooms=tuple(delve.searched_rooms),
        searcher=_searcher(world),
        journey=copy(delve.journey),
        fight=copy(delve.fight),
        record=Record(delve.kills, delve.coins_found, delve.rooms_found),
        ending=delve.ending,
    )


def _chart(world: World, things: tuple[ThingView, ...]) -> Chart:
    floor = world.floor
    clear, passable = open_ground(floor.known), footing(floor.known, party_traits(world))
    rooms = np.where(clear, floor.room_map, NO_ROOM)
    for thing in things:
        if thing.blocks or thing.role == "bridge":
            passable[thing.at] = not thing.blocks
        if thing.opaque:
            clear[thing.at] = False
    return Chart(
        floor.known.copy(), floor.visible.copy(), passable, clear, floor.trodden.copy(), floor.explored.copy(), rooms
    )


def item_view(world: World, item: int) -> ItemView:
    carried, torch, kind = world.find(item, c.Carried), world.find(item, c.Torch), seen_kind(world, item)
    return ItemView(
        item,
        kind,
        bool(carried and carried.worn),
        bool(torch and torch.lit),
        lore.uses_left(world, item) if kind.is_artifact else None,
    )


def _hero(world: World, hero: int) -> HeroView:
    items, budget, fighting = pack(world, hero), world.get(hero, c.Budget), bool(world.delve.fight)
    return HeroView(
        who=who(world, hero),
        number=world.get(hero, c.Hero).number,
        fighter=fighter(world, hero),
        wielded=combat.wielded(world, hero),
        usable=combat.usable_arms(world, hero),
        items=tuple(item_view(world, item) for item in items),
        slots_used=packs.slots_used(world, items),
        capacity=packs.capacity(world, hero, items),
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


def _monster(world: World, monster: int) -> MonsterView:
    return MonsterView(
        who=who(world, monster),
        kind=monster_kind(world, monster),
        fighter=fighter(world, monster),
        wielded=combat.wielded(world, monster),
        mood=world.get(monster, c.Mind).mood,
        conditions=tuple(conditions_on(world, monster).values()),
        in_line=bool(world.floor.in_line[world.where(monster)]),
        steps=budgets.full_move(world, monster),
        one_thing_only=budgets.one_thing_only(world, monster),
    )


def _seen_part(world: World, reach: Patch) -> Patch:
    floor, window = world.floor, reach.window
    return Patch(window, sight.lit_and_seen(reach.mask, floor.visible[window], floor.clear[window]))


def _lights(world: World) -> tuple[LightView, ...]:
    """Sight that needs no light is drawn as a grey one."""
    lights, eyes = [], party_tiles(world)
    moons = sight.lights_near(world, eyes, moon=True) if Trait.MOON_SIGHT in party_traits(world) else []
    for entity in (*sight.lights_near(world, eyes), *moons) if eyes else ():
        light = world.get(entity, c.Light)
        lights.append(LightView(world.where(entity), light.radius, light.colour, sight.glow(world, entity)))
    for hero in party(world):
        own = (
            (sight.aura(world, hero, sight.GLOWS), GLOW_COLOUR),
            (None if world.delve.torch_at else sight.aura(world, hero, sight.EYES), DARK_SIGHT_COLOUR),
            (sight.x_ray(world, hero), X_RAY_COLOUR),
        )
        lights += [
            LightView(world.where(hero), max(reach.mask.shape) // 2, colour, reach) for reach, colour in own if reach
        ]
    seen = (replace(light, reach=_seen_part(world, light.reach)) for light in lights)
    return tuple(light for light in seen if light.reach.mask.any())


def _torch(world: World) -> LightView | None:
    at, reach = world.delve.torch_at, sight.torchlight(world)
    return LightView(at, TORCH_RADIUS, TORCH_COLOUR, _seen_part(world, reach)) if at and reach else None


def _searcher(world: World) -> tuple[str, Fraction]:
    if not party(world):
        return "", Fraction(0)
    hero, check = best_searcher(world)
    return name_of(world, hero), checks.odds(world, hero, check)
